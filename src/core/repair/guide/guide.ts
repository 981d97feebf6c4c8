// A repair that a person steers. Each call starts from the same text, so any choice can be taken back.
import { cardIn, type ReadOptions } from "../../card/card.ts";
import { Place } from "../../json/place.ts";
import { isAtOrUnder } from "../../json/value.ts";
import type { Report } from "../../report/report.ts";
import { readInput } from "../../rules/run.ts";
import { CURRENT, LEGACY } from "../../spec/versions.ts";
import { isBlankCard } from "../../spec/minimal-cards.ts";
import { convert } from "../convert/convert.ts";
import type { Note, RepairResult } from "../notes.ts";
import { fix, type FixOptions, type Review } from "../repair.ts";
import { upgrade } from "../upgrade.ts";
import { type Choices, valueOf } from "./choices.ts";
import { moveChoices } from "./move-choices.ts";
import { type AuthorQuestion, questionAbout, skeletonText } from "./questions.ts";
import { GuideReview, type OfferedFix } from "./review.ts";

export type GuideOptions = ReadOptions & Pick<FixOptions, "wording">;
type RunOptions = GuideOptions & Pick<FixOptions, "review">;

/** Mending, and a conversion for each set of versions that a server may speak. A pinned version holds only for mending. */
const REPAIRS = {
  fix,
  [CURRENT]: (text, options) => upgrade(text, { ...options, protocol: CURRENT, dropsLegacy: true }),
  both: (text, options) => convert(text, { ...options, to: "both" }),
  [LEGACY]: (text, options) => convert(text, { ...options, to: LEGACY }),
} satisfies Record<string, (text: string, options: RunOptions) => RepairResult>;
export type RepairKind = keyof typeof REPAIRS;

/** What is wrong with a value that the user typed. */
export interface Objection {
  severity: "error" | "warning";
  message: string;
}

export interface Suggestion extends OfferedFix {
  /** It came up only once a question was answered. */
  followsAnswer: boolean;
  objection?: Objection;
}

export interface AskedQuestion extends AuthorQuestion {
  isAnswered: boolean;
  objection?: Objection;
}

export interface Guidance extends RepairResult {
  suggestions: Suggestion[];
  /** In the order in which they came up, so that an answer never moves its own question. */
  questions: AskedQuestion[];
  keepsPin: boolean;
}

interface Run {
  repaired: RepairResult;
  offers: Map<string, OfferedFix>;
  /** A question for each error that is left and can be asked about. */
  open: AuthorQuestion[];
}

export function guide(kind: RepairKind, text: string, choices: Choices = {}, options: GuideOptions = {}): Guidance {
  const isNew = isBlankCard(text);
  const keepsPin = kind === "fix" && !isNew;
  const start = isNew ? skeletonText() : text;
  const settings = { ...options, spec: keepsPin ? options.spec : undefined };
  const isAnswered = ({ key, isList }: AuthorQuestion): boolean => valueOf(choices[key]?.typed, isList) !== undefined;

  // An answer can bring new questions, so the repair runs again until it has used every answer.
  const questions: AuthorQuestion[] = [];
  const first = runOnce(kind, start, new GuideReview(choices, questions, settings), settings);
  let run = first;
  for (;;) {
    const fresh = dueQuestions(run, questions);
    questions.push(...fresh);
    if (!fresh.some(isAnswered)) break;
    run = runOnce(kind, start, new GuideReview(choices, questions, settings), settings);
  }

  const { result } = run.repaired;
  const mask = readInput(text).mask();
  return {
    ...run.repaired,
    notes: notesBeyondQuestions(run),
    keepsPin,
    suggestions: [...run.offers.values()].map(({ title, reason, caution, replaces, ...offer }) => ({
      ...offer,
      ...mask.all({ title, reason, caution, replaces }),
      followsAnswer: !first.offers.has(offer.key),
      objection: offer.editable && choices[offer.key]?.typed ? objectionAt(offer.editable.pointer, result) : undefined,
    })),
    questions: questions.map((question) => ({
      ...question,
      asks: mask.all(question.asks),
      isAnswered: isAnswered(question),
      objection: isAnswered(question) ? objectionAt(question.key, result) : undefined,
    })),
  };
}

/** The choices that were made for an earlier text, as they apply to this one. */
export function choicesAfterEdit(choices: Choices, earlier: string, text: string, options: GuideOptions = {}): Choices {
  // A repair may make or move a whole list, so entries are compared after that, and before anything in them is guessed.
  function rootOf(source: string): Place {
    const review = new GuideReview(choices, [], options);
    const outsideLists: Review = (problem, offered, current) =>
      problem.at?.path.some((step) => typeof step === "number") ? undefined : review.decide(problem, offered, current);
    const repaired = fix(isBlankCard(source) ? skeletonText() : source, { ...options, review: outsideLists });
    return cardIn(repaired.text, options)?.root ?? Place.root(null);
  }
  return earlier === text ? choices : moveChoices(choices, rootOf(earlier), rootOf(text));
}

function runOnce(kind: RepairKind, text: string, review: GuideReview, options: GuideOptions): Run {
  const settings: RunOptions = { ...options, review: review.decide.bind(review) };
  const repaired = REPAIRS[kind](text, settings);
  const card = cardIn(repaired.text, options);
  const open = card ? repaired.result.findings.flatMap((finding) => questionAbout(finding, card) ?? []) : [];
  return { repaired, offers: review.offers, open };
}

/** The open questions, less those that have a text box already or wait for another's answer. */
function dueQuestions({ open, offers }: Run, asked: AuthorQuestion[]): AuthorQuestion[] {
  const byKey = new Map(open.map((question) => [question.key, question]));
  const boxes = new Set([
    ...asked.map(({ key }) => key),
    ...[...offers.values()].map(({ editable }) => editable?.pointer),
  ]);
  return [...byKey.values()].filter(({ key, follows }) => !boxes.has(key) && !(follows && byKey.has(follows)));
}

/** An error that has a question is not also listed as a to-do. */
function notesBeyondQuestions({ repaired: { notes, result }, open }: Run): Note[] {
  const pointers = new Set(open.map(({ pointer }) => pointer));
  const asked = new Set(result.findings.filter(({ pointer }) => pointers.has(pointer)).map(({ id }) => id));
  return notes.filter(({ id }) => !asked.has(id));
}

function objectionAt(pointer: string, { findings }: Report): Objection | undefined {
  const finding = findings.find((candidate) => isAtOrUnder(candidate.pointer, pointer));
  return finding && finding.severity !== "hint" ? { severity: finding.severity, message: finding.message } : undefined;
}
