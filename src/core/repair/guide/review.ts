// Stands in for the user during one run of a repair: it applies their choices, and keeps what it was offered.
import { type Card, cardIn, type ReadOptions } from "../../card/card.ts";
import { type Advice, inWords, type Wording } from "../../common/advice.ts";
import { parseUrl } from "../../common/urls.ts";
import { quote } from "../../common/words.ts";
import type { Fix } from "../../fixes/fix.ts";
import { isVacant } from "../../fixes/guesses/parts.ts";
import { textsOf } from "../../fixes/losses.ts";
import type { Place } from "../../json/place.ts";
import { isSameJson } from "../../json/value.ts";
import type { RuleProblem } from "../../rules/rule.ts";
import { describeDrops } from "../notes.ts";
import { suitedToAddress } from "./bare-address.ts";
import { type Choices, suggestionKey, valueOf } from "./choices.ts";
import { lastResortFor } from "./last-resorts.ts";
import { answering, type AuthorQuestion, writing } from "./questions.ts";
import { type Replacement, replacementsBy } from "./replacements.ts";

export interface OfferedFix {
  key: string;
  title: string;
  /** The problem that it mends, unless that is just a field to fill in. */
  reason?: string;
  /** What it costs. A suggestion with a caution starts unticked. */
  caution?: string;
  /** The values that it overwrites. A suggestion with any starts unticked too. */
  replaces: Replacement[];
  isTicked: boolean;
  /** Present when the user may type another value. */
  editable?: { pointer: string; label: string; value: string; isList: boolean };
}

export class GuideReview {
  readonly offers = new Map<string, OfferedFix>();
  /** Several problems may share one fix, which is one suggestion. */
  private readonly keys = new WeakMap<Fix, string>();
  private readonly unwritten: Map<string, AuthorQuestion>;
  /** The pointers that hold an answer, or a value that was typed into a suggestion. */
  private readonly typed = new Set<string>();
  /** The values that were typed into suggestions, by pointer. */
  private readonly edits = new Map<string, string | string[]>();
  private read?: { text: string; card: Card };

  constructor(
    private readonly choices: Choices,
    questions: AuthorQuestion[],
    private readonly options: ReadOptions & { wording?: Wording },
  ) {
    this.unwritten = new Map(questions.map((question) => [question.pointer, question]));
  }

  decide(problem: RuleProblem, fix: Fix | undefined, text: string): Fix | undefined {
    const answer = problem.at && this.answer(problem.at);
    if (answer) return answer;
    const read = (): Card => this.cardOf(text);
    const suited = fix && suitedToAddress(problem, fix, read, this.typed);
    if (fix) return suited && this.offer(problem, suited, text);
    const resort = lastResortFor(problem, read);
    return resort && this.offer(problem, resort.fix, text, resort.caution);
  }

  private cardOf(text: string): Card {
    if (this.read?.text !== text) this.read = { text, card: cardIn(text, this.options)! };
    return this.read.card;
  }

  private answer(at: Place): Fix | undefined {
    const question = this.unwritten.get(at.pointer);
    const answer = question && valueOf(this.choices[question.key]?.typed, question.isList);
    if (!question || !answer) return undefined;
    this.typed.add(question.key);
    if (!isSameJson(at.root.atPointer(question.key).value, answer)) return answering(question, at, answer);
    // The problem is with the answer itself, which a suggestion may go on to mend.
    this.unwritten.delete(at.pointer);
    return undefined;
  }

  private offer(problem: RuleProblem, fix: Fix, json: string, assumption?: Advice): Fix | undefined {
    const written = textWrittenBy(fix);
    // What was typed into a suggestion is corrected in the same box, under its objection.
    if (written && written.at.exists && isSameJson(this.edits.get(written.at.pointer), written.at.value))
      return undefined;
    const lost = textsOf(json, fix.lost ?? []);
    const replaces = replacementsBy(fix);
    // A replaced value is shown beside the new value, so the caution need not quote it too.
    const dropped = fix.lost?.filter(({ label }) => !replaces.some((each) => each.label === label));
    const caution = inWords([cautionAbout({ ...fix, lost: dropped }, lost), assumption], this.options.wording);
    const key = this.keys.get(fix) ?? keyOf(problem, fix, [...lost.values()], replaces);
    this.keys.set(fix, key);
    const { isTicked = !caution && replaces.length === 0, typed } = this.choices[key] ?? {};
    const editable = written && {
      pointer: written.at.pointer,
      label: written.at.label,
      value: [written.value].flat().join(", "),
      isList: Array.isArray(written.value),
    };
    const reason = written && isVacant(written.at) ? undefined : problem.message;
    if (!this.offers.has(key))
      this.offers.set(key, { key, title: fix.title, reason, caution, replaces, isTicked, editable });
    if (!isTicked) return undefined;
    if (!written || typed === undefined) return fix;
    const value = valueOf(typed, editable?.isList);
    if (!value || isSameJson(written.at.value, value)) return undefined;
    this.typed.add(written.at.pointer);
    this.edits.set(written.at.pointer, value);
    return writing(written.at, value);
  }
}

/** A choice holds only for the values and the risks that were on show, so it never passes to another value at that place. */
function keyOf({ rule, at }: RuleProblem, fix: Fix, lost: string[], replaces: Replacement[]): string {
  const risks = [fix.changesAccess, fix.opensAccess, fix.reroutes, fix.exposesError].map(Boolean);
  const values = replaces.map(({ before, after }) => [before, after]);
  return suggestionKey(at?.pointer ?? "", [rule.id, lost, fix.drops, values, risks]);
}

function cautionAbout(fix: Fix, lost: Map<Place, string>): string | undefined {
  const access = fix.opensAccess
    ? "That lets in callers who are refused as the card stands."
    : "That changes who gets in.";
  const cautions = [
    fix.changesAccess && access,
    fix.reroutes && "That sends clients that work now to another address.",
    fix.exposesError && "That brings an error in the field to light.",
    droppedPathIn(fix),
    describeDrops(fix, lost),
  ];
  return cautions.filter(Boolean).join(" ") || undefined;
}

/** An address that is set to another counts as restated, although its path may be gone. */
function droppedPathIn(fix: Fix): string | undefined {
  const { at, value } = textWrittenBy(fix) ?? {};
  const path = at?.text?.includes("://") ? parseUrl(at.text)?.pathname.replace(/\/$/, "") : undefined;
  return path && !String(value).includes("/") ? `That drops the path ${quote(path)}.` : undefined;
}

/** The string or list of strings that a fix sets, when that is all it does. */
function textWrittenBy(fix: Fix): { at: Place; value: string | string[] } | undefined {
  const change = "changes" in fix && fix.changes.length === 1 ? fix.changes[0] : undefined;
  if (change?.kind !== "set") return undefined;
  const { at, value } = change;
  const isTexts = Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "string");
  return typeof value === "string" || isTexts ? { at, value } : undefined;
}
