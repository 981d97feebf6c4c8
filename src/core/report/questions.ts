// A checklist of whether a card is fit to publish. An answer is "yes" only on proof.
import type { JudgedInterface } from "../agent/live/judge-run.ts";
import { CAPABILITY_FLAGS, CAPABILITY_TITLES, type Card, flagOf } from "../card/card.ts";
import { series } from "../common/words.ts";
import { reportedPointer } from "../json/place.ts";
import { isObject } from "../json/value.ts";
import type { RuleProblem } from "../rules/rule.ts";
import { hasTooManyFaults, type Input } from "../rules/run.ts";
import { signInOf } from "../security/sign-in.ts";
import { isCardsFault } from "./conclusion.ts";
import type { Question } from "./report.ts";

type Answer = Omit<Question, "question">;

const PRESENCE_RULES = ["missing-field", "empty-value", "wrong-type", "misspelt-field", "older-layout"];
const ENDPOINTS = /^\/(supportedInterfaces|additionalInterfaces|url|preferredTransport|protocolVersion)\b/;
const SKILL_FIELDS = /^\/skills(\/\d+(\/(id|name|description|tags)\b.*)?)?$/;

const isAbsence = ({ rule, severity }: RuleProblem): boolean =>
  severity === "error" && PRESENCE_RULES.includes(rule.id);

const YES: Answer = { answer: "yes" };
const notTested = (note: string): Answer => ({ answer: "not tested", note });

/** The first problem that tells against a question answers it. Without such a problem, `answerOn` looks for proof. */
const QUESTIONS: {
  question: string;
  isDeniedBy?: (problem: RuleProblem, pointer: string) => boolean;
  answerOn: (card: Card, interfaces?: JudgedInterface[]) => Answer;
}[] = [
  {
    question: "Is it JSON with every required top-level field?",
    isDeniedBy: (problem, pointer) =>
      problem.rule.needs === "text" ||
      (isAbsence(problem) && /^\/\w+$/.test(pointer) && !/^\/(provider|security|signatures|\w+Url)/.test(pointer)),
    answerOn: () => YES,
  },
  {
    question: "Is each interface complete, and is the first a good choice?",
    isDeniedBy: (problem, pointer) =>
      problem.rule.id === "interface-order" ||
      (problem.severity === "error" && isCardsFault(problem) && ENDPOINTS.test(pointer)),
    answerOn: ({ interfaces }) => (interfaces.length > 0 ? YES : notTested("No interface can be read.")),
  },
  {
    question: "Does each skill have an id, a name, a description and tags?",
    isDeniedBy: (problem, pointer) =>
      (isAbsence(problem) || problem.rule.id === "empty-value") && SKILL_FIELDS.test(pointer),
    answerOn: ({ skills }) => (skills.length > 0 ? YES : notTested("No skill can be read.")),
  },
  {
    question: "Does each capability that is on accept its call?",
    answerOn: (card, interfaces) => answerOnFlags(card, interfaces, true),
  },
  {
    question: "Is each capability that is off refused with the right error?",
    answerOn: (card, interfaces) => answerOnFlags(card, interfaces, false),
  },
  {
    question: "Is every scheme that a requirement names defined?",
    isDeniedBy: ({ rule }) => rule.id === "undefined-scheme",
    answerOn: answerOnSchemes,
  },
];

export function answerChecklist(input: Input): Question[] {
  const { card, run } = input;
  const pointerOf = ({ at, explains }: RuleProblem): string => {
    const place = explains?.at ?? at;
    return place ? reportedPointer(place) : "";
  };
  return QUESTIONS.map(({ question, isDeniedBy, answerOn }): Question => {
    const denial = isDeniedBy && input.problems().find((problem) => isDeniedBy(problem, pointerOf(problem)));
    if (denial) return { question, answer: "no", note: denial.message };
    if (!card || hasTooManyFaults(input)) return { question, answer: "not tested" };
    return { question, ...answerOn(card, run?.interfaces) };
  });
}

function answerOnSchemes(card: Card): Answer {
  const declared = signInOf(card);
  const needs = [card.root, ...card.skills]
    .flatMap((owner) => declared.statedBy(owner).alternatives)
    .flatMap((alternative) => alternative.needs);
  return needs.every(({ scheme }) => scheme)
    ? YES
    : { answer: "no", note: "A requirement names no scheme of the card." };
}

function answerOnFlags(card: Card, interfaces: JudgedInterface[] | undefined, isOn: boolean): Answer {
  const titles = (some: readonly (keyof typeof CAPABILITY_TITLES)[]): string =>
    series(some.map((flag) => CAPABILITY_TITLES[flag]));
  const unreadable = CAPABILITY_FLAGS.filter((flag) => {
    const { isSet, value } = flagOf(card, flag);
    return isSet ? typeof value !== "boolean" : !isObject(card.root.field("capabilities").value);
  });
  if (unreadable.length > 0) return notTested(`The card says neither true nor false for ${titles(unreadable)}.`);

  const flags = CAPABILITY_FLAGS.filter((flag) => (flagOf(card, flag).value === true) === isOn);
  if (flags.length === 0) return { answer: "yes", note: `None is ${isOn ? "on" : "off"}.` };
  if (!interfaces) return notTested("This takes a live check.");
  const withOutcome = (outcome: string): typeof flags =>
    flags.filter((flag) => interfaces.some(({ checks }) => checks[flag].outcome === outcome));
  const contradicted = withOutcome("contradicted");
  const unproven = flags.filter((flag) => !withOutcome("confirmed").includes(flag));
  if (contradicted.length > 0) return { answer: "no", note: `Contradicted: ${titles(contradicted)}.` };
  if (unproven.length > 0) return notTested(`No reply could tell for ${titles(unproven)}.`);
  return { answer: "yes", ...(isOn && { note: "An accepted call does not prove that events or pushes arrive." }) };
}
