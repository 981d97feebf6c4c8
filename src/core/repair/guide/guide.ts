// A repair that a person steers. Each call starts from the same text, so any choice can be taken back.
import { cardIn, type ReadOptions } from "../../card/card.ts";
import { isAtOrUnder } from "../../json/value.ts";
import type { Report } from "../../report/report.ts";
import { readInput } from "../../rules/run.ts";
import { LEGACY } from "../../spec/versions.ts";
import { isBlankCard } from "../../spec/minimal-cards.ts";
import { convert } from "../convert/convert.ts";
import type { Note, RepairResult } from "../notes.ts";
import { fix, type FixOptions } from "../repair.ts";
import { upgrade, type UpgradeOptions } from "../upgrade.ts";
import { type AuthorQuestion, questionAbout, skeletonText } from "./questions.ts";
import { type Choices, GuideReview, type OfferedFix, valueOf } from "./review.ts";

export type GuideOptions = ReadOptions & Pick<UpgradeOptions, "protocol" | "wording">;
type RunOptions = GuideOptions & Pick<FixOptions, "review">;

/** Each kind of repair, and whether a pinned version still holds for its result. */
const REPAIRS = {
  fix: { run: fix, keepsPin: true },
  upgrade: { run: upgrade, keepsPin: false },
  hybrid: { run: (text, options) => convert(text, { ...options, to: "both" }), keepsPin: false },
  legacy: { run: (text, options) => convert(text, { ...options, to: LEGACY }), keepsPin: false },
} satisfies Record<string, { run: (text: string, options: RunOptions) => RepairResult; keepsPin: boolean }>;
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
  const keepsPin = REPAIRS[kind].keepsPin && !isNew;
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
    suggestions: [...run.offers.values()].map(({ title, reason, caution, ...offer }) => ({
      ...offer,
      ...mask.all({ title, reason, caution }),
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

function runOnce(kind: RepairKind, text: string, review: GuideReview, options: GuideOptions): Run {
  const settings: RunOptions = { ...options, review: review.decide.bind(review) };
  const repaired = REPAIRS[kind].run(text, settings);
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
