import type { AuthEndpointReply, Evidence } from "../../evidence.ts";
import { authEndpointsIn } from "../../live/auth-endpoints.ts";
import { PROVES_FAILURE } from "../../live/failures.ts";
import type { Rule } from "../rule.ts";
import { answering } from "../sample-evidence.ts";
import { CLIENT_CREDENTIALS, oauth, requiring } from "../samples.ts";

const SECURED = requiring(oauth({ clientCredentials: CLIENT_CREDENTIALS }), ["read"]);

function tokenAddressAnswering(status: number): Evidence {
  const { live } = answering({ reachable: "sign-in" });
  return { live: { ...live!, authEndpoints: [{ url: CLIENT_CREDENTIALS.tokenUrl, kind: "token", status }] } };
}

function absenceIn({ kind, status, namesIssuer, failure }: AuthEndpointReply): string | undefined {
  if (failure) return PROVES_FAILURE.includes(failure.cause) ? failure.message : undefined;
  if (status === 404 || status === 410) return `It answers with HTTP ${status}.`;
  const isOtherDocument = kind === "openIdConfiguration" && status === 200 && !namesIssuer;
  return isOtherDocument ? "It answers with something that is no OpenID configuration: it names no issuer." : undefined;
}

export const authEndpointMissing: Rule<"live"> = {
  id: "auth-endpoint-missing",
  needs: "live",
  severity: "warning",
  summary: "A token or OpenID address is not there.",
  why: "Clients get their token through it before the first call. The live check sends it no credentials, so any refusal but a 404 or 410 shows that it is there.",
  bad: { when: "The token address answers 404.", card: SECURED, evidence: tokenAddressAnswering(404) },
  good: { when: "It answers 405, as it takes only POST.", card: SECURED, evidence: tokenAddressAnswering(405) },
  check({ card, live }, report) {
    for (const { url, place } of authEndpointsIn(card)) {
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
