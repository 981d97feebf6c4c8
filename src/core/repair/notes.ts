import type { Report } from "../report.ts";
import { MAX_FINDINGS } from "../limits.ts";
import { plural } from "../words.ts";

export interface Note {
  /** `dropped`: the card no longer says something that it said. `todo`: a person has to act. */
  kind: "changed" | "dropped" | "todo";
  message: string;
}

export const NOTE_HEADINGS: Record<Note["kind"], string> = {
  changed: "Changes",
  dropped: "Dropped",
  todo: "Needs a person",
};

export interface RepairResult {
  text: string;
  notes: Note[];
  /** The check of the new text. */
  result: Report;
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
