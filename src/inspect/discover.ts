// Finds an agent's card the way clients do, and says why when there is none.
import type { Discovery, Found, Hop, Search } from "../core/agent/evidence.ts";
import { isSuccess } from "../core/agent/http.ts";
import { explainHeldBack } from "../core/agent/live/judge-sign-in.ts";
import { cardIn } from "../core/card/card.ts";
import { zoneOfHost } from "../core/common/hosts.ts";
import { withoutLogin } from "../core/common/urls.ts";
import { quoteAtLength, series } from "../core/common/words.ts";
import { decodeUtf8 } from "../core/json/decode.ts";
import { Place } from "../core/json/place.ts";
import { tryParse } from "../core/json/value.ts";
import { CURRENT } from "../core/spec/versions.ts";
import { candidatesFor } from "./address.ts";
import { type Answer, type Exchange, exchange, readBytes } from "./exchange.ts";
import { wordsIn } from "./live/describe-reply.ts";
import { isHtml, resemblesCard } from "./resemblance.ts";
import type { Session } from "./session.ts";
import type { HttpReply } from "./transport.ts";

export type CardExchange = Exchange<string | undefined>;
type CardAnswer = Answer<string | undefined>;

const LONGEST_REFUSAL = [4096, "4 KiB"] as const;

/** Of any other reply than a success, only a short error message is of interest. */
async function readCardText(response: HttpReply["response"]): Promise<string | undefined> {
  if (isSuccess(response)) return decodeUtf8(await readBytes(response));
  const mayExplain = response.status >= 400 && response.status !== 404;
  return mayExplain ? readBytes(response, ...LONGEST_REFUSAL).then(decodeUtf8, () => "") : "";
}

/** As a 1.0 client asks. In a browser the version header would force a preflight, which few agents answer. */
export function cardHeaders({ transport }: Session): Record<string, string> {
  return { accept: "application/json", ...(!transport.isBrowser && { "a2a-version": CURRENT }) };
}

export function requestCard(
  session: Session,
  url: URL,
  headers = cardHeaders(session),
  anonymous = false,
): Promise<CardExchange> {
  return exchange(session, { url, headers, anonymous }, readCardText);
}

export async function discover(session: Session, address: URL): Promise<Discovery> {
  const search: Search = { address: withoutLogin(address).href, trail: [] };
  const misses: CardExchange[] = [];
  /** The host's own card, held back because it describes another address. */
  let neighbour: { trail: Hop[]; answer: CardAnswer } | undefined;

  for (const { url, isHostWide, isLastResort } of candidatesFor(address)) {
    if (neighbour && isHostWide) continue;
    const attempt = await requestCard(session, url);
    const { answer, failure, trail } = attempt;
    search.trail.push(...trail);
    if (answer && isSuccess(answer) && resemblesCard(answer.body ?? "")) {
      if (!isHostWide || describesAddress(answer.body!, address)) return found(search, trail, answer);
      neighbour = { trail, answer };
    } else if (!isLastResort) misses.push(attempt);
    // Every candidate is on the same host. A browser cannot tell a dead host from a 404 without CORS headers.
    if (failure && trail[0]!.status === undefined && failure.cause !== "blocked") break;
  }

  const refusal = misses.find(({ answer }) => answer?.status === 401 || answer?.status === 403)?.answer;
  if (refusal) {
    const aside = neighbour ? ` The card at ${neighbour.trail[0]!.url} describes another address.` : "";
    return {
      ...search,
      status: "protected",
      message: explainRefusal(session, refusal) + aside,
      remedy: refusal.heldBack
        ? { kind: "allow-origin", origin: refusal.heldBack.origin }
        : { kind: "give-credentials" },
      heldBack: refusal.heldBack,
    };
  }
  const demand = misses.find(({ failure }) => failure?.cause === "client-certificate")?.failure;
  if (demand) return { ...search, status: "protected", message: demand.message };
  if (neighbour) {
    const { trail, answer } = neighbour;
    // A trail ends with the hops that gave the card.
    const reordered = [...search.trail.filter((hop) => !trail.includes(hop)), ...trail];
    return { ...found({ ...search, trail: reordered }, trail, answer), isHostCard: true };
  }
  // Whatever else is served in a card's place is worth checking: the findings say what it is.
  const other = misses.find(({ answer }) => answer && isSuccess(answer) && !isHtml(answer.body ?? ""));
  if (other?.answer) return found(search, other.trail, other.answer);
  const telling = misses.find(({ answer }) => answer?.status !== 404);
  const message = explainMisses(session, misses, telling);
  return { ...search, status: "unreachable", message, failure: telling?.failure?.cause };
}

/** Whether an endpoint lies at or under the address. A server behind a proxy often names itself by an inner host. */
function describesAddress(text: string, { hostname, pathname }: URL): boolean {
  const asFolder = (path: string): string => path.replace(/\/*$/, "/");
  return (cardIn(text, {})?.allInterfaces ?? []).some(
    ({ address }) =>
      address !== undefined &&
      (address.hostname === hostname || zoneOfHost(address.hostname) !== "public") &&
      asFolder(address.pathname).startsWith(asFolder(pathname)),
  );
}

function found(search: Search, trail: Hop[], { url, zone, headers, body }: CardAnswer): Found {
  return { ...search, status: "found", requested: trail[0]!.url, url, zone, headers, text: body };
}

function explainRefusal(session: Session, refusal: CardAnswer): string {
  const { url, status, heldBack } = refusal;
  const hadCredentials = session.signsInAt(new URL(url));
  const aside = heldBack
    ? ` ${explainHeldBack(heldBack)}`
    : hadCredentials
      ? " It did not accept the credentials that were sent."
      : "";
  return `The card is protected: ${url} answered ${status}.${saidIn(session, refusal)}${aside}`;
}

function explainMisses(session: Session, misses: CardExchange[], telling?: CardExchange): string {
  if (!telling) {
    const paths = misses.map(({ trail }) => new URL(trail[0]!.url).pathname);
    return `No card was found: ${new URL(misses[0]!.trail[0]!.url).host} answered 404 at ${series(paths)}.`;
  }
  if (telling.failure) return telling.failure.message;
  const { url, status } = telling.answer;
  return isSuccess(telling.answer)
    ? `${url} answered with an HTML page and not a card. A sign-in page or a catch-all route is probably in the way.`
    : `${url} answered with HTTP status ${status} and no card.${saidIn(session, telling.answer)}`;
}

/** The refusal's own message. A public server quotes nothing that is not a card. */
function saidIn(session: Session, { body = "" }: CardAnswer): string {
  const words = session.isPublic || isHtml(body) ? undefined : wordsIn(Place.root(tryParse(body) ?? body))?.trim();
  return words ? ` It says ${quoteAtLength(session.masked(words))}.` : "";
}
