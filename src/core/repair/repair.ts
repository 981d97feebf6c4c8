// A card on its way through several passes of changes, and the account of them.
import type { ReadOptions } from "../card/card.ts";
import { VOIDS_SIGNATURE } from "../card/signature-header.ts";
import { conclude, type Examination, examine } from "../check.ts";
import { predictClients } from "../clients/predict.ts";
import { CLIENTS } from "../clients/table.ts";
import { MAX_CARD_SIZE } from "../limits.ts";
import { type CheckResult, reportOf } from "../report.ts";
import type { RuleProblem } from "../rules/rule.ts";
import { applyBatch, type Fixable, footprintOf, independentOf } from "./batch.ts";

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
  result: CheckResult;
}

/** Far more than any card needs. It bounds the work should two fixes ever undo each other. */
const MOST_PASSES = 40;

const errorsOf = ({ problems }: Examination): RuleProblem[] =>
  problems.filter((problem) => problem.severity === "error");
const isFixable = (problem: RuleProblem): problem is Fixable => problem.fix !== undefined;

export class Repair {
  current: Examination;
  private readonly notes: Note[] = [];
  private firstCard: Examination["card"];

  constructor(
    text: string,
    private readonly options: ReadOptions = {},
  ) {
    this.current = examine(text, options);
    this.firstCard = this.current.card;
  }

  examine(text: string): Examination {
    return examine(text, this.options);
  }

  note(kind: Note["kind"], message: string): void {
    this.notes.push({ kind, message });
  }

  /** Takes a new text, unless that has outgrown the limits. */
  moveTo(next: Examination): boolean {
    if (this.current.card && !next.card) {
      this.note("todo", `Some changes were left out: the card would pass the limit on nesting or of ${MAX_CARD_SIZE}.`);
      return false;
    }
    this.current = next;
    this.firstCard ??= next.card;
    return true;
  }

  /** Applies the wanted fixes until none is left. With `staysValid`, a card without errors never gains one. */
  settle(isWanted: (problem: Fixable) => boolean, { staysValid = false } = {}): void {
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const wanted = this.current.problems.filter(isFixable).filter(isWanted);
      const [batch, next] =
        staysValid && errorsOf(this.current).length === 0 ? this.harmless(wanted) : this.attempt(wanted);
      if (next.text === this.current.text || !this.moveTo(next)) return;
      for (const { fix, at } of batch) {
        const where = at && !fix.title.includes(at.label) ? `${at.label}: ` : "";
        this.note(fix.drops ? "dropped" : "changed", `${where}${fix.title}.${fix.drops ? ` ${fix.drops}` : ""}`);
      }
    }
  }

  private attempt(problems: Fixable[]): [Fixable[], Examination] {
    const batch = independentOf(problems);
    return [batch, batch.length > 0 ? this.examine(applyBatch(this.current.text, batch)) : this.current];
  }

  /** Giving a field its right name makes clients read it, and so can expose a fault inside it. */
  private harmless(problems: Fixable[]): [Fixable[], Examination] {
    const [batch, next] = this.attempt(problems);
    if (!next.card || errorsOf(next).length === 0) return [batch, next];
    const faulty = new Set<string>();
    for (let { at } of errorsOf(next)) for (; at; at = at.parent) faulty.add(at.pointer);
    const culprits = new Set(batch.filter(({ fix }) => footprintOf(fix).some(({ pointer }) => faulty.has(pointer))));
    if (culprits.size === 0) return [[], this.current];
    for (const { at, fix } of culprits) {
      this.note("todo", `${at?.label}: "${fix.title}" was left to you, as it brings an error in that field to light.`);
    }
    return this.harmless(problems.filter((problem) => !culprits.has(problem)));
  }

  finish(): RepairResult {
    const { text, card } = this.current;
    const result = reportOf(conclude(this.current));
    const isSigned = card && card.root.field("signatures").items().length > 0;
    if (isSigned && JSON.stringify(card.root.value) !== JSON.stringify(this.firstCard?.root.value)) {
      this.note("todo", VOIDS_SIGNATURE);
    }
    const before = predictClients(this.firstCard, []);
    for (const [index, { usable, interface: picked, reasons }] of result.clients.entries()) {
      if (usable || picked || !before[index]!.usable) continue;
      this.note(
        "todo",
        `The ${CLIENTS[index]!.name} client could use the old card, and cannot use this one. ${reasons[0]!.message}`,
      );
    }
    for (const { severity, line, message } of result.findings) {
      if (severity !== "hint") this.note("todo", `Line ${line}: ${message}`);
    }
    return { text, notes: [...new Map(this.notes.map((note) => [note.message, note])).values()], result };
  }
}
