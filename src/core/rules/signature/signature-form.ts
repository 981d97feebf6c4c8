import { SIGN_BOTH_FORMS } from "../../signatures/describe.ts";
import type { Rule } from "../rule.ts";
import { verified } from "../sample-evidence.ts";
import { BEARER, requiring, signed } from "../samples.ts";
import { inState } from "./in-state.ts";

export const signatureForm: Rule<"signatures"> = {
  id: "signature-form",
  needs: "signatures",
  severity: "warning",
  section: "8.4.1",
  summary: "The card verifies, but no official SDK accepts any of its signatures, or only Python's does.",
  why: "The SDKs check one form each. They drop empty values that the spec keeps, and Python SDK 1.1 also escapes non-ASCII text and writes 5 as 5.0, against RFC 8785. A verifier passes a card when any one signature fits, so a card can carry one for each form.",
  bad: {
    when: "The card was signed in the spec's form alone, which keeps a requirement that the SDKs drop.",
    card: { ...requiring(BEARER), ...signed() },
    evidence: verified({ verifiers: [] }),
  },
  good: {
    when: "The card was signed in the SDKs' form too.",
    card: { ...requiring(BEARER), ...signed() },
    evidence: verified(),
  },
  check({ card, verification }, report) {
    const verified = inState(card, verification, "verified");
    if (verified.length === 0) return;
    const results = verified.map(([, result]) => result);
    const [at, { form, verifiers = [] }] = verified[0]!;
    if (card.traits.definesSignatures && results.every((result) => result.form!.startsWith("python"))) {
      report({
        at,
        message: `${at.label} verifies only in the ${form} form, which is not RFC 8785, so other clients refuse it. ${SIGN_BOTH_FORMS}`,
      });
    } else if (!results.some((result) => result.verifiers?.some(({ accepts }) => accepts))) {
      const reasons = verifiers.slice(0, 1).map(({ name, note }) => `${name}: ${note}`);
      report({
        at,
        message: [
          `${at.label} verifies in the ${form} form, but no official SDK accepts it, so clients that verify refuse the card.`,
          ...reasons,
          SIGN_BOTH_FORMS,
        ].join(" "),
      });
    }
  },
};
