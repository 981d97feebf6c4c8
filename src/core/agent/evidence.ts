// What an agent and its server answered. `src/inspect` gathers it, as plain data, and compares none of it with the card.
import type { CoreBinding } from "../card/interfaces.ts";
import type { Advice } from "../common/advice.ts";
import type { Zone } from "../common/hosts.ts";
import type { JsonObject } from "../json/value.ts";
import type { SpecVersion } from "../spec/versions.ts";
import type { ReplyFacts } from "./message/answer.ts";

/** The user gave credentials, and a request went without them as it was for another origin. */
export interface HeldBack {
  /** The origin that the credentials are for. */
  givenFor: string;
  /** The origin that did not get them. */
  origin: string;
}

// Fetching the card

export interface Hop {
  url: string;
  status?: number;
  ms: number;
  headers?: Record<string, string>;
  /** Why this hop gave no usable reply. */
  failure?: string;
}

export interface Search {
  /** What the user typed, as a URL without `user:password@`. */
  address: string;
  trail: Hop[];
  lookups?: ClientLookup[];
}

export interface Found extends Search {
  status: "found";
  /** The address that was asked, and the one that answered after any redirects. */
  requested: string;
  url: string;
  zone: Zone;
  /** The path that the user gave has no card. This is the host's own, which names no endpoint under that path. */
  isHostCard?: true;
  /** The user's credentials that the card or its address repeats. Rules need the card unmasked, so the report masks these. */
  echoes?: string[];
  headers: Record<string, string>;
  /** Absent when the body is not UTF-8. */
  text?: string;
  /** Absent when a browser fetched the card itself, as CORS hides most headers from a page. */
  delivery?: Delivery;
}

export interface NotFound extends Search {
  status: "protected" | "unreachable";
  message: string;
  remedy?: Advice;
  heldBack?: HeldBack;
  /** Set when the message is about a request that got no usable reply. */
  failure?: FailureCause;
}

export type Discovery = Found | NotFound;

/** The card, asked for again in another way. Absent when that request failed. */
export interface Refetch {
  status: number;
  headers: Record<string, string>;
  /** Only when it is a card that differs from the first. */
  differingText?: string;
}

export interface Delivery {
  /** Without A2A-Version, as 0.3 clients ask. */
  unversioned?: Refetch;
  /** With If-None-Match, when there was an ETag. */
  repeated?: Refetch;
  /** Three requests in a row gave three different cards. */
  changesEachTime?: boolean;
  allowsOtherOrigins: boolean;
  /** The Access-Control-Allow-Origin that a page on another site gets. */
  allowedOrigin?: string;
  /** The OPTIONS request that a browser sends ahead of A2A-Version. Made only when other origins are allowed. */
  preflight?: Refetch;
  /** Whether the card came only because of the user's credentials. */
  isProtected: boolean;
}

/** Where a client looks when it is given the address that the user typed. */
export interface ClientLookup {
  /** The SDK's language, such as "JS". */
  client: string;
  /** The ids of the clients in that language. */
  ids: string[];
  url: string;
  /** "a card" is for a search that found no card to compare it with. */
  finds: "this card" | "another card" | "a card" | "no card";
  status?: number;
}

// Calling the agent

export interface Target {
  /** A full address, or host:port for a gRPC server that may or may not use TLS. */
  url: string;
  binding: CoreBinding;
  version: SpecVersion;
  tenant?: string;
  /** A later minor version, such as 1.1. The call has the methods of `version`, and this in `A2A-Version`. */
  laterVersion?: string;
  /** The URIs of the extensions that the card requires. */
  extensions?: string[];
}

export type Probe = "reachable" | "streaming" | "pushNotifications" | "extendedAgentCard";

/** What a reply means, whichever binding carried it. */
export type Signal =
  | "task-not-found"
  | "push-not-supported"
  | "unsupported"
  /** The agent has no extended card. */
  | "card-not-configured"
  | "extension-required"
  | "version-refused"
  /** `A2A-Version` was lost on the way, so the agent took the call for 0.3 and refused it. */
  | "version-dropped"
  | "no-such-method"
  /** The call succeeded. */
  | "result"
  /** The server says so with no A2A code, as with HTTP 501. */
  | "not-implemented"
  /** An error in the binding's own format that says nothing to the point. */
  | "other-error"
  | "sign-in"
  /** Something answered, but not in this binding. */
  | "not-a2a"
  /** It speaks the Model Context Protocol. */
  | "mcp"
  /** An overload, a redirect or a silent stream. */
  | "unclear"
  | "no-connection"
  /** Cardlens's address guard, a browser's rules or a time limit stopped the call. */
  | "not-tried";

