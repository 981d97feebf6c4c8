// The inspections, whether the relay runs them, the command or the page itself.
import type {
  AuthEndpoint,
  AuthEndpointReply,
  CardAddresses,
  Discovery,
  Observation,
  Sent,
  Target,
} from "../core/agent/evidence.ts";
import type { Answer } from "../core/agent/message/answer.ts";
import type { Json } from "../core/json/value.ts";
import type { KeySet } from "../core/signatures/verify.ts";
import { InputError, parseAddress } from "./address.ts";
import { observeDelivery } from "./delivery/observe.ts";
import { discover } from "./discover.ts";
import { discoveryWithoutEchoes, keySetWithoutEchoes } from "./echoes.ts";
import { readRequest, REQUESTS, sessionOptionsIn } from "./job-requests.ts";
import { fetchKeySet } from "./key-sets.ts";
import { withAgentLookedFor } from "./live/agent-without-card.ts";
import { lookAtAuthEndpoint } from "./live/auth-endpoint.ts";
import { probe } from "./live/probe.ts";
import { probeAndSearch } from "./live/search.ts";
import { type MessageRequest, send } from "./message/send.ts";
import { describeBody, resemblesCard } from "./resemblance.ts";
import { Session, type SessionOptions } from "./session.ts";
import { requestToken, type TokenRequest, type TokenResult } from "./token.ts";

export interface JobRequest {
  /** What the user typed. The credentials are for its origin. */
  address?: string;
  headers?: string[];
  /** API keys that travel in the query. */
  query?: Record<string, string>;
  /** Other origins that get the credentials too. */
  allowOrigins?: string[];
  /** Those of the headers that the card asks for as API keys. They are credentials whatever they look like. */
  keyNames?: string[];
  /** The card came from a public host, so what it names must be public too. */
  publicOnly?: boolean;
}

export interface Jobs {
  /** With `looksForAgent`, an address that serves no card is asked whether an agent answers there. */
  fetch: { request: JobRequest & { address: string; looksForAgent?: boolean }; result: Discovery };
  live: { request: JobRequest & { targets: Target[]; search?: CardAddresses }; result: Observation[] };
  token: { request: JobRequest & TokenRequest; result: TokenResult };
  authEndpoints: { request: JobRequest & { endpoints: AuthEndpoint[] }; result: AuthEndpointReply[] };
  keys: { request: JobRequest & { addresses: string[] }; result: KeySet[] };
  send: { request: JobRequest & MessageRequest; result: Sent };
}

export type JobName = keyof Jobs;

/** One line of the relay's reply. */
export type JobEvent<Result> = { step: string } | { answer: Answer } | { result: Result } | { error: string };

export type JobContext = Omit<SessionOptions, "credentials">;

/** Reads its request at once, and returns the work. */
type Job<Result> = (request: Json, session: Session) => () => Promise<Result>;

const JOBS: { [Name in JobName]: Job<Jobs[Name]["result"]> } = {
  fetch(request, session) {
    const { address: typed, looksForAgent } = readRequest(REQUESTS.fetch, request);
    const address = parseAddress(typed);
    return async () => {
      const search = await observeDelivery(session, await discover(session, address));
      const discovery = looksForAgent && search.status !== "found" ? await withAgentLookedFor(session, search) : search;
      const allowed = session.isPublic ? withheldUnlessCard(discovery) : discovery;
      return discoveryWithoutEchoes(allowed, session);
    };
  },
  live(request, session) {
    const { targets, search } = readRequest(REQUESTS.live, request);
    if (search) return () => probeAndSearch(session, targets, search);
    return () => Promise.all(targets.map((target) => probe(session, target)));
  },
  token(request, session) {
    if (session.isPublic)
      throw new InputError("A public Cardlens takes no client secrets. Run it on your own machine for that.");
    const tokenRequest = readRequest(REQUESTS.token, request);
    return () => requestToken(session, tokenRequest);
  },
  authEndpoints(request, session) {
    const { endpoints } = readRequest(REQUESTS.authEndpoints, request);
    return () => Promise.all(endpoints.map((endpoint) => lookAtAuthEndpoint(session, endpoint)));
  },
  keys(request, session) {
    const { addresses } = readRequest(REQUESTS.keys, request);
    return () =>
      Promise.all(addresses.map(async (jku) => keySetWithoutEchoes(await fetchKeySet(session, jku), session)));
  },
  send(request, session) {
    if (session.isPublic)
      throw new InputError("A public Cardlens sends no messages. Run it on your own machine for that.");
    const message = readRequest(REQUESTS.send, request);
    return () => send(session, message);
  },
};

export const JOB_NAMES = Object.keys(JOBS) as JobName[];

/** The request may be any JSON. A bad one throws an `InputError` before anything is sent. */
export function prepareJob<Name extends JobName>(
  name: Name,
  request: Jobs[Name]["request"] | Json,
  context: JobContext,
): () => Promise<Jobs[Name]["result"]> {
  return JOBS[name](request as Json, sessionFor(request as Json, context));
}

export function sessionFor(request: Json, context: JobContext): Session {
  const { publicOnly, credentials, addressSecrets = [] } = sessionOptionsIn(request);
  if (credentials?.headers.cookie !== undefined && (context.isPublic || context.transport.isBrowser)) {
    throw new InputError("The header Cookie cannot be set here. Run Cardlens on your own machine for that.");
  }
  const reach = publicOnly ? "public" : context.reach;
  return new Session({
    ...context,
    reach,
    credentials,
    otherSecrets: addressSecrets.concat(context.otherSecrets ?? []),
  });
}

function withheldUnlessCard(discovery: Discovery): Discovery {
  if (discovery.status !== "found" || resemblesCard(discovery.text ?? "")) return discovery;
  const { address, trail, url, text } = discovery;
  return {
    status: "unreachable",
    address,
    trail,
    message: `${url} answered with ${describeBody(text)} and not a card.`,
  };
}
