import { fold } from "../../card/names.ts";
import { series } from "../../words.ts";
import type { Rule } from "../rule.ts";
import { verified } from "../sample-evidence.ts";
import { BEARER, requiring, signed } from "../samples.ts";
import { inState } from "./in-state.ts";

const ENDPOINTS_OR_SECURITY =
  /^\/(url$|supportedinterfaces|additionalinterfaces|preferredtransport|authentication|(skills\/\d+\/)?security)/;

export const signatureCoverage: Rule<"signatures"> = {
  id: "signature-coverage",
  needs: "signatures",
  severity: "warning",
  section: "8.4.1",
  summary: "A signature verifies, but leaves out endpoints or sign-in.",
  why: "The SDKs drop unknown fields and every empty value before they sign, and with them a client certificate scheme, a requirement with no scopes and a hybrid's url. Anyone can then add or remove those. Each part that is left out gets a hint.",
  bad: {
    when: "An SDK signed the card, and dropped its requirement for having no scopes.",
    card: { ...requiring(BEARER), ...signed() },
    evidence: verified({ form: "sdk", uncovered: ["/securityRequirements/0"] }),
  },
  good: {
    when: "The card was signed in the spec's form, which keeps the requirement.",
    card: { ...requiring(BEARER), ...signed() },
    evidence: verified(),
  },
  check({ card, verification }, report) {
    const verified = inState(card, verification, "verified");
    for (const [at, { uncovered = [] }] of verified) {
      const grave = uncovered.filter((pointer) => ENDPOINTS_OR_SECURITY.test(fold(pointer)));
      if (grave.length === 0) continue;
      const labels = series(grave.map((pointer) => card.root.atPointer(pointer).label));
      report({
        at,
        message: `${at.label} verifies, but does not cover ${labels}, so someone else could have set where to call or how to sign in. Sign the spec's form, which keeps them.`,
      });
    }
    const [first = new Set<string>(), ...others] = verified.map(([, { uncovered }]) => new Set(uncovered));
    for (const pointer of first) {
      const at = card.root.atPointer(pointer);
      if (others.every((set) => set.has(pointer)))
        report({ at, onKey: true, severity: "hint", message: `No signature covers ${at.label}.` });
    }
  },
};
