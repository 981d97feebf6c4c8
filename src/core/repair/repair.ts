// Applies fixes pass by pass, and keeps notes on what each changed.
import { analyzeInput } from "../analyze.ts";
import { accessChange } from "../card/access-change.ts";
import type { Card } from "../card/card.ts";
import { assertText } from "../check.ts";
import { assertPolicy } from "../config/config.ts";
import { applyFix } from "../json/changes.ts";
import { MAX_CARD_SIZE, MAX_FINDINGS } from "../limits.ts";
import type { Rule, RuleProblem } from "../rules/rule.ts";
import { Mask } from "../secrets/mask.ts";
import { levelOf, type Policy, policyIn } from "../settings.ts";
import { applyBatch, independentOf } from "./batch.ts";
import type { Fix } from "./fixes.ts";
import { Losses, textsOf } from "./losses.ts";
import { type Applied, condensed, type Note, notesOn, type RepairResult } from "./notes.ts";
import { readRevision, type Revision, type RevisionOptions } from "./revision.ts";
import { sideEffectsOf } from "./side-effects.ts";
import { vetFixes } from "./vet.ts";

/** Asked about each suggested fix, and each error that has no fix. What it returns is applied. */
export type Review = (problem: RuleProblem, fix: Fix | undefined, card: Card | undefined) => Fix | undefined;

export interface RepairOptions extends RevisionOptions {
  /** Apply the suggested fixes too, apart from any that would let in a caller who was refused. */
  suggested?: boolean;
  /** @internal Decides on the suggested fixes one by one. */
  review?: Review;
}

export interface Scope {
  /** Leaves a card's other problems for later, and asks for no review. */
  only?: (problem: RuleProblem, fix: Fix, card: Card) => boolean;
  /** The rules whose suggested fixes need no review, unless they do harm. */
  trusted?: Rule[];
}

/** Far more than any card needs. It bounds the work should two fixes ever undo each other. */
const MOST_PASSES = 40;
/** In problems found over all passes: a few seconds. Only a card with hundreds of thousands of faults gets there. */
const MOST_WORK = 300_000;
/** Reading this much text costs as much as one problem. */
const CHARACTERS_PER_PROBLEM = 100;

const ALTERS_ACCESS = "they would alter who gets in";

const acceptHarmless: Review = (_problem, fix) => (fix?.opensAccess || fix?.exposesError ? undefined : fix);

export class Repair {
  current: Revision;
  /** Why a change was left out, if one was. */
  obstacle?: string;
  private notes: Note[] = [];
  private readonly applied = { safe: 0, suggested: 0 };
  /** The first state of the text that was a card. */
  private firstCard?: Card;
  private work = 0;
  /** The harmful fixes of the last pass. */
  private heldBack: Applied[] = [];

  constructor(
    private readonly original: string,
    private readonly options: RepairOptions = {},
    /** The faults of a rule that is off here are left as they are. A change of layout needs every rule. */
    private readonly wanted: Policy = {},
  ) {
    assertText(original);
    assertPolicy(options);
    this.current = this.read(original);
    this.firstCard = this.current.card;
  }

