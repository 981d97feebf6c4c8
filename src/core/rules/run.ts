// Reads a text and runs every rule whose evidence is at hand. Problems are handed on one by one, and never kept here.
import { type Card, cardIn } from "../card/card.ts";
import type { UnknownKey } from "../card/fields.ts";
import type { Evidence } from "../evidence.ts";
import { type CardText, type ParsedText, parseText } from "../json/parse.ts";
import { PlaceSet } from "../json/place-set.ts";
import { type JudgedRow, judgeLive } from "../live/judge.ts";
import type { Settings } from "../settings.ts";
import { assertSpecVersion } from "../spec/versions.ts";
import { RULES } from "./index.ts";
import { messageOf, type Problem, type Rule, type RuleProblem, type Subjects } from "./rule.ts";

/** A text with all that is known about it. `card` is absent when the text is not one. */
export interface Input {
  text: string;
  parsed: ParsedText;
  card?: Card;
  evidence: Evidence;
  /** The live check's answers, held against this card. */
  rows?: JudgedRow[];
  allowFields?: readonly string[];
}

export function readInput(text: CardText, evidence: Evidence = {}, { spec, allowFields }: Settings = {}): Input {
  assertSpecVersion(spec, "spec");
  const parsed = typeof text === "string" ? parseText(text) : text;
  const card = cardIn(parsed, { spec, origin: evidence.found ?? evidence.origin });
  const rows = card && evidence.live && judgeLive(card, evidence.live);
  return { text: typeof text === "string" ? text : "", parsed, card, evidence, rows, allowFields };
}

/** Rules on evidence go first, so that their problems stay listed when a card has more than the limit. */
const turnOf = ({ needs, isFallback }: Rule): number => (isFallback ? 2 : needs === "card" ? 1 : 0);
const IN_TURN = RULES.toSorted((a, b) => turnOf(a) - turnOf(b));
const ON_CARD_ALONE = IN_TURN.filter(({ needs }) => needs === "card");

function subjectsOf({ parsed, card, evidence, rows = [], allowFields }: Input): Partial<Subjects> {
  if (!card) return { text: { parsed } };
  const { found, previous, live, sent, verification } = evidence;
  const ownErrorsIn = (text: string): string[] => {
    const errorsIn = (json: string): string[] => errorMessagesOf(readInput(json, { origin: card.origin }));
    const shared = new Set(errorsIn(card.json));
    return errorsIn(text).filter((message) => !shared.has(message));
  };
  return {
    card: {
      card,
      strayKeys: allowFields ? card.unknownKeys.filter((key) => !isAllowed(key, allowFields)) : card.unknownKeys,
    },
    signatures: verification && { card, verification },
    delivery: found && { card, found, previous, ownErrorsIn },
    live: live && { card, live, rows, ownErrorsIn },
    message: sent && { card, sent, rows },
  };
}

/** A field of the spec is nobody's own, whether it is another version's or a required one under a wrong name. */
function isAllowed({ place, meaning, isNeeded }: UnknownKey, allowFields: readonly string[]): boolean {
  return allowFields.includes(place.name) && meaning.kind !== "other-version" && !isNeeded;
}

const MOST_ERRORS_COMPARED = 1000;

function errorMessagesOf(input: Input): string[] {
  const messages: string[] = [];
  runRules(input, (problem) => {
    if (problem.severity === "error" && messages.length < MOST_ERRORS_COMPARED) messages.push(messageOf(problem));
  });
  return messages;
}

export function runRules(input: Input, onProblem: (problem: RuleProblem) => void): void {
  const subjects = subjectsOf(input);
  const explained = new PlaceSet();
  let rule: Rule;
  let hasProblem = false;

  function report(problem: Problem): void {
    const { message, at, onKey, span, fix, explains, blocksCalls, about } = problem;
    let { severity = rule.severity } = problem;
    if (rule.isFallback && explained.covers(at)) return;
    if (explains) explained.add(explains);
    if (severity === "error" && rule.needs === "card" && input.card!.skipped.covers(at)) severity = "warning";
    hasProblem = true;
    // Written out and not spread: problems of one shape are much quicker to make and to sort.
    onProblem({ rule, severity, message, at, onKey, span, fix, explains, blocksCalls, about });
  }

  const { card, signatures, delivery, live, message } = subjects;
  if (card && !(signatures ?? delivery ?? live ?? message)) {
    for (rule of ON_CARD_ALONE) rule.check(card, report);
    return;
  }
  for (rule of IN_TURN) {
    const subject = subjects[rule.needs];
    if (subject) rule.check(subject, report);
    if (hasProblem && !input.card) return;
  }
}
