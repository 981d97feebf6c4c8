import { type Advice, inWords, type Wording } from "../common/advice.ts";
import { MAX_FINDINGS } from "../common/limits.ts";
import { plural } from "../common/words.ts";
import { changesOf, type Fix } from "../fixes/fix.ts";
import { textsOf } from "../fixes/losses.ts";
import { Place } from "../json/place.ts";
import type { Report } from "../report/report.ts";
import type { RuleProblem } from "../rules/rule.ts";

export interface Note {
  /** What it is about: the id of a finding, the rule whose fix it describes, or a word such as `server-unchanged`. */
  id: string;
  /** `guessed`: a suggested fix. `dropped`: the card no longer says something that it said. `todo`: a person has to act. */
  kind: "changed" | "guessed" | "dropped" | "todo";
  message: string;
  /** For `client-lost`: the ids of the clients. */
  clients?: string[];
}

/** A note whose advice is not worded yet. */
export interface DraftNote extends Note {
  remedy?: Advice;
}

export const NOTE_HEADINGS: Record<Note["kind"], string> = {
  changed: "Changes",
  guessed: "Guesses to check",
  dropped: "Dropped",
  todo: "Needs a person",
};

export const changed = (id: string, message: string): Note => ({ id, kind: "changed", message });
export const dropped = (id: string, message: string): Note => ({ id, kind: "dropped", message });
export const todo = (id: string, message: string, remedy?: Advice): DraftNote => ({
  id,
  kind: "todo",
  message,
  remedy,
});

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

/** No line is printed twice. Changes past the limit on findings are counted; what was dropped is always listed in full. */
export function wordNotes(drafts: DraftNote[], wording?: Wording): Note[] {
  const notes = drafts.map(({ remedy, ...note }) => ({ ...note, message: inWords([note.message, remedy], wording)! }));
  const unique = [...new Map(notes.map((note) => [note.message, note])).values()];
  let changes = 0;
  const listed = unique.filter(({ kind }) => kind !== "changed" || ++changes <= MAX_FINDINGS);
  if (changes > MAX_FINDINGS)
    listed.push(changed("more-changes", `And ${plural(changes - MAX_FINDINGS, "more change")}.`));
  return listed;
}

/** A fix that was applied, and the problem that it mends. */
export interface Applied {
  problem: RuleProblem;
  fix: Fix;
  isGuess?: boolean;
}

/** One note for each fix, with the old text of whatever it drops or replaces. */
export function notesOn(batch: Applied[], json: string): Note[] {
  const texts = textsOf(
    json,
    batch.flatMap(({ fix }) => [...(fix.lost ?? []), ...replacedBy(fix)]),
  );
  return batch.map(({ problem: { rule, at }, fix, isGuess }): Note => {
    const where = at && !fix.title.includes(at.label) ? `${at.label}: ` : "";
    const replaced = replacedBy(fix).map((place) => `It was ${texts.get(place)}.`);
    const drops = describeDrops(fix, texts);
    return {
      id: rule.id,
      kind: drops ? "dropped" : isGuess ? "guessed" : "changed",
      message: [`${where}${fix.title}.`, ...replaced, drops].join(" ").trim(),
    };
  });
}

export function describeDrops(fix: Fix, texts: Map<Place, string>): string {
  const { lost = [], drops = "" } = fix;
  const [change, ...others] = changesOf(fix);
  const isRemoval = others.length === 0 && change?.kind === "remove" && change.at === lost[0];
  if (isRemoval) return `Its value was ${texts.get(lost[0]!)}.`;
  const values = lost.map((place) => `${place.label} (${texts.get(place)})`);
  return [drops, values.length > 0 ? `That drops ${values.join(", ")}.` : ""].join(" ").trim();
}

function replacedBy(fix: Fix): Place[] {
  return changesOf(fix)
    .filter(({ kind, at }) => kind === "set" && at.exists && typeof at.value !== "object")
    .map(({ at }) => at);
}
