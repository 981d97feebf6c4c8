import { series } from "../../common/words.ts";
import { bestResultsOf } from "../../signatures/describe.ts";
import { withNamedVerifiers } from "../../signatures/named-verifiers.ts";
import type { Rule } from "../rule.ts";
import { verified } from "../sample-evidence.ts";
import { BEARER, requiring, signed } from "../samples.ts";
import { signaturesInState } from "./in-state.ts";

export const signatureForm: Rule<"signatures"> = {
  id: "signature-form",
  needs: "signatures",
  severity: "warning",
  section: "8.4.1",
  summary: "The card verifies, but most of the official SDKs that could verify it refuse all of its signatures.",
  why: "The SDKs check one form each. JS and Python drop empty values that the spec keeps, and Go keeps default values that the spec drops. A verifier passes a card when any one signature fits, so a card can carry one for each form.",
  bad: {
    when: "The card was signed in the spec's form alone, which keeps a requirement that the SDKs drop.",
    card: { ...requiring(BEARER), ...signed() },
    evidence: verified({ verifiers: [{ client: "js-1", name: "JS 1.x", accepts: false }] }),
  },
  good: {
    when: "The card was signed in the SDKs' form too.",
    card: { ...requiring(BEARER), ...signed() },
    evidence: verified(),
  },
  check({ card, verification, required }, report) {
    const verified = signaturesInState(card, verification, "verified");
    const results = verified.map(([, result]) => result);
    const sdks = bestResultsOf(results);
    if (sdks.filter(({ accepts }) => !accepts).length * 2 <= sdks.length) return;
    const named = bestResultsOf(results.map((result) => withNamedVerifiers(result, required)));
    const refusing = named.filter(({ accepts }) => !accepts).map(({ name }) => name);
    const sdk = refusing.length > 0 ? `the SDK for ${series(refusing, "or")}` : "an SDK that you do not require";
    const [at, { form }] = verified[0]!;
    report({
      at,
      message: `${at.label} verifies in the ${form} form, but clients that verify with ${sdk} refuse the card.`,
      remedy: { kind: "sign-card" },
    });
  },
};
