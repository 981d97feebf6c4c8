// What each official client will do with a card. No SDK runs here: each client's file describes it.
import type { Found } from "../agent/evidence.ts";
import { isCardAddress, WELL_KNOWN } from "../agent/http.ts";
import { type Card, readCard } from "../card/card.ts";
import { detectLayout } from "../card/layout.ts";
import type { PlaceSet } from "../json/place-set.ts";
import { reportedPointer } from "../json/place.ts";
import type { JsonObject } from "../json/value.ts";
import { CURRENT, LEGACY, type SpecVersion } from "../spec/versions.ts";
import { whyUnreachable } from "./call-failures.ts";
import { type Candidate, type ClientModel, MOST_DROPS, type PlacedReason, type Reading } from "./client.ts";
import { CLIENTS } from "./index.ts";
import { fieldsLostIn } from "./lost-fields.ts";
import { addressToGive } from "./lookups.ts";
import type { ClientPrediction, Reason } from "./prediction.ts";
import { securitySeenIn } from "./security.ts";
import { Seen } from "./seen.ts";
import { type ServerKnowledge, versionRemedy } from "./version-remedy.ts";

/** `unreachable` holds the addresses that, as they are written, no call can reach. */
export function predictClients(
  judged: Card | undefined,
  unreachable: PlaceSet,
  server: ServerKnowledge = {},
): ClientPrediction[] {
  const card = judged && unpinned(judged);
  return CLIENTS.map((client) => (card ? predict(client, card, unreachable, server) : refused(client, noCard())));
}

const noCard = (): Reason => ({
  message: "It cannot read the text as a card.",
  remedy: "Serve one card, as plain JSON.",
  pointer: "",
});

/** Clients know nothing of a pinned version. */
function unpinned(card: Card): Card {
  const value = card.root.value as JsonObject;
  return !card.pinned || detectLayout(value) === card.layout
    ? card
    : readCard(card.json, value, card.shadowed, { origin: card.origin, hasBom: card.hasBom });
}

function predict(client: ClientModel, card: Card, unreachable: PlaceSet, server: ServerKnowledge): ClientPrediction {
  const { weighing } = server;
  const advised = (reason: PlacedReason): Reason => {
    const cure = reason.needs && versionRemedy(reason.needs, client, card, server);
    return reasonOf(
      cure ? { message: reason.message, at: reason.at, remedy: cure.remedy, remedyCode: cure.code } : reason,
    );
  };
  const reading = client.read(card);
  const { chosen, obstacle } = reading.choose();
  // In a card of the other layout, the missing endpoint says more than whatever else the parser trips on.
  if (obstacle && card.version !== client.reads && !card.isHybrid) return refused(client, advised(obstacle));
  const parseFailure = reading.parse();
  if (parseFailure) return refused(client, reasonOf(parseFailure));
  if (obstacle) return refused(client, advised(obstacle));

  const seen = weighing && new Seen(client, chosen, reading.speaks?.(chosen) ?? client.reads, weighing);
  const failure = whyCallsFail(reading, chosen, unreachable, seen);
  const url = chosen.url.text;
  const security = securitySeenIn(card, reading);
  const drops = security.drops.concat(reading.misreadings?.() ?? [], fieldsLostIn(card, reading, security.drops));
  const prediction: ClientPrediction = {
    client: client.id,
    name: client.name,
    release: client.release,
    basis: client.basis,
    usable: !failure,
    interface: {
      pointer: reportedPointer(chosen.place),
      url: url && (reading.normalise?.(url) ?? url),
      binding: chosen.bindingName!.toUpperCase(),
    },
    signIn: security.seen,
    reasons: failure ? [advised(failure)] : [],
    drops: drops.sort(gravestFirst).slice(0, MOST_DROPS).map(reasonOf),
  };
  const olderRelease = failure ? undefined : reading.olderRelease?.();
  if (olderRelease) prediction.olderRelease = olderRelease;
  return prediction;
}

