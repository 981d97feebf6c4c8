// The further requests that show how a card is delivered. They are not part of the search for it.
import { isSameCard } from "../../core/card/same-card.ts";
import type { ClientLookup, Delivery, Discovery, Found, Refetch } from "../../core/evidence.ts";
import { isSuccess, WELL_KNOWN } from "../../core/http.ts";
import { type CardExchange, cardHeaders, requestCard } from "../discover.ts";
import { resemblesCard } from "../resemblance.ts";
import type { Session } from "../session.ts";

export async function observeDelivery(session: Session, discovery: Discovery): Promise<Discovery> {
  const hostAnswered = discovery.trail[0]?.status !== undefined;
  if (session.transport.isBrowser || !hostAnswered || discovery.status === "protected") return discovery;
  if (discovery.status !== "found") {
    const lookups = await lookUpAsClients(session, discovery);
    const lucky = lookups.find(({ finds }) => finds !== "no card");
    const tip = lucky ? ` The ${lucky.client} client would look at ${lucky.url}, where there is one.` : "";
    return { ...discovery, lookups, message: discovery.message + tip };
  }
  if (!resemblesCard(discovery.text ?? "")) return discovery;
  const [delivery, lookups] = await Promise.all([refetchAll(session, discovery), lookUpAsClients(session, discovery)]);
  return { ...discovery, delivery, lookups };
}

async function refetchAll(session: Session, found: Found): Promise<Delivery> {
  async function refetch(headers: Record<string, string>, anonymous = false): Promise<Refetch | undefined> {
    const { answer } = await requestCard(session, new URL(found.requested), headers, anonymous);
    const differs = answer && resemblesCard(answer.body ?? "") && !isSameCard(answer.body, found.text);
    return answer && { status: answer.status, headers: answer.headers, ...(differs && { differingText: answer.body }) };
  }

  const usual = cardHeaders(session);
  const { etag } = found.headers;
  const allows = ({ headers }: Pick<Refetch, "headers">): boolean => "access-control-allow-origin" in headers;
  const [unversioned, repeated, crossOrigin, anonymous] = await Promise.all([
    refetch({ accept: "application/json" }),
    // Left to itself, fetch adds no-cache to a conditional request, and Express then never answers 304.
    refetch({ ...usual, ...(etag && { "if-none-match": etag, "cache-control": "max-age=0" }) }),
    // Many servers send CORS headers only when they see an Origin.
    allows(found) ? found : refetch({ ...usual, origin: "https://client.example" }),
    session.signsInAt(new URL(found.requested)) ? refetch(usual, true) : undefined,
  ]);
  return {
    unversioned,
    repeated,
    allowsOtherOrigins: crossOrigin !== undefined && allows(crossOrigin),
    isProtected: anonymous?.status === 401 || anonymous?.status === 403,
  };
}

/** JS resolves the path as a link, which drops a last segment that has no slash after it. Python appends it. */
export function clientAddresses(typed: string): Record<ClientLookup["client"], string> {
  const { origin, pathname } = new URL(typed);
  return { JS: new URL(`.${WELL_KNOWN}`, typed).href, Python: origin + pathname.replace(/\/+$/, "") + WELL_KNOWN };
}

function lookUpAsClients(session: Session, discovery: Discovery): Promise<ClientLookup[]> {
  const found = discovery.status === "found" ? discovery : undefined;
  const requests = new Map<string, Promise<CardExchange>>();

  async function lookUp(url: string): Promise<Pick<ClientLookup, "finds" | "status">> {
    if (url === found?.requested) return { finds: "this card", status: found.trail.at(-1)!.status };
    const tried = discovery.trail.find((hop) => hop.url === url);
    if (tried && !tried.headers?.location) return { finds: "no card", status: tried.status };
    if (!requests.has(url)) requests.set(url, requestCard(session, new URL(url)));
    const { answer } = await requests.get(url)!;
    if (!answer || !isSuccess(answer) || !resemblesCard(answer.body ?? ""))
      return { finds: "no card", status: answer?.status };
    return {
      finds: !found ? "a card" : isSameCard(answer.body, found.text) ? "this card" : "another card",
      status: answer.status,
    };
  }

  const addresses = Object.entries(clientAddresses(discovery.address)) as [ClientLookup["client"], string][];
  return Promise.all(addresses.map(async ([client, url]) => ({ client, url, ...(await lookUp(url)) })));
}
