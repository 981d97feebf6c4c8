import { type Call, PROVES_FAILURE, type Target } from "../../core/agent/evidence.ts";
import type { Flaws } from "../../core/agent/message/flaws.ts";
import { MAX_CARD_BYTES, MAX_CARD_SIZE } from "../../core/common/limits.ts";
import type { Json } from "../../core/json/value.ts";
import { traitsOf } from "../../core/spec/versions.ts";
import { cutShort } from "../exchange.ts";
import type { Session } from "../session.ts";
import type { NetworkError } from "../transport.ts";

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
  noRedirects?: boolean;
  /** Hears the reply, or each event as it arrives. It returns true when no more should come. */
  listen?: (value: Json | undefined, isEvent: boolean) => boolean;
  /** Hears that the request goes out, which it does again after a busy reply. */
  onAttempt?: () => void;
  /** Hears that some of the reply has come, even if that is only a header or a comment. */
  onBytes?: () => void;
  /** Takes what is wrong with the way in which a stream is framed. */
  flaws?: Flaws;
}

/** One live check has up to 24 replies open at once, and a public relay runs many checks. */
export function replyLimitOf({ session, listen }: CallContext): [bytes: number, inWords: string] {
  if (session.isPublic) return [128 * 1024, "128 KiB"];
  // An answer that is streamed word by word has some hundred bytes around each word.
  return listen ? [8 * 1024 * 1024, "8 MiB"] : [MAX_CARD_BYTES, MAX_CARD_SIZE];
}

const LONGEST_REPLY = 4000;

export function userHeadersIn({ session, url, anonymous }: CallContext): Record<string, string> {
  return session.headersFor(url, anonymous);
}

/** The version and the extensions, as HTTP headers or gRPC metadata. */
export function serviceParametersOf({ version, laterVersion, extensions = [] }: Target): Record<string, string> {
  const { sendsVersion, extensionsHeader } = traitsOf(version);
  return {
    ...(sendsVersion && { "a2a-version": laterVersion ?? version }),
    ...(extensions.length > 0 && { [extensionsHeader]: extensions.join(",") }),
  };
}

/** A gRPC call has no query. */
export function queryKeysIn({ session, target, url, anonymous }: CallContext): Record<string, string> {
  return anonymous || target.binding === "GRPC" ? {} : session.queryFor(url);
}

/** The server's words in a call are masked where they are read. An address or a message may hold a secret too. */
export function withoutSecrets(call: Call, { session }: CallContext): Call {
  const { request, curl, reply, summary, challenges, redirectedTo } = call;
  const shown = session.maskedData({ request, curl, reply, summary, challenges, redirectedTo });
  return {
    ...call,
    ...shown,
    reply: cutShort(shown.reply, LONGEST_REPLY),
    ...(shown.redirectedTo !== redirectedTo && { redirectHoldsSecret: true }),
  };
}

export function failedCall(
  request: Pick<Call, "request" | "curl">,
  { cause, message }: Pick<NetworkError, "cause" | "message">,
): Completed {
  const signal = PROVES_FAILURE.includes(cause) ? "no-connection" : "not-tried";
  return { call: { ...request, reply: message, summary: message, signal, failure: cause }, results: [] };
}
