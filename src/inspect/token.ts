// OAuth's client credentials exchange (RFC 6749 §4.4): the one request that carries a client's secret.
import { isSuccess } from "../core/agent/http.ts";
import { zoneOfHost } from "../core/common/hosts.ts";
import { withoutLogin } from "../core/common/urls.ts";
import { visible } from "../core/common/words.ts";
import { parseWithinLimits } from "../core/json/parse.ts";
import { Place } from "../core/json/place.ts";
import { clientAuthorization, type OAuthClient, secretsOfCredentials } from "../core/secrets/credentials.ts";
import { masked } from "../core/secrets/mask.ts";
import type { TokenEndpoint } from "../core/security/credential-fields.ts";
import { type Answer, cutShort, exchange, readBytes } from "./exchange.ts";
import { describeBody } from "./resemblance.ts";
import type { Session } from "./session.ts";

export type TokenRequest = TokenEndpoint & { client: OAuthClient };
/** `isRefusal` is set when the server has judged the client's credentials, and so was reached. */
export type TokenResult =
  | { token: string; failure?: undefined; isRefusal?: undefined }
  | { token?: undefined; failure: string; isRefusal?: true };

const LONGEST_ERROR = 300;
const REFUSALS = [400, 401, 403];

/** Why no secret may be sent to this address, if so. */
export function faultInTokenUrl(tokenUrl: string): string | undefined {
  const { protocol, hostname, host } = new URL(tokenUrl);
  if (protocol === "https:" || ["loopback", "private"].includes(zoneOfHost(hostname))) return undefined;
  return `The secret is not sent to ${host}, as anyone on the way could read it. The card's token URL needs https.`;
}

export async function requestToken(session: Session, { tokenUrl, scopes, client }: TokenRequest): Promise<TokenResult> {
  const fault = faultInTokenUrl(tokenUrl);
  if (fault) return { failure: fault };
  const url = withoutLogin(new URL(tokenUrl));
  const headers = {
    accept: "application/json",
    authorization: clientAuthorization(client),
    "content-type": "application/x-www-form-urlencoded",
  };
  const form = new URLSearchParams({
    grant_type: "client_credentials",
    ...(scopes.length > 0 && { scope: scopes.join(" ") }),
  });
  const { answer, failure } = await exchange(
    session,
    { url, method: "POST", headers, body: form.toString(), anonymous: true, noRedirects: true },
    async (response) => new TextDecoder().decode(await readBytes(response)),
  );
  const result = answer ? tokenIn(answer) : { failure: failure.message };
  if (result.token !== undefined) return result;
  const why = masked(result.failure, secretsOfCredentials({ client }));
  const message = `${url.host} gave no token. ${visible(cutShort(why, LONGEST_ERROR))}`;
  return answer && REFUSALS.includes(answer.status)
    ? { failure: `${message} Check your client ID and secret, and that they have the card's scopes.`, isRefusal: true }
    : { failure: message };
}

function tokenIn(answer: Answer<string>): TokenResult {
  const { status, headers, body } = answer;
  if (status >= 300 && status < 400 && headers.location) {
    return { failure: `It redirects to ${headers.location.split("?")[0]}, and a secret follows no redirect.` };
  }
  const reply = Place.root(parseWithinLimits(body) ?? null);
  const token = reply.at("access_token").text;
  if (!isSuccess(answer) || !token) {
    const error = ["error", "error_description"].flatMap((key) => reply.at(key).text ?? []).join(": ");
    const found = reply.members().length > 0 ? "JSON that has no access_token" : describeBody(body);
    return { failure: `It answered HTTP ${status} with ${error || found}`.replace(/\.?$/, ".") };
  }
  const type = reply.at("token_type").text ?? "bearer";
  if (type.toLowerCase() !== "bearer")
    return { failure: `It issues ${type} tokens, and Cardlens sends only bearer tokens.` };
  return /^[!-~]+$/.test(token) ? { token } : { failure: "Its access_token has characters that no header can carry." };
}
