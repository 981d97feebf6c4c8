// What the two checks say: which official clients can use each card, and whether it is valid.
import type { Card } from "../card/card.ts";
import { describeReason } from "../clients/describe.ts";
import { CLIENTS } from "../clients/index.ts";
import { predictClients } from "../clients/predict.ts";
import { meetsRequirement } from "../clients/standing.ts";
import { PlaceSet } from "../json/place-set.ts";
import type { Place } from "../json/place.ts";
import { once } from "../once.ts";
import { Repair } from "../repair/repair.ts";
import type { ClientPrediction, Reason, Report } from "../report.ts";
import { plural, series } from "../words.ts";
import type { ChangeKind, Difference } from "./change.ts";

export interface Checked {
  card: Card;
  report: Report;
}

/** The ways in that a client knows how to take. */
const waysInOf = ({ signIn }: ClientPrediction): number =>
  signIn?.requirements.filter((names) => names.length > 0 && names.every((name) => signIn.schemes.includes(name)))
    .length ?? 0;

/** Why a client that could use the old card cannot use the new one, or no longer sees how to sign in. */
function causeOfLoss(before: ClientPrediction, after: ClientPrediction): Reason | undefined {
  if (!before.usable) return undefined;
  if (!after.usable) return after.reasons[0];
  const isLockedOut = meetsRequirement(before) && waysInOf(before) > 0 && waysInOf(after) === 0;
  return isLockedOut ? after.drops.find(({ losesSecurity }) => losesSecurity) : undefined;
}

/**
 * The clients that the card's own safe fixes would lose. Such a client got by only because it overlooked a faulty part,
 * such as a misshapen requirement, so it never did what the card meant.
 */
function savedByFaults({ card, report: { counts, clients } }: Checked): Set<string> {
  if (counts.error + counts.warning === 0) return new Set();
  const repair = new Repair(card.json);
  repair.settle();
  const mended = predictClients(repair.current.card!, new PlaceSet());
  return new Set(clients.filter((each, index) => causeOfLoss(each, mended[index]!)).map(({ client }) => client));
}

interface Loss {
  kind: ChangeKind;
  before: ClientPrediction;
  cause: Reason;
  /** What follows the clients' names. */
  sentence: string;
}

function lossesBetween(old: Checked, next: Checked): Loss[] {
  const lucky = once(() => savedByFaults(old));
  return old.report.clients.flatMap((before, index): Loss[] => {
    const after = next.report.clients[index]!;
    const cause = causeOfLoss(before, after);
    if (!cause) return [];
    const loss = (kind: ChangeKind, opening: string): Loss[] => {
      const sentence = `${opening} no longer ${after.usable ? "see how to sign in" : "use the card"}. ${describeReason(cause)}`;
      return [{ kind, before, cause, sentence }];
    };
    if (after.usable && CLIENTS[index]!.leavesSignInToCaller)
      return loss("sign-in-unread", "can still call the agent, but code that reads its card can");
    if (lucky().has(before.client))
      return loss("fault-exposed", "got by only through a fault of the old card, and can");
    return loss("client-lost", "can");
  });
}

export function clientChanges(
  old: Checked,
  next: Checked,
): { differences: Difference[]; lost: string[]; gained: string[] } {
  const losses = lossesBetween(old, next);
  const gained = next.report.clients.filter(({ usable }, index) => usable && !old.report.clients[index]!.usable);
  const namesOf = (clients: ClientPrediction[]): string => series(clients.map(({ name }) => name));
  const endpointIn = ({ card }: Checked, client: ClientPrediction): Place =>
    card.root.atPointer(client.interface?.pointer ?? "");

  const bySentence = new Map<string, Loss[]>();
  for (const loss of losses) bySentence.set(loss.sentence, [...(bySentence.get(loss.sentence) ?? []), loss]);
  const differences = [...bySentence.values()].map((group): Difference => {
    const { kind, before, cause, sentence } = group[0]!;
    return {
      kind,
      before: endpointIn(old, before),
      after: next.card.root.atPointer(cause.pointer ?? ""),
      describe: () => `${namesOf(group.map((loss) => loss.before))} ${sentence}`,
    };
  });
  if (gained[0]) {
    differences.push({
      kind: "client-gained",
      before: old.card.root.at(-1),
      after: endpointIn(next, gained[0]),
      describe: () => `${namesOf(gained)} can now use the card.`,
    });
  }
  return {
    differences,
    lost: losses.filter(({ kind }) => kind !== "sign-in-unread").map(({ before }) => before.client),
    gained: gained.map(({ client }) => client),
  };
}

export function validityChanges(old: Checked, { card, report }: Checked): Difference[] {
  if (report.valid || !old.report.valid) return [];
  const { pointer, message } = report.findings[0]!;
  const describe = (): string =>
    `The old card was valid, and the new one has ${plural(report.counts.error, "error")}, for which registries and strict clients refuse it. ${message}`;
  return [
    { kind: "card-invalid", before: old.card.root.atPointer(pointer), after: card.root.atPointer(pointer), describe },
  ];
}
