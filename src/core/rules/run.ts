// Reads a text, and runs every rule whose evidence is at hand.
import { judgeRun, type JudgedRun } from "../agent/live/judge-run.ts";
import { judgeMessage } from "../agent/live/test-message.ts";
import { type Card, cardIn, type ReadOptions, structureFaultsOf } from "../card/card.ts";
import type { UnknownKey } from "../card/fields.ts";
import { namedClientsIn } from "../clients/named-clients.ts";
import { fatalFlawOf } from "../clients/unreadable-replies.ts";
import { MAX_FAULTS } from "../common/limits.ts";
import { once } from "../common/once.ts";
import { frameworkOf } from "../frameworks/index.ts";
import { type CardText, type ParsedText, parseText } from "../json/parse.ts";
import { PlaceSet } from "../json/place-set.ts";
import { Mask } from "../secrets/mask.ts";
import { assertSpecVersion } from "../spec/versions.ts";
import type { Evidence } from "./evidence.ts";
import { RULES } from "./index.ts";
import type { Problem, Rule, RuleProblem, Subjects } from "./rule.ts";
import { TOO_MANY_FAULTS } from "./text/limit-exceeded.ts";

/** A text with all that is known about it. `card` is absent when the text is not one. */
export interface Input {
  text: string;
  parsed: ParsedText;
  card?: Card;
  evidence: Evidence;
  /** What the agent answered, held against this card. */
  run?: JudgedRun;
  /** Takes the card's secrets out of whatever quotes the text. */
  mask: () => Mask;
  /** What the rules find, whatever the settings. The rules run on the first call. */
  problems: () => RuleProblem[];
}

/** The settings that the rules themselves read. */
interface RuleSettings {
  allowFields?: readonly string[];
  require?: readonly string[];
  /** The id of the framework that the user named. */
  framework?: string;
}

export function readInput(
  cardText: CardText,
  evidence: Evidence = {},
  { spec, ...settings }: Pick<ReadOptions, "spec"> & RuleSettings = {},
): Input {
  assertSpecVersion(spec, "spec");
  const [text, parsed] = typeof cardText === "string" ? [cardText, parseText(cardText)] : ["", cardText];
  const origin = evidence.found ?? evidence.origin;
  const card = cardIn(parsed, { spec, origin });
  const input: Input = {
    text,
    parsed,
    card,
    evidence,
    run: card && runOf(card, evidence),
    mask: once(() => Mask.ofCard(text, origin?.echoes)),
    problems: once(() => (card ? problemsOfCard(card, subjectsOf(card, input, settings)) : problemsOfText(parsed))),
  };
  return input;
}

export const hasErrors = (input: Input): boolean => input.problems().some(({ severity }) => severity === "error");

export const hasTooManyFaults = (input: Input): boolean => input.problems()[0] === TOO_MANY_FAULTS;

function runOf(card: Card, { live, sent, alsoSent, isUnsent }: Evidence): JudgedRun | undefined {
  const hasMessage = sent !== undefined || isUnsent === true;
  if (!live && !hasMessage) return undefined;
  const messages = [sent, sent?.alternative, alsoSent].flatMap((each) =>
    each ? judgeMessage(card, each, fatalFlawOf(each)) : [],
  );
  return judgeRun(card, live, hasMessage ? messages : undefined);
}

function subjectsOf(card: Card, input: Input, settings: RuleSettings): Partial<Subjects> {
  const { allowFields, framework } = settings;
  const required = namedClientsIn(settings);
  const { parsed, evidence, run } = input;
  const { found, previous, live, verification } = evidence;
  const { interfaces = [], messages } = run ?? {};
  const ownErrorsIn = (text: string): string[] => errorsOnlyIn(text, card);
  return {
    card: {
      card,
      run,
      framework: frameworkOf(card, framework),
      hasFrontMatter: parsed.state === "parsed" && parsed.hasFrontMatter,
      strayKeys: allowFields ? card.unknownKeys.filter((key) => !isAllowed(key, allowFields)) : card.unknownKeys,
    },
    signatures: verification && { card, verification, required },
    delivery: found && { card, found, previous, ownErrorsIn, required },
    live: live && { card, live, interfaces, messages: messages ?? [], ownErrorsIn },
    message: messages && { card, messages, interfaces, required },
    calls: run && { card, run },
  };
}

