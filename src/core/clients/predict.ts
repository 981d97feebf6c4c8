// What each official client will do with a card. No SDK runs here: each client's file describes it.
import { type Card, readCard } from "../card/card.ts";
import { detectLayout } from "../card/layout.ts";
import type { PlaceSet } from "../json/place-set.ts";
import { reportedPointer } from "../json/place.ts";
import { isAtOrUnder, type JsonObject, pointerStep } from "../json/value.ts";
import type { ClientPrediction, Finding, Reason } from "../report.ts";
import { type Client, MOST_DROPS, type Remark } from "./client.ts";
import { CLIENTS } from "./index.ts";
import { fieldsLostIn } from "./lost-fields.ts";
import { securitySeenIn } from "./security.ts";
import { whyUnreachable } from "./unreachable.ts";

/** `unreachable` holds the interfaces, or their addresses, to which no call can succeed. */
export function predictClients(judged: Card | undefined, unreachable: PlaceSet): ClientPrediction[] {
  const card = judged && unpinned(judged);
  return CLIENTS.map((client) => (card ? predict(client, card, unreachable) : refused(client, noCard())));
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

function predict(client: Client, card: Card, unreachable: PlaceSet): ClientPrediction {
  const reading = client.read(card);
  const { chosen, obstacle } = reading.choose();
  // In a card of the other layout, the missing endpoint says more than whatever else the parser trips on.
  if (obstacle && card.version !== client.reads && !card.isHybrid) return refused(client, reasonOf(obstacle));
  const refusal = reading.refusal();
  if (refusal) return refused(client, reasonOf(refusal));
  if (obstacle) return refused(client, reasonOf(obstacle));

  const failure = whyUnreachable(card, chosen, unreachable) ?? reading.versionClash?.(chosen);
  const url = chosen.url.text;
  const security = securitySeenIn(card, reading);
  const drops = security.drops.concat(reading.misreadings?.() ?? [], fieldsLostIn(card, reading, security.drops));
  return {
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
    reasons: failure ? [reasonOf(failure)] : [],
    drops: drops.sort(gravestFirst).slice(0, MOST_DROPS).map(reasonOf),
  };
}

function refused({ id, name, release, basis }: Client, reason: Reason): ClientPrediction {
  return { client: id, name, release, basis, usable: false, reasons: [reason], drops: [] };
}

const gravityOf = ({ losesSecurity, isHarmless }: Remark): number => (losesSecurity ? 2 : isHarmless ? 0 : 1);
const gravestFirst = (a: Remark, b: Remark): number => gravityOf(b) - gravityOf(a);

function reasonOf({ message, at, remedy, sdkFault, losesSecurity, isHarmless }: Remark): Reason {
  const reason: Reason = { message };
  if (at) reason.pointer = reportedPointer(at);
  if (remedy) reason.remedy = remedy;
  if (sdkFault) reason.sdkFault = sdkFault;
  if (losesSecurity) reason.losesSecurity = true;
  if (isHarmless) reason.isHarmless = true;
  return reason;
}

/** Gives each reason and drop the index of the finding that causes it, where one is listed. */
export function linkToFindings({ reasons, drops }: ClientPrediction, findings: Finding[]): void {
  for (const reason of reasons.concat(drops)) {
    const finding = reason.pointer === undefined ? -1 : indexOfCause(reason.pointer, findings);
    if (finding >= 0) reason.finding = finding;
  }
}

function indexOfCause(pointer: string, findings: Finding[]): number {
  const exact = findings.findIndex((finding) => finding.pointer === pointer);
  if (exact >= 0) return exact;
  return findings.findIndex(
    (finding) =>
      finding.pointer !== "" &&
      finding.severity !== "hint" &&
      (isAtOrUnder(finding.pointer, pointer) || isAtOrUnder(pointer, finding.pointer) || misnames(finding, pointer)),
  );
}

/** A misnamed field is reported at its own key, beside the place where the client looks. */
function misnames({ pointer: key, field }: Finding, pointer: string): boolean {
  return field !== undefined && pointer === key.slice(0, key.lastIndexOf("/")) + pointerStep(field.name);
}
