// After an edit, a choice follows the skill, interface or other list entry that it was made for.
import type { Place } from "../../json/place.ts";
import { canonicalText, pointerStep, pointerSteps } from "../../json/value.ts";
import { type Choices, pointerIn } from "./choices.ts";

/** What shows that two entries are the same one, the surest first. */
const IDENTITIES: ((entry: Place) => string | undefined)[] = [
  ({ value }) => canonicalText(value),
  ...["id", "name", "url", "uri", "description"].map((name) => (entry: Place) => entry.field(name).text),
];

/** A choice is dropped when its entry is gone, or cannot be told from another. */
export function moveChoices(choices: Choices, from: Place, to: Place): Choices {
  const matches = new Map<string, Map<string, Place>>();
  function matchesIn(earlier: Place, later: Place): Map<string, Place> {
    if (!matches.has(earlier.pointer)) matches.set(earlier.pointer, matchEntries(earlier, later));
    return matches.get(earlier.pointer)!;
  }

  function movedPointer(pointer: string): string | undefined {
    let [earlier, later, moved] = [from, to, ""];
    for (const step of pointerSteps(pointer)) {
      const isEntry = Array.isArray(earlier.value) || (/^\d+$/.test(step) && !earlier.at(step).exists);
      // An answer may start a list that neither card has.
      const isFirstOfNone = step === "0" && earlier.items(1).length + later.items(1).length === 0;
      const next = isEntry && !isFirstOfNone ? matchesIn(earlier, later).get(step) : later.at(step);
      if (!next) return undefined;
      [earlier, later, moved] = [earlier.at(isEntry ? Number(step) : step), next, moved + pointerStep(next.key)];
    }
    return moved;
  }

  return Object.fromEntries(
    Object.entries(choices).flatMap(([key, choice]) => {
      const pointer = pointerIn(key);
      const moved = movedPointer(pointer);
      return moved === undefined ? [] : [[moved + key.slice(pointer.length), choice]];
    }),
  );
}

/** The later entry for each earlier index. Entries that are alike in every way match in order, if none was added or removed. */
function matchEntries(earlier: Place, later: Place): Map<string, Place> {
  const matched = new Map<string, Place>();
  const [olds, news] = [new Set(earlier.items()), new Set(later.items())];
  for (const [rank, identityOf] of IDENTITIES.entries()) {
    const candidates = groupedBy(news, identityOf);
    for (const [identity, entries] of groupedBy(olds, identityOf)) {
      const alike = candidates.get(identity) ?? [];
      if (alike.length !== entries.length || (rank > 0 && alike.length > 1)) continue;
      for (const [index, entry] of entries.entries()) {
        matched.set(entry.name, alike[index]!);
        olds.delete(entry);
        news.delete(alike[index]!);
      }
    }
  }
  return matched;
}

function groupedBy(entries: Set<Place>, identityOf: (entry: Place) => string | undefined): Map<string, Place[]> {
  const groups = new Map<string, Place[]>();
  for (const entry of entries) {
    const identity = identityOf(entry);
    if (identity !== undefined) (groups.get(identity) ?? groups.set(identity, []).get(identity)!).push(entry);
  }
  return groups;
}
