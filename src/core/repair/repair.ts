// Applies fixes pass by pass, and keeps notes on what each changed.
import { analyzeInput, assertText } from "../analyze.ts";
import type { Card, ReadOptions } from "../card/card.ts";
import type { ClientModel } from "../clients/client.ts";
import { MAX_CARD_SIZE, MAX_FINDINGS } from "../common/limits.ts";
import { series } from "../common/words.ts";
import { applyBatch, applyFix, independentOf } from "../fixes/batch.ts";
import type { Fix } from "../fixes/fix.ts";
import { Losses, textsOf } from "../fixes/losses.ts";
import { withRemedy } from "../report/report.ts";
import type { Evidence } from "../rules/evidence.ts";
import { reroutedClients } from "../rules/rerouting.ts";
import type { Rule, RuleProblem } from "../rules/rule.ts";
import { type Input, readInput } from "../rules/run.ts";
import { vetFixes } from "../rules/vet-fixes.ts";
import { Mask } from "../secrets/mask.ts";
import { accessChange } from "../security/access-change.ts";
import { assertPolicy } from "../settings/config.ts";
import { levelOf, type Policy, policyIn } from "../settings/settings.ts";
import { type Backlog, backlogOf } from "./backlog.ts";
import { type Applied, condensed, dropped, type Note, notesOn, type RepairResult, todo } from "./notes.ts";
import { sideEffectsOf } from "./side-effects.ts";

/** Asked about each suggested fix, and each error that has no fix. What it returns is applied. */
export type Review = (problem: RuleProblem, fix: Fix | undefined, text: string) => Fix | undefined;

export interface RepairOptions extends ReadOptions, Policy {
  /** @internal What the agent answered, and the credentials that it was sent. */
  evidence?: Pick<Evidence, "live" | "secrets">;
  /** Apply the suggested fixes too, apart from any that would let in a caller who was refused. */
  suggested?: boolean;
  /** @internal Says why a fix must not be applied, whatever else speaks for it. */
  objectionTo?: (fix: Fix) => string | undefined;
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

const TOO_MANY = "there are too many to make at once. Run this again for the rest";
const ALTERS_ACCESS = "they would alter who gets in";

const acceptHarmless: Review = (_problem, fix) => (fix && harmOf(fix) ? undefined : fix);

/** Why only a person may apply the fix, if so. */
function harmOf({ opensAccess, exposesError, reroutes }: Fix): string | undefined {
  if (opensAccess) return "would let in callers who are refused now";
  if (exposesError) return "brings an error in that field to light";
  return reroutes ? "would send clients that work now to another address" : undefined;
}

export class Repair {
  /** Why a change was left out, if one was. */
  obstacle?: string;
  private current: Input;
  private knownBacklog: Backlog | undefined;
  /** That of the first text, whose values the notes quote. */
  private readonly mask: Mask;
  private notes: Note[] = [];
  private readonly applied = { safe: 0, suggested: 0 };
  /** The first text that is a card. It is read again at the end, as a large card takes much memory to keep. */
  private firstText: string | undefined;
  private work = 0;
  /** The harmful fixes of the last pass. */
  private heldBack: Note[] = [];

  constructor(
    original: string,
    private readonly options: RepairOptions = {},
    /** The faults of a rule that is off here are left as they are. A change of layout needs every rule. */
    private readonly wanted: Policy = {},
  ) {
    assertText(original);
    assertPolicy(options);
    this.current = this.read(original);
    this.firstText = this.current.card && original;
    this.mask = this.current.maskOf();
  }

  get text(): string {
    return this.current.text;
  }

  /**
   * Puts a question to the card, if the text is one. A card can take a hundred times its size in memory, and a caller
   * that held it would keep it alive through every later pass.
   */
  ask<Answer>(question: (card: Card) => Answer): Answer | undefined {
    return this.current.card && question(this.current.card);
  }

  get backlog(): Backlog {
    if (!this.knownBacklog) {
      this.knownBacklog = backlogOf(this.current);
      this.work += this.knownBacklog.problemCount;
    }
    return this.knownBacklog;
  }

  /** Applies fixes until none is left: the safe ones first, and then those that pass the review. */
  settle(scope: Scope = {}): void {
    for (let pass = 0; pass < MOST_PASSES; pass++) if (!this.applyNextBatch(scope)) return;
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
      this.notes.push(dropped("not-in-layout", `${place.label} has no place in the new layout: ${texts.get(place)}`));
    return true;
  }

  finish(): RepairResult {
    const { text, card } = this.current;
    const { spec } = this.options;
    const result = analyzeInput(this.current, { spec, ...policyIn(this.options) });
    const first = this.firstIfChanged();
    const todos = [
      ...this.heldBack,
      ...(first ? sideEffectsOf(first.card!, card!, result) : []),
      ...(result.unmet ?? []).map(({ id, message }) => todo(id, message)),
      ...result.findings
        .filter(({ severity }) => severity !== "hint")
        .map((finding) => todo(finding.id, `Line ${finding.line}: ${withRemedy(finding)}`)),
    ];
    const notes = condensed([...this.notes, ...todos]);
    return {
      text,
      notes: this.mask.all(notes),
      result,
      applied: this.applied,
      isComplete: this.obstacle === undefined,
    };
  }

