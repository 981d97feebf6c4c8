import { exposureOf } from "../../../card/exposure.ts";
import { unfilledHostIn } from "../../../card/placeholders.ts";
import { parseWebUrl } from "../../../common/urls.ts";
import { quote } from "../../../common/words.ts";
import type { Rule } from "../../rule.ts";
import { CLIENT_CREDENTIALS, oauth, requiring } from "../../samples.ts";

export const signInAddress: Rule<"card"> = {
  id: "sign-in-address",
  needs: "card",
  severity: "error",
  summary: "An OAuth or OpenID address cannot be called, or not safely.",
  why: "Clients send secrets there. An address that is no URL is an error. One on localhost, on a private network or without TLS is judged as an endpoint is.",
  bad: { card: requiring(oauth({ clientCredentials: { ...CLIENT_CREDENTIALS, tokenUrl: "/token" } })) },
  good: { card: requiring(oauth({ clientCredentials: CLIENT_CREDENTIALS })) },
  check({ card }, report) {
    for (const at of card.strings.authUrl) {
      const address = /[\s{}<>]/.test(at.value) ? undefined : parseWebUrl(at.value);
      const exposure = address && !unfilledHostIn(at.value) && exposureOf(address, card.origin);
      if (exposure) report({ at, severity: exposure.severity, message: `${at.label} ${exposure.fault}` });
      if (!address)
        report({
          at,
          message: `${at.label} is ${quote(at.value)}, which clients cannot call, so they cannot sign in. Write the full address, starting with https://.`,
        });
    }
  },
};