export type FailureCause =
  | "bad-address"
  /** The address guard forbids the address. */
  | "refused-address"
  | "unknown-host"
  | "connection-refused"
  | "certificate"
  | "client-certificate"
  | "proxy"
  /** The proxy's address cannot be used, or its login is refused. */
  | "proxy-settings"
  | "not-tls"
  | "wrong-protocol"
  | "connection-lost"
  /** The browser would not make the request, as with CORS. */
  | "blocked"
  | "timeout"
  | "too-large"
  | "too-many-redirects";

export type CredentialForm = { httpScheme: string } | { location: "header" | "query"; name: string };

/** One call, as it is shown to the user. It holds no value of a credential. */
export interface Call {
  request: string;
  curl?: string;
  /** The status and the start of the body, or why there was none. */
  reply: string;
  signal: Signal;
  /** The HTTP status. Absent for gRPC, and when no reply came. */
  status?: number;
  /** It said "no such task" in words, without A2A's code or reason. */
  lacksCode?: boolean;
  /** A few words on the reply, such as "HTTP 404". */
  summary: string;
  /** Whether the user's credentials went with it. */
  wasSignedIn?: boolean;
  /** How each of them travelled. */
  credentials?: CredentialForm[];
  /** A 403 with no challenge and no word of credentials, as a firewall gives. A proxy gives it as a web page. */
  bareRefusal?: "page" | "other";
  /** The error is about what the request holds: its parameters, its media type or its size. */
  refusesInput?: boolean;
  /** The reply says when to ask again. */
  hasRetryAfter?: boolean;
  heldBack?: HeldBack;
  failure?: FailureCause;
  /** The schemes that `WWW-Authenticate` names. */
  challenges?: string[];
  /** Where a redirect leads, as an interface's address: without the path of the operation. */
  redirectedTo?: string;
  /** That address holds a credential, which is masked, so the address can be shown but not called. */
  redirectHoldsSecret?: boolean;
}

/** Where a fetched card came from. Its agent may answer there too. */
export interface CardAddresses {
  cardUrl?: string;
  /** What the user gave. */
  address?: string;
  /** The agent's name in that card. */
  name?: string;
}

export interface InterfaceSearch {
  tried: Target[];
  /** The one that answered. It has an observation of its own. */
  found?: Target;
}

export interface Observation {
  target: Target;
  /** Capabilities are probed only when the interface answers. */
  calls: { reachable: Call } & Partial<Record<Probe, Call>>;
  /** The `reachable` call again without the user's credentials and special headers, if there are any. */
  anonymousCall?: Call;
  /** What the extended-card call gave without credentials, and with them. */
  anonymousCard?: JsonObject;
  signedInCard?: JsonObject;
  /** The first call again in the other protocol version, which some clients speak whatever the card says. */
  otherVersion?: { target: Target; call: Call };
  /** The name of another agent, if the card on the interface's host gives this address to that agent. */
  otherAgent?: string;
  /** Made when the interface fails or redirects. */
  search?: InterfaceSearch;
}

export interface Sent extends ReplyFacts {
  target: Target;
  call: Call;
  isStream: boolean;
  /** The message answers a question of an earlier task. */
  continuesTask?: boolean;
  /** A read-only call without the user's credentials and special headers, if there are any. */
  anonymousCall?: Call;
  /** The same message without streaming or in the other version, when this call was refused and that call was answered. */
  alternative?: Sent;
  /** The longest time for which no byte of the reply came. */
  silenceMs?: number;
  /** How long the whole reply took, which is how long a plain call would have been silent. */
  durationMs?: number;
  /** The finished task, asked for again. A plain call gets the task in that form. */
  readBack?: Pick<ReplyFacts, "answerIn" | "answerTraits"> & { call: Call };
  /** The last call that polled the task. */
  lastPoll?: Call;
  /** How many seconds the agent was given. */
  timeout?: number;
}

/** An address at which a card tells clients to get a token, or to learn how. */
export interface AuthEndpoint {
  url: string;
  kind: "token" | "openIdConfiguration";
}

export interface AuthEndpointReply extends AuthEndpoint {
  status?: number;
  /** Whether the body is a JSON object with an `issuer`. */
  namesIssuer?: boolean;
  /** Whether it names a `token_endpoint` or an `authorization_endpoint`. */
  namesEndpoint?: boolean;
  /** The token address that it names, if that is on the same origin. */
  tokenEndpoint?: AuthEndpointReply;
  failure?: { cause: FailureCause; message: string };
}

export interface LiveEvidence {
  authEndpoints?: AuthEndpointReply[];
  observations: Observation[];
  /** The public card's skills, extensions and endpoints when the calls were made. */
  offer: string[];
}

/** These show that nobody can call the address. The other causes may lie with Cardlens's own limits, or its place in the network. */
export const PROVES_FAILURE: FailureCause[] = [
  "unknown-host",
  "connection-refused",
  "certificate",
  "not-tls",
  "wrong-protocol",
  "too-many-redirects",
];
