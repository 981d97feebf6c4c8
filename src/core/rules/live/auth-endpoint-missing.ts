import { type AuthEndpointReply, PROVES_FAILURE } from "../../agent/evidence.ts";
import { isRefusal } from "../../agent/http.ts";
import { authEndpointPlacesIn } from "../../agent/live/auth-endpoints.ts";
import { quote } from "../../common/words.ts";
import type { Evidence } from "../evidence.ts";
import type { Rule } from "../rule.ts";
import { answering } from "../sample-evidence.ts";
import { CLIENT_CREDENTIALS, oauth, requiring } from "../samples.ts";

const SECURED = requiring(oauth({ clientCredentials: CLIENT_CREDENTIALS }), ["read"]);

function tokenAddressAnswering(status: number): Evidence {
  const { live } = answering({ reachable: "sign-in" });
  return { live: { ...live!, authEndpoints: [{ url: CLIENT_CREDENTIALS.tokenUrl, kind: "token", status }] } };
}

function absenceIn(reply: AuthEndpointReply): string | undefined {
  const { kind, status = 0, namesIssuer, namesEndpoint, tokenEndpoint, failure } = reply;
  if (failure) return PROVES_FAILURE.includes(failure.cause) ? failure.message : undefined;
  const isAbsent = kind === "token" ? status === 404 || status === 410 : isRefusal({ status });
  if (isAbsent) return `It answers with HTTP ${status}.`;
  if (kind === "token" || status !== 200) return undefined;
  if (!namesIssuer) return "It answers with something that is no OpenID configuration: it names no issuer.";
  if (!namesEndpoint) return "Its configuration names no `token_endpoint`.";
  const absence = tokenEndpoint && absenceIn(tokenEndpoint);
  return absence && `Its \`token_endpoint\` is ${quote(tokenEndpoint.url)}. ${absence}`;
}

export const authEndpointMissing: Rule<"live"> = {
  id: "auth-endpoint-missing",
  needs: "live",
  severity: "warning",
  summary: "A token or OpenID address is not there.",
  why: "Clients get their token through it before the first call. The live check sends it no credentials, so any refusal but a 404 or 410 shows that a token address is there. An OpenID configuration must be served, and name an issuer and an endpoint.",
  bad: { when: "The token address answers 404.", card: SECURED, evidence: tokenAddressAnswering(404) },
  good: { when: "It answers 405, as it takes only POST.", card: SECURED, evidence: tokenAddressAnswering(405) },
  check({ card, live }, report) {
    for (const { url, place } of authEndpointPlacesIn(card)) {
      const reply = live.authEndpoints?.find((asked) => asked.url === url);
      const absence = reply && absenceIn(reply);
      if (absence)
        report({
          at: place,
          message: `Clients cannot sign in through ${place.label}. ${absence} Give the address that the authorization server publishes.`,
        });
    }
  },
};