/** What was seen overrules what the card leads one to expect, in both directions. */
function whyCallsFail(
  reading: Reading,
  chosen: Candidate,
  unreachable: PlaceSet,
  seen?: Seen,
): PlacedReason | undefined {
  const proof = seen?.endpoint?.outcome === "confirmed" ? seen.endpoint : undefined;
  // Only JSON-RPC posts to the address as it is written. In HTTP+JSON, clients build each path in their own way.
  const misaddressed = proof?.target.binding === "JSONRPC" ? undefined : whyUnreachable(chosen, unreachable);
  return misaddressed ?? (proof ? undefined : reading.versionClash?.(chosen)) ?? seen?.refusal ?? seen?.unanswered;
}

function refused({ id, name, release, basis }: ClientModel, reason: Reason): ClientPrediction {
  return { client: id, name, release, basis, usable: false, reasons: [reason], drops: [] };
}

const gravityOf = ({ losesSecurity, isHarmless }: PlacedReason): number => (losesSecurity ? 2 : isHarmless ? 0 : 1);
const gravestFirst = (a: PlacedReason, b: PlacedReason): number => gravityOf(b) - gravityOf(a);

function reasonOf({ message, at, remedy, remedyCode, sdkFault, losesSecurity, isHarmless }: PlacedReason): Reason {
  const reason: Reason = { message };
  if (at) reason.pointer = reportedPointer(at);
  if (remedy) reason.remedy = remedy;
  if (remedyCode) reason.remedyCode = remedyCode;
  if (sdkFault) reason.sdkFault = sdkFault;
  if (losesSecurity) reason.losesSecurity = true;
  if (isHarmless) reason.isHarmless = true;
  return reason;
}

/** Tells each client's callers which address leads it to the card, and refuses a client that none does. */
export function withAddresses(predictions: ClientPrediction[], found: Found): ClientPrediction[] {
  return predictions.map((prediction, index) => {
    const client = CLIENTS[index]!;
    const cardUrl = client.ignoresRedirects ? found.url : found.requested;
    const address = addressToGive(client, cardUrl);
    // Whoever names the card's own address has it from somewhere, and may hand it to the client.
    const isNamed = isCardAddress(new URL(found.address));
    if (!address && !isNamed && prediction.usable)
      return refused(client, {
        message: "No address leads it to where the card is served.",
        remedy: `Serve the card at \`${WELL_KNOWN}\`, with no redirect.`,
      });
    const isObvious =
      new URL(cardUrl).pathname === WELL_KNOWN && (isNamed || client.cardAddress(found.address) === cardUrl);
    return address && !isObvious ? { ...prediction, address } : prediction;
  });
}

/** Whether any client that is written for each version can use the card. */
export function readableBy(predictions: ClientPrediction[]): Record<SpecVersion, boolean> {
  const usable = new Set(predictions.filter((each) => each.usable).map(({ client }) => client));
  const isServed = (version: SpecVersion): boolean =>
    CLIENTS.some(({ id, reads }) => reads === version && usable.has(id));
  return { [CURRENT]: isServed(CURRENT), [LEGACY]: isServed(LEGACY) };
}

/** A prediction for the card that a server gives without `A2A-Version`. Pointers into that other text are left out. */
export function onOtherCard(prediction: ClientPrediction): ClientPrediction {
  const unplaced = ({ pointer: _pointer, finding: _finding, ...reason }: Reason): Reason => ({
    ...reason,
    message: `Without A2A-Version it gets another card. ${reason.message}`,
  });
  return {
    ...prediction,
    card: "unversioned",
    reasons: prediction.reasons.map(unplaced),
    drops: prediction.drops.map(unplaced),
  };
}

/** For a client that sends no `A2A-Version`, when the server then refuses the card. */
export function withoutCard({ client, name, release, basis }: ClientPrediction, status: number): ClientPrediction {
  const reason = {
    message: `It asks for the card without A2A-Version, and the server answers ${status}.`,
    remedy: "Serve the card also to callers that send no version.",
  };
  return { client, name, release, basis, usable: false, reasons: [reason], drops: [] };
}
