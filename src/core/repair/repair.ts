// Applies fixes pass by pass, and keeps notes on what each changed.
import type { LiveEvidence } from "../agent/evidence.ts";
import { analyzeInput } from "../analyze.ts";
import type { Card, ReadOptions } from "../card/card.ts";
import type { ClientModel } from "../clients/client.ts";
import type { Wording } from "../common/advice.ts";
import { MAX_CARD_SIZE, MAX_FAULTS, MAX_FINDINGS } from "../common/limits.ts";
import { plural, series } from "../common/words.ts";
import { applyBatch, applyFix, independentOf } from "../fixes/batch.ts";
import type { Fix } from "../fixes/fix.ts";
import { Losses, textsOf } from "../fixes/losses.ts";
import { type CardInput, textOfCard } from "../json/card-input.ts";
import { describeFolded, foldRepeats } from "../report/report.ts";
import { reroutedClients } from "../rules/predictions.ts";
import type { Rule, RuleProblem } from "../rules/rule.ts";
import { hasTooManyFaults, type Input, readInput } from "../rules/run.ts";
import { vetFixes } from "../rules/vet-fixes.ts";
import { accessChange } from "../security/access-change.ts";
import { assertPolicy } from "../settings/config.ts";
import { levelOf, type Policy, policyIn } from "../settings/settings.ts";
import {
  type Applied,
  type DraftNote,
  dropped,
  type Note,
  notesOn,
  type RepairResult,
  todo,
  wordNotes,
} from "./notes.ts";
import { sideEffectsOf } from "./side-effects.ts";

/** Asked about each suggested fix, and each error that has no fix. What it returns is applied. */
export type Review = (problem: RuleProblem, fix: Fix | undefined, text: string) => Fix | undefined;

export interface RepairOptions extends ReadOptions, Policy {
  /** @internal What the agent answered. */
  liveEvidence?: LiveEvidence;
  /** @internal How notes name the user's next step, where that is not with the command's flags. */
  wording?: Wording;
  /** Apply the suggested fixes too, apart from any that would let in a caller who was refused. */
  suggested?: boolean;
  /** @internal The origin to which a fix would move an address without the user's consent, if any. */
  strangeOriginOf?: (fix: Fix) => string | undefined;
  /** @internal Decides on the suggested fixes one by one. */
  review?: Review;
}

export interface Scope {
  /** Leaves a card's other problems for later, and asks for no review. */
  only?: (problem: RuleProblem, fix: Fix, card: Card) => boolean;
  /** The rules whose suggested fixes need no review, unless they do harm. */
  trusted?: Rule[];
}

interface Offer {
  problem: RuleProblem;
  fix: Fix | undefined;
}

/** Far more than any card needs. It bounds the work should two fixes ever undo each other. */
const MOST_PASSES = 40;