/** `allowFields` cannot excuse a field of another A2A version, or a required field under a wrong name. */
function isAllowed({ place, meaning, isNeeded }: UnknownKey, allowFields: readonly string[]): boolean {
  return allowFields.includes(place.name) && meaning.kind !== "other-version" && !isNeeded;
}

/** The messages of the errors in another card of the same agent, less the errors that this card has too. */
function errorsOnlyIn(otherText: string, { json, origin }: Card): string[] {
  const [own, other] = [readInput(json, { origin }), readInput(otherText, { origin })];
  const errorsIn = (input: Input): RuleProblem[] => input.problems().filter(({ severity }) => severity === "error");
  const keyOf = ({ rule, at }: RuleProblem): string => `${rule.id} ${at?.pointer} ${at?.text}`;
  const shared = new Set(errorsIn(own).map(keyOf));
  return errorsIn(other).flatMap((error) => (shared.has(keyOf(error)) ? [] : other.mask().text(error.message)));
}

const ruleProblem = (rule: Rule, ordinal: number, problem: Problem, severity = rule.severity): RuleProblem => ({
  id: `${rule.id}:${ordinal}`,
  rule,
  ...problem,
  severity,
});

/** A text that is no card gets one finding, from the first rule that knows why. */
function problemsOfText(parsed: ParsedText): RuleProblem[] {
  const problems: RuleProblem[] = [];
  for (const rule of RULES) {
    if (rule.needs !== "text" || problems.length > 0) continue;
    rule.check({ parsed }, (problem) => problems.push(ruleProblem(rule, problems.length, problem, problem.severity)));
  }
  return problems;
}

/** Rules on evidence go first, so that their problems stay listed when a card has more than a report lists. */
const IN_TURN = RULES.toSorted((a, b) => Number(a.needs === "card") - Number(b.needs === "card"));

/** Thrown to end a rule that is still reporting. */
class FaultLimitError extends Error {}

function problemsOfCard(card: Card, subjects: Partial<Subjects>): RuleProblem[] {
  const problems: RuleProblem[] = [];
  let faults = 0;
  let rule: Rule;
  let ordinal: number;

  function report(problem: Problem): void {
    const { severity = rule.severity, at } = problem;
    // A part that the card's own clients skip cannot make the card invalid.
    const isSkipped = severity === "error" && rule.needs === "card" && card.skipped.covers(at);
    if (severity !== "hint" && ++faults > MAX_FAULTS) throw new FaultLimitError();
    problems.push(ruleProblem(rule, ordinal++, problem, isSkipped ? "warning" : severity));
  }

  try {
    for (rule of IN_TURN) {
      const subject = subjects[rule.needs];
      ordinal = 0;
      if (subject) rule.check(subject, report);
    }
  } catch (error) {
    if (!(error instanceof FaultLimitError)) throw error;
  }
  const isOverLimit = faults > MAX_FAULTS || structureFaultsOf(card).length > MAX_FAULTS;
  return isOverLimit ? [TOO_MANY_FAULTS, ...withoutSymptoms(problems)] : withoutSymptoms(problems);
}

/** One fault gives one finding. This is the only place where a problem is left out for the sake of another. */
function withoutSymptoms(problems: RuleProblem[]): RuleProblem[] {
  const explainedByRule = new Map<string, PlaceSet>();
  for (const { explains } of problems)
    for (const id of explains?.rules ?? [])
      explainedByRule.set(id, (explainedByRule.get(id) ?? new PlaceSet()).add(explains!.at));
  return problems.filter(({ rule, at }) => !explainedByRule.get(rule.id)?.covers(at));
}
