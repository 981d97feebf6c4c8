// The further requests that show how a card is delivered. They are not part of the search for it.
import { allowsOtherOrigin, OTHER_ORIGIN } from "../../core/agent/cors.ts";
import type { Delivery, Discovery, Found, Refetch } from "../../core/agent/evidence.ts";
import { isSuccess } from "../../core/agent/http.ts";
import { isSameCard } from "../../core/agent/same-card.ts";
import { byAddress } from "../../core/clients/lookups.ts";
import { cardHeaders, requestCard } from "../discover.ts";
import { exchange } from "../exchange.ts";
import { resemblesCard } from "../resemblance.ts";
import type { Session } from "../session.ts";
import { lookUpAsClients } from "./look-up.ts";

export async function observeDelivery(session: Session, discovery: Discovery): Promise<Discovery> {
  const hostAnswered = discovery.trail[0]?.status !== undefined;
  if (session.transport.isBrowser || !hostAnswered || discovery.status === "protected") return discovery;
  if (discovery.status !== "found") {
    const lookups = await lookUpAsClients(session, discovery);
    const lucky = byAddress(lookups).find(({ finds }) => finds !== "no card");
    const tip = lucky
      ? ` The ${lucky.names} client${lucky.isPlural ? "s" : ""} would look at ${lucky.url}, where there is one.`
      : "";
    return { ...discovery, lookups, message: discovery.message + tip };
  }
  if (!resemblesCard(discovery.text ?? "")) return discovery;
  const [delivery, lookups] = await Promise.all([refetchAll(session, discovery), lookUpAsClients(session, discovery)]);
  return { ...discovery, delivery, lookups };
}

const UNVERSIONED = { accept: "application/json" };

async function refetchAll(session: Session, found: Found): Promise<Delivery> {
  async function refetch(headers: Record<string, string>, anonymous = false): Promise<Refetch | undefined> {
    const { answer } = await requestCard(session, new URL(found.requested), headers, anonymous);
    const differs =
      answer && isSuccess(answer) && resemblesCard(answer.body ?? "") && !isSameCard(answer.body, found.text);
    return answer && { status: answer.status, headers: answer.headers, ...(differs && { differingText: answer.body }) };
  }

  const usual = cardHeaders(session);
  const { etag } = found.headers;

  const [unversioned, repeated, crossOrigin, anonymous] = await Promise.all([
    // One server error may be chance.
    refetch(UNVERSIONED).then((reply) => (reply && reply.status >= 500 ? refetch(UNVERSIONED) : reply)),
    // Left to itself, fetch adds no-cache to a conditional request, and Express then never answers 304.
    refetch({ ...usual, ...(etag && { "if-none-match": etag, "cache-control": "max-age=0" }) }),
    // Many servers send CORS headers only when they see an Origin.
    allowsOtherOrigin(found) ? found : refetch({ ...usual, origin: OTHER_ORIGIN }),
    session.differsFromAnonymousAt(new URL(found.requested)) ? refetch(usual, true) : undefined,
  ]);
  const allowsOtherOrigins = crossOrigin !== undefined && allowsOtherOrigin(crossOrigin);
  const third = repeated?.differingText && (await refetch(usual))?.differingText;
  return {
    unversioned,
    repeated,
    ...(third && !isSameCard(third, repeated.differingText) && { changesEachTime: true }),
    allowsOtherOrigins,
    allowedOrigin: crossOrigin?.headers["access-control-allow-origin"],
    preflight: allowsOtherOrigins ? await preflight(session, new URL(found.requested)) : undefined,
    isProtected: anonymous?.status === 401 || anonymous?.status === 403,
  };
}

/** As a browser sends it: with no credentials, and taking a redirect for the answer. */
async function preflight(session: Session, url: URL): Promise<Refetch | undefined> {
  const asking = {
    origin: OTHER_ORIGIN,
    "access-control-request-method": "GET",
    "access-control-request-headers": "a2a-version",
  };
  const outgoing = { url, method: "OPTIONS", headers: asking, anonymous: true } as const;
  const { status, headers = {} } = (await exchange(session, outgoing, () => Promise.resolve())).trail[0]!;
  return status === undefined ? undefined : { status, headers };
}
