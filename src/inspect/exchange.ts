// One request, followed through its redirects, repeated while the server is busy, and recorded.
import type { FailureCause, HeldBack, Hop } from "../core/agent/evidence.ts";
import { isBusy } from "../core/agent/http.ts";
import type { Zone } from "../core/common/hosts.ts";
import { parseUrl } from "../core/common/urls.ts";
import { MAX_CARD_BYTES, MAX_CARD_SIZE, readUpTo } from "../core/common/limits.ts";
import { quote } from "../core/common/words.ts";
import type { MayRetry } from "./pacer.ts";
import { reachAfter } from "./reach.ts";
import type { Session } from "./session.ts";
import { type HttpReply, type HttpRequest, NetworkError } from "./transport.ts";

const MAX_REDIRECTS = 5;
const LONGEST_HEADER = 500;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
/** Only these are recorded, so that the relay hands on no cookie and nothing else of a stranger's reply. */
const RECORDED_HEADERS = [
  "content-type",
  "content-length",
  "content-encoding",
  "cache-control",
  "expires",
  "etag",
  "last-modified",
  "vary",
  "access-control-allow-origin",
  "access-control-allow-headers",
  "link",
  "retry-after",
  "www-authenticate",
  "allow",
  "server",
];

export interface Answer<Body> {
  url: string;
  status: number;
  headers: Record<string, string>;
  zone: Zone;
  body: Body;
  heldBack?: HeldBack;
}

export interface Failure {
  cause: FailureCause;
  message: string;
}

export type Exchange<Body> = { trail: Hop[] } & (
  { answer: Answer<Body>; failure?: undefined } | { answer?: undefined; failure: Failure }
);

export interface Outgoing extends Pick<HttpRequest, "url" | "headers" | "body"> {
  method?: HttpRequest["method"];
  /** Leave the credentials out. */
  anonymous?: boolean;
  /** Take a redirect as the answer. */
  noRedirects?: boolean;
  /** Hears that the request goes out, which it does again after a busy reply. */
  onAttempt?: () => void;
}

export async function exchange<Body>(
  session: Session,
  outgoing: Outgoing,
  read: (response: HttpReply["response"]) => Promise<Body>,
): Promise<Exchange<Body>> {
  const trail: Hop[] = [];
  const { method = "GET" } = outgoing;
  let { url } = outgoing;
  let { reach } = session;

  async function send(
    hop: Hop,
    signal: AbortSignal,
    mayRetry: MayRetry,
  ): Promise<Answer<Body> | "busy" | "redirected"> {
    const headers = { ...session.headersFor(url, outgoing.anonymous), ...outgoing.headers };
    const keyed = outgoing.anonymous ? url : session.withQueryKeys(url);
    const request = { url: keyed, method, headers, body: outgoing.body, reach: session.reachFor(url, reach), signal };
    const presentsCertificate = !outgoing.anonymous && session.presentsCertificateTo(url);
    const { response, zone, redirectedTo } = await session.transport.http({ ...request, presentsCertificate });
    const { status } = response;
    session.noteAnswer(url, zone);
    if (isBusy(response) && mayRetry(response.headers.get("retry-after"))) return "busy";
    hop.status = status;
    const redirect = response.headers.get("location");
    const location = redirect && session.withoutQueryKeys(redirect);
    hop.headers = { ...recorded(response.headers), ...(location && { location: cutShort(location, LONGEST_HEADER) }) };
    // Any other redirect turns a POST into a GET, which is no longer the call that was meant.
    const keepsMethod = method === "GET" || status >= 307;
    if (!REDIRECTS.has(status) || location === null || !keepsMethod || outgoing.noRedirects) {
      const answered = redirectedTo === undefined ? hop.url : session.withoutQueryKeys(redirectedTo);
      const heldBack = outgoing.anonymous ? undefined : session.heldBackFrom(url);
      return { url: answered, status, headers: hop.headers, zone, body: await read(response), heldBack };
    }
    if (trail.length > MAX_REDIRECTS) {
      throw new NetworkError(
        "too-many-redirects",
        `The address still redirects after the limit of ${MAX_REDIRECTS} hops.`,
      );
    }
    url = redirectTarget(location, url);
    reach = reachAfter(reach, zone);
    return "redirected";
  }

  for (;;) {
    const hop: Hop = { url: url.href, ms: 0 };
    let start = performance.now();
    trail.push(hop);
    try {
      const answer = await session.pacerFor(url).run((mayRetry) => {
        start = performance.now();
        outgoing.onAttempt?.();
        return session.step(url, (signal) => send(hop, signal, mayRetry));
      });
      if (answer === "busy") trail.pop();
      else if (answer !== "redirected") return { trail, answer };
    } catch (error) {
      if (!(error instanceof NetworkError)) throw error;
      hop.failure = error.message;
      return { trail, failure: { cause: error.cause, message: error.message } };
    } finally {
      hop.ms = Math.round(performance.now() - start);
    }
  }
}

function redirectTarget(location: string, from: URL): URL {
  const target = parseUrl(location, from);
  if (!target || !/^https?:$/.test(target.protocol) || target.username || target.password) {
    throw new NetworkError("bad-address", `${from.host} redirects to ${quote(location)}, which clients do not follow.`);
  }
  return target;
}

function recorded(headers: Headers): Record<string, string> {
  const present = RECORDED_HEADERS.filter((name) => headers.has(name));
  return Object.fromEntries(present.map((name) => [name, cutShort(headers.get(name)!, LONGEST_HEADER)]));
}

/** The ellipsis lets a mask recognise a secret that has lost its end. */
export const cutShort = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

function lostConnection(): never {
  throw new NetworkError("connection-lost", "The reply broke off or could not be decompressed.");
}

export async function readBytes(
  { body }: HttpReply["response"],
  limit = MAX_CARD_BYTES,
  size = MAX_CARD_SIZE,
): Promise<Uint8Array> {
  const bytes = body ? await readUpTo(body, limit).catch(lostConnection) : new Uint8Array();
  if (!bytes) throw new NetworkError("too-large", `The reply is larger than the limit of ${size}.`);
  return bytes;
}
