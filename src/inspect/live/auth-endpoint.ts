// Looks whether a token or OpenID address is there. No credentials go to it, and of its body only a token address is handed on.
import type { AuthEndpoint, AuthEndpointReply } from "../../core/agent/evidence.ts";
import { parseWebUrl, withoutLogin } from "../../core/common/urls.ts";
import { Place } from "../../core/json/place.ts";
import { tryParse } from "../../core/json/value.ts";
import { exchange, type Outgoing, readBytes } from "../exchange.ts";
import type { Session } from "../session.ts";

const LIMIT = [128 * 1024, "128 KiB"] as const;
const ACCEPT = { accept: "application/json" };

/** It names no grant and no client, so no server can issue anything for it. */
const EMPTY_FORM = {
  method: "POST",
  headers: { ...ACCEPT, "content-type": "application/x-www-form-urlencoded" },
  body: "",
} as const;

export async function lookAtAuthEndpoint(session: Session, endpoint: AuthEndpoint): Promise<AuthEndpointReply> {
  const url = withoutLogin(new URL(endpoint.url));
  async function ask(request: Omit<Outgoing, "url">): Promise<AuthEndpointReply> {
    const { answer, failure } = await exchange(session, { ...request, url, anonymous: true }, async (response) =>
      tryParse(new TextDecoder().decode(await readBytes(response, ...LIMIT))),
    );
    if (failure) return { ...endpoint, failure };
    if (endpoint.kind === "token") return { ...endpoint, status: answer.status };
    const configuration = Place.root(answer.body ?? null);
    const token = parseWebUrl(configuration.at("token_endpoint").text ?? "");
    // The user has agreed to the hosts that the card names, and to no other.
    const isAtHand = token?.origin === url.origin;
    return {
      ...endpoint,
      status: answer.status,
      namesIssuer: configuration.at("issuer").hasText(),
      namesEndpoint: token !== undefined || configuration.at("authorization_endpoint").hasText(),
      tokenEndpoint: isAtHand
        ? await lookAtAuthEndpoint(session, { url: token.origin + token.pathname, kind: "token" })
        : undefined,
    };
  }
  const reply = await ask({ headers: ACCEPT });
  // Many routers answer 404, and not 405, to a GET for a path that takes only POST.
  return endpoint.kind === "token" && reply.status === 404 ? ask(EMPTY_FORM) : reply;
}
