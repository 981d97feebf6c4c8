// Evidence for the rules' examples. Each builder gives that of a faultless agent, but for the differences passed in.
import type {
  Call,
  ClientLookup,
  Delivery,
  Found,
  Observation,
  Probe,
  Refetch,
  Sent,
  Signal,
  Target,
} from "../agent/evidence.ts";
import { WELL_KNOWN } from "../agent/http.ts";
import { offerOf } from "../agent/live/extended-card.ts";
import type { JsonObject } from "../json/value.ts";
import type { SignatureResult } from "../signatures/result.ts";
import { MINIMAL_CARDS } from "../spec/minimal-cards.ts";
import { CURRENT } from "../spec/versions.ts";
import type { Evidence } from "./evidence.ts";
import { exampleText } from "./samples.ts";

/** The origin of the minimal cards' endpoint. */
export const HOME = "https://tides.example.com";

// Signatures

export function verdict(result: SignatureResult): Evidence {
  return { verification: { verdicts: [result], requiresProof: result.key === "given" } };
}

export function verified(differences: Partial<SignatureResult> = {}): Evidence {
  const verifiers = [{ client: "js-1", name: "JS 1.x", accepts: true }];
  return verdict({ state: "verified", form: "spec", uncovered: [], verifiers, key: "given", ...differences });
}

// Delivery

type ReplyHeaders = Found["headers"];

const HEADERS = { "content-type": "application/json", "cache-control": "max-age=3600", etag: '"1"' };
const DELIVERY: Delivery = { allowsOtherOrigins: true, isProtected: false };

function foundWith({ requested = HOME + WELL_KNOWN, headers, ...differences }: Partial<Found>): Found {
  return {
    status: "found",
    address: `${HOME}/`,
    requested,
    url: requested,
    trail: [{ url: requested, ms: 20 }],
    zone: "public",
    headers: { ...HEADERS, ...headers },
    text: exampleText({}),
    delivery: DELIVERY,
    ...differences,
  };
}

export const fetched = (differences: Partial<Found> = {}): Evidence => ({ found: foundWith(differences) });

export const servedWith = (headers: ReplyHeaders): Evidence => fetched({ headers });

export const delivered = (differences: Partial<Delivery>): Evidence =>
  fetched({ delivery: { ...DELIVERY, ...differences } });

export const refetch = (status: number, headers?: ReplyHeaders): Refetch => ({
  status,
  headers: { ...HEADERS, ...headers },
});

/** A server that gives a 0.3 card to callers who name no version. */
export function servedByVersion(headers: ReplyHeaders, legacyCard: JsonObject = {}): Evidence {
  const unversioned = { ...refetch(200, headers), differingText: exampleText({ legacyCard }) };
  return fetched({ headers, delivery: { ...DELIVERY, unversioned } });
}

/** Two fetches, of which the earlier had these fields and headers. */
export function changedSince(card: JsonObject, headers?: ReplyHeaders): Evidence {
  return { ...fetched(), previous: foundWith({ text: exampleText({ card }), headers }) };
}

/** A card under a base path, and what the JS client finds when it is given that path. */
export function lookedUp(path: string, finds: ClientLookup["finds"]): Evidence {
  const address = HOME + path;
  const lookup: ClientLookup = {
    client: "JS",
    ids: ["js-1", "js-0.3"],
    url: new URL(`.${WELL_KNOWN}`, address).href,
    finds,
  };
  return fetched({ address, requested: address.replace(/\/$/, "") + WELL_KNOWN, lookups: [lookup] });
}

// Calls

const SUMMARIES = {
  result: "HTTP 200",
  "task-not-found": "error -32001",
  unsupported: "error -32004",
  "other-error": "error -32603",
  "sign-in": "HTTP 401",
  "not-a2a": "HTTP 404",
  "not-tried": "It timed out.",
} satisfies Partial<Record<Signal, string>>;

type SampleSignal = keyof typeof SUMMARIES;

const endpoint = (): Target => ({ url: `${HOME}/a2a`, binding: "JSONRPC", version: CURRENT });

function callWith(signal: SampleSignal): Call {
  return { request: `POST ${endpoint().url}`, reply: SUMMARIES[signal], summary: SUMMARIES[signal], signal };
}

/** A live check of the minimal card's endpoint. */
export function answering(
  signals: Partial<Record<Probe, SampleSignal>> = {},
  differences?: Partial<Observation>,
): Evidence {
  const probed = Object.fromEntries(Object.entries(signals).map(([probe, signal]) => [probe, callWith(signal)]));
  const observation = {
    target: endpoint(),
    calls: { reachable: callWith("task-not-found"), ...probed },
    ...differences,
  };
  return { live: { observations: [observation], offer: offerOf(MINIMAL_CARDS[CURRENT]) } };
}

/** A live check whose first call got this reply. */
export function answeringWith(signal: SampleSignal, details: Partial<Call>): Evidence {
  return answering({}, { calls: { reachable: { ...callWith(signal), ...details } } });
}

/** A live check that got an extended card with these fields. */
export function extending(kind: "anonymousCard" | "signedInCard", fields: JsonObject): Evidence {
  return answering(
    { extendedAgentCard: "result" },
    { anonymousCall: callWith("sign-in"), [kind]: { ...MINIMAL_CARDS[CURRENT], ...fields } },
  );
}

/** A test message to the minimal card's endpoint. */
export function replying(signal: SampleSignal, differences?: Partial<Sent>): Evidence {
  const answer = signal === "result" ? { text: "At noon.", artifacts: [] } : undefined;
  return { sent: { target: endpoint(), call: callWith(signal), isStream: false, answer, ...differences } };
}
