import { isObject } from "../../../json/value.ts";
import { tableNamed } from "../../../spec/tables.ts";
import type { Rule } from "../../rule.ts";
import { AUTHORIZATION_CODE, oauth, requiring } from "../../samples.ts";

export const pkce: Rule<"card"> = {
  id: "pkce",
  needs: "card",
  severity: "hint",
  section: "4.5.8",
  summary: "An authorization code flow does not ask for PKCE.",
  why: "Without PKCE, whoever intercepts the code can trade it for a token. There is no fix, as only the author knows what the OAuth server supports.",
  bad: { card: requiring(oauth({ authorizationCode: AUTHORIZATION_CODE })) },
  good: { card: requiring(oauth({ authorizationCode: { ...AUTHORIZATION_CODE, pkceRequired: true } })) },
  check({ card }, report) {
    if (!tableNamed(card.version, "AuthorizationCodeOAuthFlow").fields.has("pkceRequired")) return;
    for (const { name, place } of card.flows) {
      // A scheme in 0.3 shape has no such field.
      if (name !== "authorizationCode" || place.parent!.parent!.at("type").exists) continue;
      const flag = place.field("pkceRequired");
      if (!isObject(place.value) || (flag.exists && flag.value !== false)) continue;
      report({
        at: flag,
        message:
          "This flow does not ask for PKCE, so a stolen code is enough to get a token. Set `pkceRequired` to true if the OAuth server supports it.",
      });
    }
  },
};
