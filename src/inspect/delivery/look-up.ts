// Asks for the card where each official client would, given the address that the user typed.
import type { ClientLookup, Discovery } from "../../core/agent/evidence.ts";
import { isSuccess } from "../../core/agent/http.ts";
import { isSameCard } from "../../core/agent/same-card.ts";
import { CLIENTS } from "../../core/clients/index.ts";
import { type CardExchange, requestCard } from "../discover.ts";
import { resemblesCard } from "../resemblance.ts";
import type { Session } from "../session.ts";

type ClientAddress = Pick<ClientLookup, "client" | "ids" | "url">;

/** The releases of one SDK share an entry when they look at one address. */
function clientAddresses(base: string): ClientAddress[] {
  const entries: ClientAddress[] = [];
  for (const sdk of CLIENTS) {
    const [client, url] = [sdk.name.split(" ")[0]!, sdk.cardAddress(base)];
    const shared = entries.find((entry) => entry.client === client && entry.url === url);
    if (shared) shared.ids.push(sdk.id);
    else entries.push({ client, ids: [sdk.id], url });
  }
  return entries;
}

export function lookUpAsClients(session: Session, discovery: Discovery): Promise<ClientLookup[]> {
  const found = discovery.status === "found" ? discovery : undefined;
  const requests = new Map<string, Promise<CardExchange>>();

  async function lookUp(url: string): Promise<Pick<ClientLookup, "finds" | "status">> {
    if (url === found?.requested) return { finds: "this card", status: found.trail.at(-1)!.status };
    const tried = discovery.trail.find((hop) => hop.url === url);
    if (tried && (tried.failure || tried.status! >= 400)) return { finds: "no card", status: tried.status };
    if (!requests.has(url)) requests.set(url, requestCard(session, new URL(url)));
    const { answer } = await requests.get(url)!;
    if (!answer || !isSuccess(answer) || !resemblesCard(answer.body ?? ""))
      return { finds: "no card", status: answer?.status };
    return {
      finds: !found ? "a card" : isSameCard(answer.body, found.text) ? "this card" : "another card",
      status: answer.status,
    };
  }

  return Promise.all(
    clientAddresses(discovery.address).map(async (entry) => ({ ...entry, ...(await lookUp(entry.url)) })),
  );
}
