// Stands in for the user during one run of a repair: it applies their choices, and keeps what it was offered.
import { lacksScheme } from "../../card/address-fault.ts";
import { type Card, cardIn, type ReadOptions } from "../../card/card.ts";
import { type Advice, inWords, type Wording } from "../../common/advice.ts";
import { zoneOfHost } from "../../common/hosts.ts";
import { parseUrl } from "../../common/urls.ts";
import { quote, splitAtCommas } from "../../common/words.ts";
import { type Fix, replaceWith } from "../../fixes/fix.ts";
import { isVacant } from "../../fixes/guesses/parts.ts";
import { textsOf } from "../../fixes/losses.ts";
import type { Place } from "../../json/place.ts";
import { isSameJson } from "../../json/value.ts";
import type { RuleProblem } from "../../rules/rule.ts";
import { describeDrops } from "../notes.ts";
import { lastResortFor } from "./last-resorts.ts";
import { answering, type AuthorQuestion, writing } from "./questions.ts";

/** What the user did with a suggestion or a question. A list is typed with commas. */
export interface Choice {
  isTicked?: boolean;
  typed?: string;
}

/** By the key of a suggestion or a question. */
export type Choices = Record<string, Choice | undefined>;

export interface OfferedFix {
  key: string;
  title: string;
  /** The problem that it mends, unless that is just a field to fill in. */
  reason?: string;
  /** What it costs. A suggestion with a caution starts unticked. */
  caution?: string;
  isTicked: boolean;
  /** Present when the user may type another value. */
  editable?: { pointer: string; label: string; value: string; isList: boolean };
}

/** Undefined when nothing but white space and commas was typed. */
export function valueOf(typed = "", isList = false): string | string[] | undefined {
  const value = isList ? splitAtCommas(typed) : typed.trim();
  return value.length > 0 ? value : undefined;
}

export class GuideReview {
  readonly offers = new Map<string, OfferedFix>();
  /** Several problems may share one fix, which is one suggestion. */
  private readonly keys = new WeakMap<Fix, string>();
  private readonly unwritten: Map<string, AuthorQuestion>;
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
    if (fix) return this.offer(problem, withLocalScheme(problem, fix), text);
    const resort = lastResortFor(problem, () => this.cardOf(text));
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
    if (!isSameJson(at.root.atPointer(question.key).value, answer)) return answering(question, at, answer);
    // The problem is with the answer itself, which a suggestion may go on to mend.
    this.unwritten.delete(at.pointer);
    return undefined;
  }

  private offer(problem: RuleProblem, fix: Fix, json: string, assumption?: Advice): Fix | undefined {
    const caution = inWords([cautionAbout(fix, json), assumption], this.options.wording);
    // The caution quotes what is dropped, so a tick never passes to another entry that has moved up the list.
    const key = this.keys.get(fix) ?? [problem.rule.id, problem.at?.pointer, caution].join(" ").trim();
    this.keys.set(fix, key);
    const { isTicked = !caution, typed } = this.choices[key] ?? {};
    const written = textWrittenBy(fix);
    const editable = written && {
      pointer: written.at.pointer,
      label: written.at.label,
      value: [written.value].flat().join(", "),
      isList: Array.isArray(written.value),
    };
    const reason = written && isVacant(written.at) ? undefined : problem.message;
    if (!this.offers.has(key)) this.offers.set(key, { key, title: fix.title, reason, caution, isTicked, editable });
    if (!isTicked) return undefined;
    if (!written || typed === undefined) return fix;
    const value = valueOf(typed, editable?.isList);
    return value && !isSameJson(written.at.value, value) ? writing(written.at, value) : undefined;
  }
}

/** A server on the author's own machine or network seldom has TLS. */
function withLocalScheme({ rule, at }: RuleProblem, fix: Fix): Fix {
  if (rule.id !== "endpoint-address" || !at?.hasText() || !lacksScheme(at.value)) return fix;
  const address = `http://${at.value}`;
  const zone = zoneOfHost(parseUrl(address)?.hostname ?? "");
  return zone === "loopback" || zone === "private" ? { ...fix, ...replaceWith(at, address, true) } : fix;
}

function cautionAbout(fix: Fix, json: string): string | undefined {
  const access = fix.opensAccess
    ? "That lets in callers who are refused as the card stands."
    : "That changes who gets in.";
  const cautions = [
    fix.changesAccess && access,
    fix.reroutes && "That sends clients that work now to another address.",
    fix.exposesError && "That brings an error in the field to light.",
    droppedPathIn(fix),
    describeDrops(fix, textsOf(json, fix.lost ?? [])),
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