const TOO_FAULTY = `the card has more than ${plural(MAX_FAULTS, "fault")}, which is the limit for a repair`;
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
  private readonly original: Input;
  private current: Input;
  /** A pass often ends in the very text on which its fixes were tried. */
  private lastRead: Input | undefined;
  /** The current text's problems with their tried fixes, once a pass has needed them. */
  private offers: Offer[] | undefined;
  private notes: DraftNote[] = [];
  private applied = { safe: 0, suggested: 0 };
  /** The first state of the text that is a card. */
  private first: Input | undefined;
  /** The harmful fixes of the last pass. */
  private heldBack: DraftNote[] = [];

  constructor(
    original: CardInput,
    private readonly options: RepairOptions = {},
    /** The faults of a rule that is off here are left as they are. A change of layout needs every rule. */
    private readonly wanted: Policy = {},
  ) {
    assertPolicy(options);
    this.current = this.original = this.read(textOfCard(original));
    this.undo();
  }

  /** Goes back to the text that was given, and forgets the notes. */
  undo(): void {
    this.current = this.original;
    this.first = this.original.card && this.original;
    this.offers = this.lastRead = this.obstacle = undefined;
    this.notes = [];
    this.heldBack = [];
    this.applied = { safe: 0, suggested: 0 };
    if (hasTooManyFaults(this.original)) this.leaveOut(TOO_FAULTY);
  }

  /** The result in which the text stays as it was given, for this reason. */
  refuse(reason: string): RepairResult {
    this.undo();
    this.leaveOut(reason);
    return this.finish();
  }

  get originalCard(): Card | undefined {
    return this.original.card;
  }

  get text(): string {
    return this.current.text;
  }

  /** Absent while the text is no card. */
  get card(): Card | undefined {
    return this.current.card;
  }

  get problems(): RuleProblem[] {
    return this.current.problems();
  }

  /** Applies fixes until none is left: the safe ones first, and then those that pass the review. */
  settle(scope: Scope = {}): void {
    if (this.obstacle === TOO_FAULTY) return;
    for (let pass = 0; pass < MOST_PASSES; pass++) if (!this.applyNextBatch(scope)) return;
  }

  /** Makes a change of the whole layout, with its own notes. Like a fix, it is refused if it alters who gets in. */
  rewrite(fix: Fix, notes: Note[]): boolean {
    if (this.obstacle === TOO_FAULTY) return false;
    const { card } = this.current;
    const lost = new Losses(card!).of(fix);
    const texts = textsOf(card!.json, lost);
    const obstacle = this.acceptText(applyFix(this.current.text, fix), false);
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
    const { current, first, options } = this;
    const { spec, wording } = options;
    const result = analyzeInput(current, { spec, wording, ...policyIn(options) });
    const faults = foldRepeats(result.findings.filter(({ severity }) => severity !== "hint"));
    const todos = [
      ...this.heldBack,
      ...(first && first.text !== current.text ? sideEffectsOf(first, current, result) : []),
      ...(result.unmet ?? []).map(({ id, message }) => todo(id, message)),
      ...faults.map((group) => todo(group[0].id, `Line ${group[0].line}: ${describeFolded(group)}`)),
    ];
    return {
      text: current.text,
      notes: this.original.mask().all(wordNotes([...this.notes, ...todos], wording)),
      result,
      applied: this.applied,
      isComplete: this.obstacle === undefined,
    };
  }

  private read(text: string): Input {
    const { origin, spec, liveEvidence: live, allowFields } = this.options;
    if (this.lastRead?.text !== text) this.lastRead = readInput(text, { live, origin }, { spec, allowFields });
    return this.lastRead;
  }

  /** One pass. Returns whether it changed the text. */
  private applyNextBatch(scope: Scope): boolean {
    const batch = independentOf(this.choose(scope));
    if (batch.length === 0) return false;
    let obstacle = this.apply(batch);
    // Fixes that each leave access unchanged may still alter it together, so try one alone.
    if (obstacle === ALTERS_ACCESS && batch.length > 1) obstacle = this.apply(batch.slice(0, 1));
    if (obstacle) this.leaveOut(obstacle);
    return !obstacle;
  }

  private currentOffers(): Offer[] {
    const problems = this.problems.filter(
      (problem) => (problem.fix || problem.severity === "error") && levelOf(problem, this.wanted) !== "off",
    );
    const fixes = vetFixes(
      this.current,
      problems.map(({ fix }) => fix?.()),
      (text) => this.read(text),
    );
    return problems.map((problem, index) => ({ problem, fix: fixes[index] }));
  }

  private choose({ only, trusted = [] }: Scope): Applied[] {
    const { card } = this.current;
    const { suggested, strangeOriginOf, review = suggested ? acceptHarmless : undefined } = this.options;
    const offers = (this.offers ??= this.currentOffers());
    const fixable = offers.filter((offer): offer is Applied => offer.fix !== undefined && !offer.fix.needsUpgrade);
    this.heldBack = fixable
      .flatMap(({ problem: { at }, fix }) => {
        const origin = strangeOriginOf?.(fix);
        const harm = origin ? `leads to ${origin}, which you did not name` : harmOf(fix);
        if (!harm) return [];
        const message = `${at?.label ?? "The card"}: "${fix.title}" was left to you, as it ${harm}.`;
        return todo("held-back", message, origin && { kind: "allow-origin", origin });
      })
      .slice(0, MAX_FINDINGS);

    const safe = fixable.filter(
      ({ problem, fix }) =>
        !strangeOriginOf?.(fix) &&
        (!fix.isSuggested ||
          (trusted.includes(problem.rule) && !fix.changesAccess && !(fix.reroutes && problem.rule.needs === "card"))) &&
        (!card || (only?.(problem, fix, card) ?? true)),
    );
    if (safe.length > 0 || !review || (card && only)) return safe;
    return offers.flatMap(({ problem, fix: offered }) => {
      const fix = offered || problem.severity === "error" ? review(problem, offered, this.current.text) : undefined;
      return fix && !fix.needsUpgrade && !strangeOriginOf?.(fix) ? { problem, fix, isGuess: true } : [];
    });
  }

  private apply(batch: Applied[]): string | undefined {
    const { text } = this.current;
    const obstacle = this.acceptText(applyBatch(text, batch), batch[0]!.isGuess === true);
    if (obstacle) return obstacle;
    this.applied[batch[0]!.isGuess ? "suggested" : "safe"] += batch.length;
    for (const note of notesOn(batch, text)) this.notes.push(note);
    return undefined;
  }

  /** Makes the text the current one, or returns why it is refused. */
  private acceptText(text: string, mayChangeAccess: boolean): string | undefined {
    const { card } = this.current;
    const next = this.read(text);
    if (card && !next.card) return `the card would pass the limit on nesting or of ${MAX_CARD_SIZE}`;
    if (card && !mayChangeAccess && accessChange(card, next.card!) !== "same") return ALTERS_ACCESS;
    if (hasTooManyFaults(next)) return TOO_FAULTY;
    this.current = next;
    this.offers = undefined;
    this.first ??= next.card && next;
    return undefined;
  }

  /** A reason to refuse the whole repair, if it sends a client that worked to another address. */
  rerouting(isWatched?: (client: ClientModel) => boolean): string | undefined {
    const { first, current } = this;
    const names = first && first !== current ? reroutedClients(first, current.card!, isWatched) : [];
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
export function fix(card: CardInput, options: FixOptions = {}): RepairResult {
  const repair = new Repair(card, options, options);
  repair.settle();
  return repair.finish();
}
