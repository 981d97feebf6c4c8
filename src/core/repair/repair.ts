// Applies fixes pass by pass, and keeps notes on what each changed.
import { analyze } from "../analyze.ts";
import { type Card, cardIn, type ReadOptions } from "../card/card.ts";
import { signaturesOf, VOIDS_SIGNATURE } from "../card/signature-header.ts";
import { assertText } from "../check.ts";
import { CLIENTS } from "../clients/index.ts";
import { predictClients } from "../clients/predict.ts";
import { PlaceSet } from "../json/place-set.ts";
import { reportedPointer } from "../json/place.ts";
import { isSameJson } from "../json/value.ts";
import { MAX_CARD_SIZE } from "../limits.ts";
import type { Report } from "../report.ts";
import { Mask } from "../secrets/mask.ts";
import { applyBatch, footprintOf, independentOf } from "./batch.ts";
import { condensed, type Note, type RepairResult } from "./notes.ts";
import { type Fixable, fixablesOf, readRevision, type Revision } from "./revision.ts";

/** Far more than any card needs. It bounds the work should two fixes ever undo each other. */
const MOST_PASSES = 40;
/** Over all passes, a few seconds' work. Only a card with hundreds of thousands of faults gets there. */
const MOST_PROBLEMS = 300_000;

export class Repair {
  current: Revision;
  private readonly notes: Note[] = [];
  /** The first text that was a card. */
  private firstCardText?: string;
  private problemsSeen = 0;

  constructor(
    private readonly original: string,
    private readonly options: ReadOptions = {},
  ) {
    assertText(original);
    this.current = this.read(original);
    if (this.current.card) this.firstCardText = original;
  }

  read(text: string): Revision {
    const revision = readRevision(text, this.options);
    this.problemsSeen += revision.problemCount;
    return revision;
  }

  note(kind: Note["kind"], message: string): void {
    this.notes.push({ kind, message });
  }

  /** Takes a new text, unless that has outgrown the limits. */
  moveTo(next: Revision): boolean {
    if (this.current.card && !next.card) {
      this.note("todo", `Some changes were left out: the card would pass the limit on nesting or of ${MAX_CARD_SIZE}.`);
      return false;
    }
    this.current = next;
    if (next.card) this.firstCardText ??= next.text;
    return true;
  }

  /** Applies the wanted fixes until none is left. With `staysValid`, a card without errors never gains one. */
  settle(isWanted: (problem: Fixable) => boolean, { staysValid = false } = {}): void {
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const wanted = fixablesOf(this.current).filter(isWanted);
      if (wanted.length > 0 && this.problemsSeen > MOST_PROBLEMS) {
        return this.note("todo", "The card has too many faults to mend at once. Run this again for the rest.");
      }
      const [batch, next] =
        staysValid && this.current.errors.length === 0 ? this.harmless(wanted) : this.attempt(wanted);
      if (next.text === this.current.text || !this.moveTo(next)) return;
      for (const { fix, at } of batch) {
        const where = at && !fix.title.includes(at.label) ? `${at.label}: ` : "";
        this.note(fix.drops ? "dropped" : "changed", `${where}${fix.title}.${fix.drops ? ` ${fix.drops}` : ""}`);
      }
    }
  }

  private attempt(problems: Fixable[]): [Fixable[], Revision] {
    const batch = independentOf(problems);
    return [batch, batch.length > 0 ? this.read(applyBatch(this.current.text, batch)) : this.current];
  }

  /** Giving a field its right name makes clients read it, and so can expose a fault inside it. */
  private harmless(problems: Fixable[]): [Fixable[], Revision] {
    const [batch, next] = this.attempt(problems);
    if (!next.card || next.errors.length === 0) return [batch, next];
    const faulty = new Set<string>();
    for (let { at } of next.errors) for (; at; at = at.parent) faulty.add(reportedPointer(at));
    const culprits = new Set(
      batch.filter(({ fix }) => footprintOf(fix).some((place) => faulty.has(reportedPointer(place)))),
    );
    if (culprits.size === 0 || this.problemsSeen > MOST_PROBLEMS) return [[], this.current];
    for (const { at, fix } of culprits) {
      this.note("todo", `${at?.label}: "${fix.title}" was left to you, as it brings an error in that field to light.`);
    }
    return this.harmless(problems.filter((problem) => !culprits.has(problem)));
  }

  finish(): RepairResult {
    const { text, card } = this.current;
    const { origin, spec } = this.options;
    const result = analyze(text, { origin }, { spec });
    if (card && text !== this.firstCardText) this.noteLosses(cardIn(this.firstCardText!, this.options)!, card, result);
    for (const { severity, line, message } of result.findings) {
      if (severity !== "hint") this.note("todo", `Line ${line}: ${message}`);
    }
    return { text, notes: Mask.of(this.original).all(condensed(this.notes)), result };
  }

  private noteLosses(before: Card, after: Card, { clients }: Report): void {
    if (signaturesOf(after).length > 0 && !isSameJson(after.root.value, before.root.value))
      this.note("todo", VOIDS_SIGNATURE);
    const earlier = predictClients(before, new PlaceSet());
    for (const [index, { usable, interface: picked, reasons }] of clients.entries()) {
      if (usable || picked || !earlier[index]!.usable) continue;
      this.note(
        "todo",
        `The ${CLIENTS[index]!.name} client could use the old card, and cannot use this one. ${reasons[0]!.message}`,
      );
    }
  }
}
