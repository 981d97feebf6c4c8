// Six questions that sum up whether a card is fit to publish.
import { CAPABILITY_FLAGS, CAPABILITY_TITLES, type Card, flagOf } from "./card/card.ts";
import type { Examination } from "./check.ts";
import type { RuleProblem } from "./rules/rule.ts";
import { series } from "./words.ts";
import type { JudgedRow } from "./live/judge.ts";

export interface Question {
  question: string;
  answer: "yes" | "no" | "not tested";
  note?: string;
}

type Answer = Omit<Question, "question">;

const QUESTIONS = [
  "Is it JSON with every required top-level field?",
  "Is each interface complete, and is the first a good choice?",
  "Does each skill have an id, a name, a description and tags?",
  "Does each capability that is on accept its call?",
  "Is each capability that is off refused with the right error?",
  "Is every scheme that a requirement names defined?",
];

const PRESENCE_RULES = ["missing-field", "empty-value", "wrong-type", "misspelt-field", "older-layout"];

/** The problems are taken before any rule is ignored. */
export function answerQuestions({ card, problems }: Examination, rows: JudgedRow[] | undefined): Question[] {
  const noneOf = (isTelling: (problem: RuleProblem, pointer: string) => boolean): Answer => {
    const first = problems.find((problem) => isTelling(problem, (problem.explains ?? problem.at)?.pointer ?? ""));
    return first ? { answer: "no", note: first.message } : { answer: "yes" };
  };
  const isError = (problem: RuleProblem): boolean => problem.severity === "error";
  const isAbsence = (problem: RuleProblem): boolean => PRESENCE_RULES.includes(problem.rule.id) && isError(problem);
  const ENDPOINTS = /^\/(supportedInterfaces|additionalInterfaces|url|preferredTransport|protocolVersion)\b/;

  const answers: Answer[] = card
    ? [
        noneOf(
          (problem, pointer) =>
            isAbsence(problem) && /^\/\w+$/.test(pointer) && !/^\/(provider|security|signatures|\w+Url)/.test(pointer),
        ),
        noneOf(
          (problem, pointer) =>
            problem.rule.id === "interface-order" ||
            (isError(problem) && problem.rule.id !== "test-message" && ENDPOINTS.test(pointer)),
        ),
        noneOf(
          (problem, pointer) =>
            (isAbsence(problem) || problem.rule.id === "empty-value") &&
            /^\/skills(\/\d+(\/(id|name|description|tags)\b.*)?)?$/.test(pointer),
        ),
        answerOnFlags(card, rows, true),
        answerOnFlags(card, rows, false),
        noneOf(({ rule }) => rule.id === "undefined-scheme"),
      ]
    : [noneOf(() => true)];
  return QUESTIONS.map((question, index) => ({ question, ...(answers[index] ?? { answer: "not tested" }) }));
}

function answerOnFlags(card: Card, rows: JudgedRow[] | undefined, isOn: boolean): Answer {
  const flags = CAPABILITY_FLAGS.filter((flag) => (flagOf(card, flag).value === true) === isOn);
  if (flags.length === 0) return { answer: "yes", note: `None is ${isOn ? "on" : "off"}.` };
  if (!rows) return { answer: "not tested", note: "This takes a live check." };
  const cells = rows.flatMap((row) => row.cells);
  const has = (flag: string, outcome: string): boolean =>
    cells.some((cell) => cell.check === flag && cell.outcome === outcome);
  const titles = (some: typeof flags): string => series(some.map((flag) => CAPABILITY_TITLES[flag]));
  const contradicted = flags.filter((flag) => has(flag, "contradicted"));
  const unproven = flags.filter((flag) => !has(flag, "confirmed"));
  if (contradicted.length > 0) return { answer: "no", note: `Contradicted: ${titles(contradicted)}.` };
  if (unproven.length > 0) return { answer: "not tested", note: `No reply could tell for ${titles(unproven)}.` };
  return { answer: "yes", ...(isOn && { note: "An accepted call does not prove that events or pushes arrive." }) };
}
