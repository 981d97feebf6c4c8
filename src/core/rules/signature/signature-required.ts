import type { Rule } from "../rule.ts";
import { verified } from "../sample-evidence.ts";
import { signed } from "../samples.ts";
import { mismatchesIn } from "./in-state.ts";

export const signatureRequired: Rule<"signatures"> = {
  id: "signature-required",
  needs: "signatures",
  severity: "error",
  summary: "The command was given --key, and no signature verifies with it.",
  why: "Otherwise removing the signature would be enough to get a forged card through.",
  bad: {
    when: "A key is given, and the card has no signature.",
    evidence: { verification: { verdicts: [], requiresProof: true } },
  },
  good: { when: "The card is signed with that key.", card: signed(), evidence: verified() },
  check({ card, verification }, report) {
    const { verdicts, requiresProof } = verification;
    const isAnswered =
      verdicts.some(({ state }) => state === "verified") ||
      (card.traits.definesSignatures && mismatchesIn(card, verification).length > 0);
    if (!requiresProof || isAnswered) return;
    const cause = verdicts.length === 0 ? "the card is not signed." : `no signature verifies. ${verdicts[0]!.reason}`;
    report({ at: card.root.field("signatures"), message: `A key was given as proof, but ${cause}` });
  },
};
