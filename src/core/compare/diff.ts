// Gives each difference its message, pointers and positions, with the secrets of both cards masked.
import { type CardInput, textOfCard } from "../json/card-input.ts";
import { Lines, type Range } from "../json/lines.ts";
import { locate } from "../json/locate.ts";
import { nearestExisting, type Place, reportedPointer } from "../json/place.ts";
import { assertPolicy } from "../settings/config.ts";
import type { Policy, Settings } from "../settings/settings.ts";
import { type CardChange, type Comparison, type Difference, missingEntryIn, KINDS } from "./change.ts";
import { compare } from "./compare.ts";
import { checkSide, type FetchEvidence, type Side } from "./side.ts";

/**
 * Says what going from one Agent Card to another does to its callers. It never touches the network.
 * Of the settings it takes `harmlessFields`, and `require` for the frameworks' clients.
 * Throws a `NotACardError` when either text is no card.
 */
export function diff(oldCard: CardInput, newCard: CardInput, policy: Policy = {}): Comparison {
  const [oldText, newText] = [textOfCard(oldCard), textOfCard(newCard)];
  assertPolicy(policy);
  const [old, next] = [checkSide(oldText, "old"), checkSide(newText, "new")];
  const comparison = compare(old, next, policy);
  return { ...comparison, changes: toChanges(comparison.changes, old, next) };
}

/** A change with its range in each text. Where a card lacks the value, the range is the start of its parent. */
export interface PlacedChange extends CardChange {
  ranges: { before: Range; after: Range };
}

export function placedDiff(
  oldText: string,
  newText: string,
  served: [old?: FetchEvidence, next?: FetchEvidence] = [],
  { wording, ...policy }: Pick<Settings, "wording" | "harmlessFields" | "require"> = {},
): Comparison<PlacedChange> {
  const old = checkSide(oldText, "old", served[0], wording);
  const next = checkSide(newText, "new", served[1], wording);
  const comparison = compare(old, next, policy);
  // The text of the card served without `A2A-Version` is not shown, so its changes point at the main card's root.
  const inText = (place: Place, { isUnversioned }: Difference, side: Side): Place =>
    isUnversioned && side.unversioned ? missingEntryIn(side.card.root) : place;
  const changes = comparison.changes.map((change) => ({
    ...change,
    before: inText(change.before, change, old),
    after: inText(change.after, change, next),
  }));
  const [befores, afters] = [rangesOf(oldText, old, changes, "before"), rangesOf(newText, next, changes, "after")];
  const placed = toChanges(changes, old, next).map((change, index) => ({
    ...change,
    ranges: { before: befores[index]!, after: afters[index]! },
  }));
  return { ...comparison, changes: placed };
}

function toChanges(differences: Difference[], old: Side, next: Side): CardChange[] {
  const masks = [old, next, old.unversioned, next.unversioned].flatMap((side) => side?.mask ?? []);
  const shown = (text: string): string => masks.reduce((rest, mask) => mask.text(rest), text);
  return differences.map(({ kind, before, after, describe, isUnversioned }) => ({
    kind,
    impact: KINDS[kind],
    message: (isUnversioned ? "Without A2A-Version: " : "") + shown(describe(shown)),
    ...(before.exists && { before: shown(reportedPointer(before)) }),
    ...(after.exists && { after: shown(reportedPointer(after)) }),
  }));
}

function rangesOf(text: string, { card }: Side, changes: Difference[], side: "before" | "after"): Range[] {
  const places = changes.map((change) => change[side]);
  const lines = new Lines(text);
  return locate(card.json, places.map(nearestExisting)).map(({ key, value }, index) => {
    const { exists, parent } = places[index]!;
    const head = key ?? { start: value.start, end: value.start + 1 };
    return lines.rangeOf(exists && parent ? { start: head.start, end: value.end } : head);
  });
}
