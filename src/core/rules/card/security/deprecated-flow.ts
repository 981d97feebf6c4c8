import type { Rule } from "../../rule.ts";
import { AUTHORIZATION_CODE, CLIENT_CREDENTIALS, oauth, requiring } from "../../samples.ts";

const RISKS = new Map([
  ["implicit", "puts the token in an address, where it leaks"],
  ["password", "hands the user's password to the client"],
]);

export const deprecatedFlow: Rule<"card"> = {
  id: "deprecated-flow",
  needs: "card",
  severity: "warning",
  section: "4.5.7",
  summary: "An OAuth scheme uses the implicit or the password flow.",
  why: "1.0 deprecates both, following current OAuth practice (RFC 9700). In a 0.3 card this is a hint.",
  bad: { card: requiring(oauth({ password: CLIENT_CREDENTIALS })) },
  good: { card: requiring(oauth({ authorizationCode: { ...AUTHORIZATION_CODE, pkceRequired: true } })) },
  check({ card }, report) {
    for (const { name, place } of card.flows) {
      if (!RISKS.has(name)) continue;
      report({
        at: place,
        onKey: true,
        severity: card.traits.deprecatesFlows ? "warning" : "hint",
        message: `The ${name} flow ${RISKS.get(name)}, and A2A 1.0 deprecates it. Offer \`authorizationCode\` with PKCE.`,
      });
    }
  },
};
