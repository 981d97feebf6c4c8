// What every SDK's program answers to. It reads one request on each line of standard input, as JSON with a `command`,
// and writes one reply on each line of standard output. Whatever the SDK throws becomes `{ "error": "…" }`.
import type { Json } from "../src/core/json/value.ts";

export interface Commands {
  /** Fetches the card with the SDK's resolver and makes a client, at the default settings. It sends no call. */
  read(request: { url: string }): Promise<BuiltClient>;
  /** `key` is a private key in PEM. With `parsed`, JS signs its typed card, as its server does, and not the JSON. */
  sign(request: { card: string; key: string; alg: string; kid: string; parsed?: boolean }): Promise<Signed>;
  /** Fetches the card, and fails unless it verifies with `key`, a public key in PEM. `parsed` is as for `sign`. */
  verify(request: { url: string; key: string; parsed?: boolean }): Promise<object>;
  /** Starts an agent on loopback, with JSON-RPC at /rpc and HTTP+JSON under /rest, until the program ends. */
  serve(request: AgentOptions): Promise<{ url: string }>;
  /** Makes a client as `read` does, and sends one message. It streams if the card allows, unless `plain` is set. */
  call(request: { url: string; text: string; plain?: boolean }): Promise<{ replies: Json[] }>;
}

export interface BuiltClient {
  url?: string;
  binding: string;
  /** The version that the card gives for the chosen interface. */
  listed?: string | null;
  /** The version that the client will speak. */
  speaks: string;
  /** The schemes of which it knows the kind. */
  schemes: string[];
  /** Those of `schemes` that it took for mutual TLS, for want of a kind. */
  guessed?: string[];
  /** Those of `schemes` that are OAuth, and have no flow. */
  flowless?: string[];
  /** The names of the schemes in each requirement. */
  requirements: string[][];
}

export interface Signed {
  signature: { protected: string; signature: string };
}

export interface AgentOptions {
  /** The card that the SDK's request handler is given. In both cards, `$BASE` stands for the agent's address. */
  card: string;
  /** The card that the SDK parses and serves at the well-known path. */
  publicCard: string;
  /** What the agent does for each message. */
  steps: Step[];
  /** Whether a JS or Python 1.x server also speaks 0.3. */
  compat?: boolean;
  /** Whether it has a store for push configurations. */
  push?: boolean;
  /** Whether it has an extended card. */
  extended?: boolean;
}

/**
 * A pause in milliseconds, an exception, or an event as the JSON of the SDK's protocol version. In an event, `$TASK` and
 * `$CONTEXT` stand for the ids, `$NOW` for the time and `$TEXT` for the caller's text.
 */
export type Step = { wait: number } | { raise: string } | { event: string };

/** What the program of a framework's client answers to, in the same way. */
export interface CallerCommands {
  /** Sends one message at the default settings, and returns the text that the framework gives its user. */
  call(request: { url: string; text: string; hasToken?: boolean }): Promise<{ text: string }>;
  /** The same with no network: the first request gets `card` for its answer, and the second is only noted. */
  read(request: { url: string; card: string }): Promise<SeenRequests>;
}

export interface SeenRequests {
  card?: { url: string; sendsVersion: boolean };
  /** `method` is that of JSON-RPC. */
  call?: { url: string; method?: string | null };
}
