// From differences to changes: words, pointers and positions, with the secrets of either card masked.
import type { Card } from "../card/card.ts";
import { assertText } from "../check.ts";
import { Lines } from "../json/lines.ts";
import { locate } from "../json/locate.ts";
import { nearestExisting, type Place, reportedPointer } from "../json/place.ts";
import type { Range } from "../report.ts";
import { secretsIn } from "../secrets/detect.ts";
import { Mask } from "../secrets/mask.ts";
import { type CardChange, type Comparison, type Difference, KINDS } from "./change.ts";
import { checkSide, compare } from "./compare.ts";

/**
 * Says what going from one Agent Card to another does to its callers. It never touches the network.
 * Throws a `NotACardError` when either text is no card.
 */
export function diff(oldText: string, newText: string): Comparison {
  assertText(oldText);
  assertText(newText);
  const comparison = compare(checkSide(oldText, "old"), checkSide(newText, "new"));
  return { ...comparison, changes: worded(comparison.changes, [oldText, newText]) };
}

/** A change with its place in each text. What a card lacks is marked by the start of what would hold it. */
export interface PlacedChange extends CardChange {
  ranges: { before: Range; after: Range };
}

/** `secrets` are the user's own credentials. */
export function placedDiff(oldText: string, newText: string, secrets: string[] = []): Comparison<PlacedChange> {
  const [old, next] = [checkSide(oldText, "old"), checkSide(newText, "new")];
  const comparison = compare(old, next);
  const { changes } = comparison;
  const befores = rangesOf(
    oldText,
    old.card,
    changes.map(({ before }) => before),
  );
  const afters = rangesOf(
    newText,
    next.card,
    changes.map(({ after }) => after),
  );
  const placed = worded(changes, [oldText, newText], secrets).map((change, index) => ({
    ...change,
    ranges: { before: befores[index]!, after: afters[index]! },
  }));
  return { ...comparison, changes: placed };
}

function worded(differences: Difference[], texts: string[], secrets: string[] = []): CardChange[] {
  if (differences.length === 0) return [];
  const mask = new Mask(texts.flatMap(secretsIn).concat(secrets));
  return differences.map(({ kind, before, after, describe }) => ({
    kind,
    impact: KINDS[kind],
    message: mask.text(describe()),
    ...(before.exists && { before: mask.text(reportedPointer(before)) }),
    ...(after.exists && { after: mask.text(reportedPointer(after)) }),
  }));
}

function rangesOf(text: string, { json }: Card, places: Place[]): Range[] {
  const lines = new Lines(text);
  const locations = locate(
    json,
    places.map((place) => nearestExisting(place).path),
  );
  return locations.map(({ key, value }, index) => {
    const { exists, parent } = places[index]!;
    const head = key ?? { start: value.start, end: value.start + 1 };
    return lines.rangeOf(exists && parent ? { start: head.start, end: value.end } : head);
  });
}