  /** Applies fixes until none is left: the safe ones first, and then those that pass the review. */
  settle(scope: Scope = {}): void {
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const batch = independentOf(this.choose(scope));
      if (batch.length === 0) return;
      if (this.work > MOST_WORK)
        return this.leaveOut("there are too many to make at once. Run this again for the rest");
      let obstacle = this.apply(batch);
      // Fixes that each keep the card's meaning might not do so together.
      if (obstacle === ALTERS_ACCESS && batch.length > 1) obstacle = this.apply(batch.slice(0, 1));
      if (obstacle) return this.leaveOut(obstacle);
    }
  }

  /** Makes a change of the whole layout, with its own notes. It is held to the same test as a fix. */
  rewrite(fix: Fix, notes: Note[]): boolean {
    const { card } = this.current;
    const lost = new Losses(card!).of(fix);
    const texts = textsOf(card!.json, lost);
    const obstacle = this.moveTo(applyFix(this.current.text, fix), false);
    if (obstacle) {
      this.leaveOut(obstacle);
      return false;
    }
    for (const note of notes) this.notes.push(note);
    for (const place of lost)
      this.notes.push({
        kind: "dropped",
        message: `${place.label} has no place in the new layout: ${texts.get(place)}`,
      });
    return true;
  }

  finish(): RepairResult {
    const { text, card } = this.current;
    const { spec, evidence } = this.options;
    const result = analyzeInput(this.current, { spec, ...policyIn(this.options) });
    const todos = [
      ...this.heldBack.map(whyHeldBack),
      ...(card && card !== this.firstCard ? sideEffectsOf(this.firstCard!, card, result) : []),
      ...(result.unmet ?? []).map(({ message }) => message),
      ...result.findings
        .filter(({ severity }) => severity !== "hint")
        .map(({ line, message }) => `Line ${line}: ${message}`),
    ];
    const notes = condensed([...this.notes, ...todos.map((message): Note => ({ kind: "todo", message }))]);
    return {
      text,
      notes: Mask.of(this.original, evidence).all(notes),
      result,
      applied: this.applied,
      isComplete: this.obstacle === undefined,
    };
  }

  private read(text: string): Revision {
    const revision = readRevision(text, this.options);
    this.work += revision.problemCount + text.length / CHARACTERS_PER_PROBLEM;
    return revision;
  }

  private choose({ only, trusted = [] }: Scope): Applied[] {
    const { card } = this.current;
    const problems = this.current.problems.filter(
      ({ rule, severity }) => levelOf(rule, severity, this.wanted) !== "off",
    );
    const fixes = vetFixes(
      this.current,
      problems.map(({ fix }) => fix?.()),
      this.current.hasErrors,
    );
    const offers = problems.map((problem, index) => ({ problem, at: problem.at, fix: fixes[index] }));
    const fixable = offers.flatMap(({ fix, ...offer }) => (fix && !fix.needsUpgrade ? { fix, ...offer } : []));
    this.heldBack = fixable.filter(({ fix }) => fix.opensAccess || fix.exposesError).slice(0, MAX_FINDINGS);

    const safe = fixable.filter(
      ({ problem, fix }) =>
        (!fix.isSuggested || (trusted.includes(problem.rule) && !fix.changesAccess)) &&
        (!card || (only?.(problem, fix, card) ?? true)),
    );
    const { suggested, review = suggested ? acceptHarmless : undefined } = this.options;
    if (safe.length > 0 || !review || (card && only)) return safe;
    return offers.flatMap(({ problem, at, fix: offered }) => {
      const fix = offered || problem.severity === "error" ? review(problem, offered, card) : undefined;
      return fix && !fix.needsUpgrade ? { fix, at, isGuess: true } : [];
    });
  }

  private apply(batch: Applied[]): string | undefined {
    const { text, card } = this.current;
    const obstacle = this.moveTo(applyBatch(text, batch), batch[0]!.isGuess === true);
    if (obstacle) return obstacle;
    this.applied[batch[0]!.isGuess ? "suggested" : "safe"] += batch.length;
    for (const note of notesOn(batch, card?.json ?? text)) this.notes.push(note);
    return undefined;
  }

  /** Takes a new text, or says why not. */
  private moveTo(text: string, mayChangeAccess: boolean): string | undefined {
    const { card } = this.current;
    const next = this.read(text);
    if (card && !next.card) return `the card would pass the limit on nesting or of ${MAX_CARD_SIZE}`;
    if (card && !mayChangeAccess && accessChange(card, next.card!) !== "same") return ALTERS_ACCESS;
    this.current = next;
    this.firstCard ??= next.card;
    return undefined;
  }

  /** Takes back the notes with this sentence, when a later step has made it untrue. */
  retract(sentence: string): void {
    this.notes = this.notes.filter(({ message }) => !message.includes(sentence));
  }

  leaveOut(reason: string): void {
    this.notes.push({ kind: "todo", message: `Some changes were left out: ${reason}.` });
    this.obstacle = reason;
  }
}

function whyHeldBack({ at, fix }: Applied): string {
  const harm = fix.opensAccess ? "would let in callers who are refused now" : "brings an error in that field to light";
  return `${at?.label ?? "The card"}: "${fix.title}" was left to you, as it ${harm}.`;
}
