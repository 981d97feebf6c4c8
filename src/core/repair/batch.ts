// Picks fixes that can be applied in one pass over the text. The others wait for the next pass.
import type { Place } from "../json/place.ts";
import type { Fix } from "./fixes.ts";
import type { RuleProblem } from "../rules/rule.ts";
import { applyChanges } from "../json/changes.ts";
import { applyEdits } from "../json/edits.ts";

export type Fixable = RuleProblem & { fix: Fix };

export function footprintOf(fix: Fix): Place[] {
  if ("edits" in fix) return [];
  return fix.changes.flatMap((change) =>
    change.kind === "rename" ? [change.at, change.at.parent!.at(change.key)] : change.at,
  );
}

export function independentOf(problems: Fixable[]): Fixable[] {
  const textual = problems.filter(({ fix }) => "edits" in fix);
  return textual.length > 0 ? apartInText(textual) : apartInCard(problems);
}

function apartInText(problems: Fixable[]): Fixable[] {
  const editsOf = ({ fix }: Fixable): { start: number; end: number }[] => ("edits" in fix ? fix.edits : []);
  let reached = 0;
  return problems
    .toSorted((a, b) => editsOf(a)[0]!.start - editsOf(b)[0]!.start)
    .filter((problem) => {
      if (editsOf(problem)[0]!.start < reached) return false;
      reached = editsOf(problem).at(-1)!.end;
      return true;
    });
}

function apartInCard(problems: Fixable[]): Fixable[] {
  const changed = new Set<string>();
  const holdingChanges = new Set<string>();
  const seen = new Set<Fix>();
  return problems.filter(({ fix }) => {
    // Several findings may share one large fix.
    if (seen.has(fix)) return false;
    seen.add(fix);
    const places = footprintOf(fix);
    if (places.some((place) => place.isWithin(changed) || holdingChanges.has(place.pointer))) return false;
    for (const place of places) {
      changed.add(place.pointer);
      for (let holder = place.parent; holder; holder = holder.parent) holdingChanges.add(holder.pointer);
    }
    return true;
  });
}

/** A batch holds edits or changes, never both. */
export function applyBatch(text: string, batch: Fixable[]): string {
  const edits = batch.flatMap(({ fix }) => ("edits" in fix ? fix.edits : []));
  const changes = batch.flatMap(({ fix }) => ("changes" in fix ? fix.changes : []));
  return edits.length > 0 ? applyEdits(text, edits) : applyChanges(text, changes);
}
