// Six questions that sum up whether a card is fit to publish.
import type { JudgedRow } from "../agent/live/weigh.ts";
import { CAPABILITY_FLAGS, CAPABILITY_TITLES, type Card, flagOf } from "../card/card.ts";
import { series } from "../common/words.ts";
import { reportedPointer } from "../json/place.ts";
import type { RuleProblem } from "../rules/rule.ts";
import type { Question } from "./report.ts";

type Answer = Omit<Question, "question">;

const PRESENCE_RULES = ["missing-field", "empty-value", "wrong-type", "misspelt-field", "older-layout"];
const ENDPOINTS = /^\/(supportedInterfaces|additionalInterfaces|url|preferredTransport|protocolVersion)\b/;
const SKILL_FIELDS = /^\/skills(\/\d+(\/(id|name|description|tags)\b.*)?)?$/;

const isAbsence = ({ rule, severity }: RuleProblem): boolean =>
  severity === "error" && PRESENCE_RULES.includes(rule.id);

/** A question is answered by the first problem that tells against it, or by the live check of the flags. */
const QUESTIONS: ({ question: string } & (
  { isDeniedBy: (problem: RuleProblem, pointer: string) => boolean } | { flagsAreOn: boolean }
))[] = [
  {
    question: "Is it JSON with every required top-level field?",
    isDeniedBy: (problem, pointer) =>
      problem.rule.needs === "text" ||
      (isAbsence(problem) && /^\/\w+$/.test(pointer) && !/^\/(provider|security|signatures|\w+Url)/.test(pointer)),
  },
  {
    question: "Is each interface complete, and is the first a good choice?",
    isDeniedBy: ({ rule, severity }, pointer) =>
      rule.id === "interface-order" || (severity === "error" && rule.needs !== "message" && ENDPOINTS.test(pointer)),
  },
  {
    question: "Does each skill have an id, a name, a description and tags?",
    isDeniedBy: (problem, pointer) =>
      (isAbsence(problem) || problem.rule.id === "empty-value") && SKILL_FIELDS.test(pointer),
  },
  { question: "Does each capability that is on accept its call?", flagsAreOn: true },
  { question: "Is each capability that is off refused with the right error?", flagsAreOn: false },
  {
    question: "Is every scheme that a requirement names defined?",
    isDeniedBy: ({ rule }) => rule.id === "undefined-scheme",
  },
];

export function answerQuestions(card: Card | undefined, problems: RuleProblem[], rows?: JudgedRow[]): Question[] {
  const pointerOf = ({ at, explains }: RuleProblem): string => {
    const place = explains?.at ?? at;
    return place ? reportedPointer(place) : "";
  };
  return QUESTIONS.map((entry): Question => {
    const { question } = entry;
    const denial = "isDeniedBy" in entry && problems.find((problem) => entry.isDeniedBy(problem, pointerOf(problem)));
    if (denial) return { question, answer: "no", note: denial.message };
    if (!card) return { question, answer: "not tested" };
    return { question, ...("flagsAreOn" in entry ? answerOnFlags(card, rows, entry.flagsAreOn) : { answer: "yes" }) };
  });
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
