import { isObject } from "../../../json/value.ts";
import type { CardRule } from "../../rule.ts";
import { AUTHORIZATION_CODE, oauth, requiring } from "../../samples.ts";

export const pkce: CardRule = {
  id: "pkce",
  severity: "hint",
  section: "4.5.8",
  summary: "An authorization code flow does not ask for PKCE.",
  why: "Without PKCE, whoever intercepts the code can trade it for a token. There is no fix, as only the author knows what the OAuth server supports.",
  bad: requiring(oauth({ authorizationCode: AUTHORIZATION_CODE })),
  good: requiring(oauth({ authorizationCode: { ...AUTHORIZATION_CODE, pkceRequired: true } })),
  check({ schemes, version }, report) {
    if (version !== "1.0") return;
    for (const { name, place } of schemes.filter(({ form }) => form?.shape !== "typed").flatMap(({ flows }) => flows)) {
      const flag = place.field("pkceRequired");
      if (name !== "authorizationCode" || !isObject(place.value) || (flag.exists && flag.value !== false)) continue;
      report({
        at: flag,
        message:
          "This flow does not ask for PKCE, so a stolen code is enough to get a token. Set `pkceRequired` to true if the OAuth server supports it.",
      });
    }
  },
};
