import type { Json } from "../../core/json/value.ts";
import { MAX_CARD_BYTES, MAX_CARD_SIZE } from "../../core/limits.ts";
import type { Session } from "../session.ts";
import type { NetworkError } from "../transport.ts";
import type { Signal } from "./signals.ts";
import type { Target } from "../../core/live/targets.ts";

/** One call, as it is shown to the user. It holds no credentials. */
export interface Call {
  request: string;
  curl?: string;
  /** The status and the start of the body, or why there was none. */
  reply: string;
  signal: Signal;
  /** A few words on the reply, such as "HTTP 404". */
  summary: string;
  /** Whether the user's headers went with it. */
  wasSignedIn?: boolean;
  failure?: NetworkError["cause"];
}

export interface Completed {
  call: Call;
  /** The result, or the first events, out of any JSON-RPC envelope. */
  results: Json[];
  /** Whether an error came as an event with no name, as Python's 0.3 server sends it. */
  isUnnamedEvent?: boolean;
}

export interface CallContext {
  session: Session;
  target: Target;
  /** The base to call: the target's address, made whole. */
  url: URL;
  /** How many events to wait for before a stream is closed. */
  events: number;
  anonymous?: boolean;
}

/** One live check has up to 24 replies open at once, and a public relay runs many checks. */
export const replyLimitOf = ({ session }: CallContext): [bytes: number, inWords: string] =>
  session.isPublic ? [128 * 1024, "128 KiB"] : [MAX_CARD_BYTES, MAX_CARD_SIZE];

const LONGEST_REPLY = 4000;
const SHORTEST_SECRET = 6;

export function credentialsIn({ session, url, anonymous }: CallContext): Record<string, string> {
  return anonymous ? {} : session.credentialsFor(url);
}

/** An error page may echo the request's headers. */
export function shown(text: string, context: CallContext): string {
  const secrets = Object.values(credentialsIn(context)).map((value) => value.split(" ").at(-1)!);
  const safe = secrets
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .reduce((rest, secret) => rest.replaceAll(secret, "…"), text);
  return safe.length > LONGEST_REPLY ? `${safe.slice(0, LONGEST_REPLY)}…` : safe;
}

/** These show that nobody can call the address. The other causes may lie with Cardlens's own limits or position. */
const PROVES_FAILURE: NetworkError["cause"][] = [
  "unknown-host",
  "connection-refused",
  "certificate",
  "not-tls",
  "wrong-protocol",
  "too-many-redirects",
];

export function failedCall(
  request: Pick<Call, "request" | "curl">,
  { cause, message }: Pick<NetworkError, "cause" | "message">,
): Completed {
  const signal = PROVES_FAILURE.includes(cause) ? "no-connection" : "not-tried";
  return { call: { ...request, reply: message, summary: message, signal, failure: cause }, results: [] };
}
