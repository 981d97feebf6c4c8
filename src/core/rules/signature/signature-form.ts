import type { Rule } from "../rule.ts";
import { verified } from "../sample-evidence.ts";
import { signed } from "../samples.ts";
import { inState } from "./in-state.ts";

export const signatureForm: Rule<"signatures"> = {
  id: "signature-form",
  needs: "signatures",
  severity: "warning",
  section: "8.4.1",
  summary: "A 1.0 card verifies only in a form of the Python SDK.",
  why: "Python SDK 1.1 escapes non-ASCII text and writes 5 as 5.0, against RFC 8785. The JS SDK and any verifier that follows the spec refuse such a signature.",
  bad: {
    when: "Python SDK 1.1 signed the card, and escaped the é.",
    card: { name: "Marées", ...signed() },
    evidence: verified({ form: "python-1.1" }),
  },
  good: {
    when: "The card was signed in the spec's form.",
    card: { name: "Marées", ...signed() },
    evidence: verified(),
  },
  check({ card, verification }, report) {
    for (const [at, { form }] of inState(card, verification, "verified")) {
      if (!card.traits.definesSignatures || !form!.startsWith("python")) continue;
      report({
        at,
        message: `${at.label} verifies only in the ${form} form, which is not RFC 8785, so other clients refuse it. Sign the spec's form.`,
      });
    }
  },
};
