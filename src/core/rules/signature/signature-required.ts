import { proofError, bestCoverageOf } from "../../signatures/coverage.ts";
import type { Rule } from "../rule.ts";
import { verified } from "../sample-evidence.ts";
import { signed } from "../samples.ts";

export const signatureRequired: Rule<"signatures"> = {
  id: "signature-required",
  needs: "signatures",
  severity: "error",
  summary: "A key was given, and no single signature by it covers every address and sign-in.",
  why: "Otherwise a forger could remove the signature, or change what it leaves out. A key that is written twice fails too, since clients differ on which one they read.",
  bad: {
    when: "A key is given, and the card has no signature.",
    evidence: { verification: { verdicts: [], requiresProof: true } },
  },
  good: { when: "The card is signed with that key.", card: signed(), evidence: verified() },
  check({ card, verification }, report) {
    const { verdicts, requiresProof, unversionedProofError } = verification;
    if (!requiresProof) return;
    const [index] = bestCoverageOf(verdicts) ?? [];
    const list = card.root.field("signatures");
    const gap = proofError(card, verdicts);
    const remedy = index === undefined ? undefined : ({ kind: "sign-card" } as const);
    const at = index === undefined ? list : list.at(index);
    if (gap) report({ at, message: `A key was given as proof, but ${gap}`, remedy });
    else if (unversionedProofError)
      report({
        at,
        message: `Clients that send no \`A2A-Version\` get another card, and there ${unversionedProofError}`,
      });
  },
};