  private firstIfChanged(): Input | undefined {
    const { firstText, current, options } = this;
    // The fixes are over, and the second card needs the room.
    this.knownBacklog = undefined;
    const isChanged = firstText !== undefined && firstText !== current.text;
    return isChanged ? readInput(firstText, current.evidence, options) : undefined;
  }

  private read(text: string): Input {
    const { origin, spec, evidence, allowFields } = this.options;
    this.work += text.length / CHARACTERS_PER_PROBLEM;
    return readInput(text, { ...evidence, origin }, { spec, allowFields });
  }

  /** One pass. Returns whether it changed the text. */
  private applyNextBatch(scope: Scope): boolean {
    const batch = independentOf(this.choose(scope));
    if (batch.length === 0) return false;
    let obstacle = this.work > MOST_WORK ? TOO_MANY : this.apply(batch);
    // Fixes that each keep the card's meaning might not do so together.
    if (obstacle === ALTERS_ACCESS && batch.length > 1) obstacle = this.apply(batch.slice(0, 1));
    if (obstacle) this.leaveOut(obstacle);
    return !obstacle;
  }

  private choose({ only, trusted = [] }: Scope): Applied[] {
    const { card } = this.current;
    const { suggested, objectionTo, review = suggested ? acceptHarmless : undefined } = this.options;
    const problems = this.backlog.problems.filter(
      ({ rule, severity }) => levelOf(rule, severity, this.wanted) !== "off",
    );
    const fixes = vetFixes(
      this.current,
      problems.map(({ fix }) => fix?.()),
      this.backlog.hasErrors,
    );
    const offers = problems.map((problem, index) => ({
      problem,
      rule: problem.rule,
      at: problem.at,
      fix: fixes[index],
    }));
    const fixable = offers.flatMap(({ fix, ...offer }) => (fix && !fix.needsUpgrade ? { fix, ...offer } : []));
    this.heldBack = fixable
      .flatMap(({ at, fix }) => {
        const harm = objectionTo?.(fix) ?? harmOf(fix);
        return harm
          ? todo("held-back", `${at?.label ?? "The card"}: "${fix.title}" was left to you, as it ${harm}.`)
          : [];
      })
      .slice(0, MAX_FINDINGS);

    const safe = fixable.filter(
      ({ problem, fix }) =>
        !objectionTo?.(fix) &&
        (!fix.isSuggested ||
          (trusted.includes(problem.rule) && !fix.changesAccess && !(fix.reroutes && problem.rule.needs === "card"))) &&
        (!card || (only?.(problem, fix, card) ?? true)),
    );
    if (safe.length > 0 || !review || (card && only)) return safe;
    return offers.flatMap(({ problem, rule, at, fix: offered }) => {
      const fix = offered || problem.severity === "error" ? review(problem, offered, this.current.text) : undefined;
      return fix && !fix.needsUpgrade && !objectionTo?.(fix) ? { fix, rule, at, isGuess: true } : [];
    });
  }

  private apply(batch: Applied[]): string | undefined {
    const { text } = this.current;
    const obstacle = this.moveTo(applyBatch(text, batch), batch[0]!.isGuess === true);
    if (obstacle) return obstacle;
    this.applied[batch[0]!.isGuess ? "suggested" : "safe"] += batch.length;
    for (const note of notesOn(batch, text)) this.notes.push(note);
    return undefined;
  }

  /** Takes a new text, or says why not. */
  private moveTo(text: string, mayChangeAccess: boolean): string | undefined {
    const { card } = this.current;
    const next = this.read(text);
    if (card && !next.card) return `the card would pass the limit on nesting or of ${MAX_CARD_SIZE}`;
    if (card && !mayChangeAccess && accessChange(card, next.card!) !== "same") return ALTERS_ACCESS;
    this.current = next;
    this.knownBacklog = undefined;
    this.firstText ??= next.card && text;
    return undefined;
  }

  /** Why the repair as a whole must not stand: it sends a client that worked to another address. */
  rerouting(isWatched?: (client: ClientModel) => boolean): string | undefined {
    const first = this.firstIfChanged();
    const names = first ? reroutedClients(first, this.current.card!, isWatched) : [];
    return names.length > 0
      ? `they would send ${series(names)} to another address. List the interface that is meant first, or alone`
      : undefined;
  }

  /** Takes back the notes that a later step has made untrue. */
  retract(id: string): void {
    this.notes = this.notes.filter((note) => note.id !== id);
  }

  leaveOut(reason: string): void {
    this.notes.push(todo("left-out", `Some changes were left out: ${reason}.`));
    this.obstacle = reason;
  }
}

export type FixOptions = RepairOptions;

/** Applies every safe fix, again and again until none is left. The rest of the text stays as it was. */
export function fix(text: string, options: FixOptions = {}): RepairResult {
  const repair = new Repair(text, options, options);
  repair.settle();
  return repair.finish();
}

/** An attempt gives its result, or the reason for which the text stays as it was. */
export function orRefused(text: string, options: RepairOptions, outcome: RepairResult | string): RepairResult {
  if (typeof outcome !== "string") return outcome;
  const repair = new Repair(text, { origin: options.origin, ...policyIn(options) });
  repair.leaveOut(outcome);
  return repair.finish();
}
