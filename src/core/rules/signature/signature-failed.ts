import type { Rule } from "../rule.ts";
import { verdict, verified } from "../sample-evidence.ts";
import { signed } from "../samples.ts";
import { failedWithKey } from "./in-state.ts";

export const signatureFailed: Rule<"signatures"> = {
  id: "signature-failed",
  needs: "signatures",
  severity: "error",
  section: "8.4.3",
  summary: "With its key, a signature matches the card in no known form.",
  why: "The card was changed after it was signed. 0.3 does not say which bytes are signed, so the signer may have chosen others; there this is a warning, unless another signature verifies. When no signature verifies with a key that you gave, no setting lowers the error.",
  bad: {
    when: "The card was edited after it was signed.",
    card: signed(),
    evidence: verdict({ state: "failed", reason: "It matches the card in no known form." }),
  },
  good: { when: "The card was signed again after the edit.", card: signed(), evidence: verified() },
  check({ card, verification }, report) {
    // If another signature verifies, the signer uses known forms, so this failure is real. It may reveal an edit that
    // the other signature does not cover.
    const hasVerified = verification.verdicts.some(({ state }) => state === "verified");
    const isCertain = card.traits.definesSignatures || hasVerified;
    const failsGivenKey = verification.requiresProof && isCertain && !hasVerified;
    for (const [at, { reason, verifiers }] of failedWithKey(card, verification)) {
      const caveat =
        isCertain || verifiers ? "" : " 0.3 defines no form, so the signer may also have used one of its own.";
      report({
        at,
        severity: caveat ? "warning" : "error",
        alwaysFails: failsGivenKey,
        explains: failsGivenKey ? { at: at.parent!, rules: ["signature-required"] } : undefined,
        message: `${at.label} does not verify. ${reason}${caveat}`,
      });
    }
  },
};
