import { signaturesOf } from "../../signatures/header.ts";
import { proofError, labelsOf, bestCoverageOf } from "../../signatures/coverage.ts";
import type { Rule } from "../rule.ts";
import { HOME, verified } from "../sample-evidence.ts";
import { BEARER, requiring, signed } from "../samples.ts";

export const signatureCoverage: Rule<"signatures"> = {
  id: "signature-coverage",
  needs: "signatures",
  severity: "error",
  section: "8.4.1",
  summary: "The card verifies, but no signature covers its endpoints or its sign-in.",
  why: "The SDKs drop unknown fields and every empty value before they sign, and with them a client certificate scheme, a requirement with no scopes and a hybrid's url. Anyone can then add or remove those. With a key that you give, signature-required reports this instead. When only other parts are left out, this is a hint.",
  bad: {
    when: "An SDK signed the card, and dropped its requirement for having no scopes.",
    card: { ...requiring(BEARER), ...signed() },
    evidence: verified({ form: "sdk", uncovered: ["/securityRequirements/0"], key: `${HOME}/jwks.json` }),
  },
  good: {
    when: "The card was also signed in the spec's form, which keeps the requirement.",
    card: { ...requiring(BEARER), ...signed() },
    evidence: verified(),
  },
  check({ card, verification: { verdicts, requiresProof, unversionedProofError } }, report) {
    const strongest = bestCoverageOf(verdicts);
    if (!strongest) return;
    const [index, { uncovered = [] }] = strongest;
    const at = signaturesOf(card)[index]!;
    const gap = proofError(card, verdicts);
    const remedy = { kind: "sign-card" } as const;
    if (gap && !requiresProof) report({ at, message: `The card verifies, but ${gap}`, remedy });
    else if (unversionedProofError && !requiresProof)
      report({
        at,
        message: `Clients that send no \`A2A-Version\` get another card, and there ${unversionedProofError}`,
      });
    if (gap || uncovered.length === 0) return;
    const message = `The card verifies, but no signature covers ${labelsOf(card, uncovered)}.`;
    report({ at, severity: "hint", message, remedy });
  },
};
