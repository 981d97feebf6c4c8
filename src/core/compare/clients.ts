// What the two checks say: which official clients can use each card, and whether it is valid.
import type { Card } from "../card/card.ts";
import { describeReason } from "../clients/describe.ts";
import { meetsRequirement } from "../clients/standing.ts";
import type { Place } from "../json/place.ts";
import type { ClientPrediction, Reason, Report } from "../report.ts";
import { plural, series } from "../words.ts";
import type { Difference } from "./change.ts";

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

export function clientChanges(
  old: Checked,
  next: Checked,
): { differences: Difference[]; lost: string[]; gained: string[] } {
  const pairs = next.report.clients.map((after, index) => {
    const before = old.report.clients[index]!;
    return { before, after, cause: causeOfLoss(before, after) };
  });
  const lost = pairs.filter(({ cause }) => cause);
  const gained = pairs.filter(({ before, after }) => after.usable && !before.usable);
  const namesOf = (group: typeof pairs): string => series(group.map(({ after }) => after.name));
  const endpointIn = ({ card }: Checked, client: ClientPrediction): Place =>
    card.root.atPointer(client.interface?.pointer ?? "");

  const byCause = new Map<string, typeof pairs>();
  for (const pair of lost) {
    const sentence = `${pair.after.usable ? "see how to sign in" : "use the card"}. ${describeReason(pair.cause!)}`;
    byCause.set(sentence, [...(byCause.get(sentence) ?? []), pair]);
  }
  const differences = [...byCause].map(([sentence, group]): Difference => {
    const { before, cause } = group[0]!;
    return {
      kind: "client-lost",
      before: endpointIn(old, before),
      after: next.card.root.atPointer(cause!.pointer ?? ""),
      describe: () => `${namesOf(group)} can no longer ${sentence}`,
    };
  });
  if (gained[0]) {
    differences.push({
      kind: "client-gained",
      before: old.card.root.at(-1),
      after: endpointIn(next, gained[0].after),
      describe: () => `${namesOf(gained)} can now use the card.`,
    });
  }
  return { differences, lost: lost.map(({ after }) => after.client), gained: gained.map(({ after }) => after.client) };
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
