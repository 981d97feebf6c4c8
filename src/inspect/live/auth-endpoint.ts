// Looks whether a token or OpenID address is there. No credentials go to it, and nothing of its body is handed on.
import type { AuthEndpoint, AuthEndpointReply } from "../../core/evidence.ts";
import { withoutLogin } from "../../core/http.ts";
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
    return {
      ...endpoint,
      status: answer.status,
      namesIssuer: Place.root(answer.body ?? null)
        .at("issuer")
        .hasText(),
    };
  }
  const reply = await ask({ headers: ACCEPT });
  // Many routers answer 404, and not 405, to a GET for a path that takes only POST.
  return endpoint.kind === "token" && reply.status === 404 ? ask(EMPTY_FORM) : reply;
}
