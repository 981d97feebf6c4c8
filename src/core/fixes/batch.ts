// Picks fixes that can be applied in one pass over the text. The others wait for the next pass.
import { applyChanges } from "../json/changes.ts";
import { applyEdits } from "../json/edits.ts";
import { PlaceSet } from "../json/place-set.ts";
import type { Place } from "../json/place.ts";
import { changesOf, type Fix } from "./fix.ts";

interface WithFix {
  fix: Fix;
}

export function placesChangedBy(fix: Fix): Place[] {
  const places: Place[] = [];
  for (const change of changesOf(fix)) {
    places.push(change.at);
    if (change.kind === "rename") places.push(change.at.parent!.at(change.key));
  }
  return places;
}

export function independentOf<Item extends WithFix>(problems: Item[]): Item[] {
  const textual = problems.filter(({ fix }) => "edits" in fix);
  return textual.length > 0 ? withDisjointEdits(textual) : withDisjointChanges(problems);
}

function withDisjointEdits<Item extends WithFix>(problems: Item[]): Item[] {
  const editsOf = ({ fix }: WithFix): { start: number; end: number }[] => ("edits" in fix ? fix.edits : []);
  let reached = 0;
  return problems
    .toSorted((a, b) => editsOf(a)[0]!.start - editsOf(b)[0]!.start)
    .filter((problem) => {
      if (editsOf(problem)[0]!.start < reached) return false;
      reached = editsOf(problem).at(-1)!.end;
      return true;
    });
}

function withDisjointChanges<Item extends WithFix>(problems: Item[]): Item[] {
  const changed = new PlaceSet();
  const holdingChanges = new PlaceSet();
  const seen = new Set<Fix>();
  return problems.filter(({ fix }) => {
    // Several findings may share one large fix.
    if (seen.has(fix)) return false;
    seen.add(fix);
    const places = placesChangedBy(fix);
    if (places.some((place) => changed.covers(place) || holdingChanges.has(place))) return false;
    for (const place of places) {
      changed.add(place);
      holdingChanges.addHoldersOf(place);
    }
    return true;
  });
}

/** A batch holds edits or changes, never both. */
export function applyBatch(text: string, batch: WithFix[]): string {
  const edits = batch.flatMap(({ fix }) => ("edits" in fix ? fix.edits : []));
  const changes = batch.flatMap(({ fix }) => changesOf(fix));
  return edits.length > 0 ? applyEdits(text, edits) : applyChanges(text, changes);
}

export const applyFix = (text: string, fix: Fix): string => applyBatch(text, [{ fix }]);
