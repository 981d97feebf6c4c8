import { Place } from "../json/place.ts";
import { MAX_FINDINGS } from "../limits.ts";
import type { Report } from "../report.ts";
import { plural } from "../words.ts";
import type { Fix } from "./fixes.ts";
import { textsOf } from "./losses.ts";

export interface Note {
  /** `guessed`: a suggested fix. `dropped`: the card no longer says something that it said. `todo`: a person has to act. */
  kind: "changed" | "guessed" | "dropped" | "todo";
  message: string;
}

export const NOTE_HEADINGS: Record<Note["kind"], string> = {
  changed: "Changes",
  guessed: "Guesses to check",
  dropped: "Dropped",
  todo: "Needs a person",
};

export interface RepairResult {
  text: string;
  notes: Note[];
  /** The check of the new text. */
  result: Report;
  /** How many fixes of each kind were applied. */
  applied: { safe: number; suggested: number };
  /** False when a change was refused because it would alter who gets in, or pass a limit. */
  isComplete: boolean;
}

/** Each note once. Changes past the limit on findings are counted; what was dropped is always listed in full. */
export function condensed(notes: Note[]): Note[] {
  const unique = [...new Map(notes.map((note) => [note.message, note])).values()];
  let changes = 0;
  const listed = unique.filter(({ kind }) => kind !== "changed" || ++changes <= MAX_FINDINGS);
  if (changes > MAX_FINDINGS)
    listed.push({ kind: "changed", message: `And ${plural(changes - MAX_FINDINGS, "more change")}.` });
  return listed;
}

/** A fix that was applied, and where its problem was. */
export interface Applied {
  fix: Fix;
  at?: Place;
  isGuess?: boolean;
}

/** One note for each fix, with the old text of whatever it drops or replaces. */
export function notesOn(batch: Applied[], json: string): Note[] {
  const texts = textsOf(
    json,
    batch.flatMap(({ fix }) => [...(fix.lost ?? []), ...replacedBy(fix)]),
  );
  return batch.map(({ fix, at, isGuess }): Note => {
    const where = at && !fix.title.includes(at.label) ? `${at.label}: ` : "";
    const replaced = replacedBy(fix).map((place) => `It was ${texts.get(place)}.`);
    const drops = describeDrops(fix, texts);
    return {
      kind: drops ? "dropped" : isGuess ? "guessed" : "changed",
      message: [`${where}${fix.title}.`, ...replaced, drops].join(" ").trim(),
    };
  });
}

export function describeDrops({ lost = [], drops = "", title }: Fix, texts: Map<Place, string>): string {
  if (lost.length === 1 && title === `Remove ${lost[0]!.label}`) return `Its value was ${texts.get(lost[0]!)}.`;
  const values = lost.map((place) => `${place.label} (${texts.get(place)})`);
  return [drops, values.length > 0 ? `That drops ${values.join(", ")}.` : ""].join(" ").trim();
}

function replacedBy(fix: Fix): Place[] {
  const changes = "changes" in fix ? fix.changes : [];
  return changes
    .filter(({ kind, at }) => kind === "set" && at.exists && typeof at.value !== "object")
    .map(({ at }) => at);
}
