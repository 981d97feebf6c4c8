// Reads a text and runs every rule whose evidence is at hand. Problems are handed on one by one, and never kept here.
import { judgeSent } from "../agent/live/test-message.ts";
import { weigh, type Weighing } from "../agent/live/weigh.ts";
import { type Card, cardIn, type ReadOptions } from "../card/card.ts";
import type { UnknownKey } from "../card/fields.ts";
import { fatalFlawOf } from "../clients/unreadable-replies.ts";
import { MAX_FINDINGS } from "../common/limits.ts";
import { once } from "../common/once.ts";
import { type CardText, type ParsedText, parseText } from "../json/parse.ts";
import { PlaceSet } from "../json/place-set.ts";
import { Mask } from "../secrets/mask.ts";
import { assertSpecVersion } from "../spec/versions.ts";
import type { Evidence } from "./evidence.ts";
import { RULES } from "./index.ts";
import { messageOf, type Problem, type Rule, type RuleProblem, type Subjects } from "./rule.ts";

/** A text with all that is known about it. `card` is absent when the text is not one. */
export interface Input {
  text: string;
  parsed: ParsedText;
  card?: Card;
  evidence: Evidence;
  /** What the agent answered, held against this card. */
  weighing?: Weighing;
  allowFields?: readonly string[];
  /** For whatever quotes the text or the evidence. */
  maskOf: () => Mask;
}

export function readInput(
  text: CardText,
  evidence: Evidence = {},
  { spec, allowFields }: Pick<ReadOptions, "spec"> & Pick<Input, "allowFields"> = {},
): Input {
  assertSpecVersion(spec, "spec");
  const parsed = typeof text === "string" ? parseText(text) : text;
  const card = cardIn(parsed, { spec, origin: evidence.found ?? evidence.origin });
  const weighing = card && weighingOf(card, evidence);
  const written = typeof text === "string" ? text : "";
  const maskOf = once(
    () => new Mask(`${written}\n${JSON.stringify({ ...evidence, secrets: undefined })}`, evidence.secrets),
  );
  return { text: written, parsed, card, evidence, weighing, allowFields, maskOf };
}

function weighingOf(card: Card, { live, sent, alsoSent, isUnsent }: Evidence): Weighing | undefined {
  const hasMessage = sent !== undefined || isUnsent === true;
  if (!live && !hasMessage) return undefined;
  const messages = [sent, alsoSent].flatMap((each) => (each ? judgeSent(card, each, fatalFlawOf(each)) : []));
  return weigh(card, live, hasMessage ? messages : undefined);
}

/** Rules on evidence go first, so that their problems stay listed when a card has more than the limit. */
const turnOf = ({ needs, isFallback }: Rule): number => (isFallback ? 2 : needs === "card" ? 1 : 0);
const IN_TURN = RULES.toSorted((a, b) => turnOf(a) - turnOf(b));

function subjectsOf({
  parsed,
  card,
  evidence,
  weighing,
  allowFields,
}: Omit<Input, "text" | "maskOf">): Partial<Subjects> {
  if (!card) return { text: { parsed } };
  const { found, previous, live, verification } = evidence;
  const { rows = [], messages } = weighing ?? {};
  const ownErrorsIn = (text: string): string[] => {
    const messagesOn = (json: string): string[] => errorsIn(readInput(json, { origin: card.origin })).map(messageOf);
    const shared = new Set(messagesOn(card.json));
    return messagesOn(text).filter((message) => !shared.has(message));
  };
  return {
    card: {
      card,
      weighing,
      hasFrontMatter: parsed.state === "parsed" && parsed.hasFrontMatter,
      strayKeys: allowFields ? card.unknownKeys.filter((key) => !isAllowed(key, allowFields)) : card.unknownKeys,
    },
    signatures: verification && { card, verification },
    delivery: found && { card, found, previous, ownErrorsIn },
    live: live && { card, live, rows, ownErrorsIn },
    message: messages && { card, messages, rows },
  };
}

/** A field of the spec is nobody's own, whether it is another version's or a required one under a wrong name. */
function isAllowed({ place, meaning, isNeeded }: UnknownKey, allowFields: readonly string[]): boolean {
  return allowFields.includes(place.name) && meaning.kind !== "other-version" && !isNeeded;
}

/** The first errors of a text, whatever the settings. */
export function errorsIn(input: Input): RuleProblem[] {
  const errors: RuleProblem[] = [];
  runRules(input, (problem) => {
    if (problem.severity === "error" && errors.length < MAX_FINDINGS) errors.push(problem);
  });
  return errors;
}

export function runRules(input: Omit<Input, "text" | "maskOf">, onProblem: (problem: RuleProblem) => void): void {
  const subjects = subjectsOf(input);
  const explained = new PlaceSet();
  let rule: Rule;
  let ordinal = 0;

  function report(problem: Problem): void {
    const { message, remedy, at, onKey, span, fix, explains, gist, blocksCalls, about, cause, toldBy } = problem;
    let { severity = rule.severity } = problem;
    if (rule.isFallback && explained.covers(at)) return;
    if (explains) explained.add(explains);
    if (severity === "error" && rule.needs === "card" && input.card!.skipped.covers(at)) severity = "warning";
    // Written out and not spread: problems of one shape are much quicker to make and to sort.
    onProblem({
      rule,
      ordinal: ordinal++,
      severity,
      message,
      remedy,
      at,
      onKey,
      span,
      fix,
      explains,
      gist,
      blocksCalls,
      about,
      cause,
      toldBy,
    });
  }

  for (rule of IN_TURN) {
    const subject = rule.needs === "card" ? subjects.card : subjects[rule.needs];
    ordinal = 0;
    if (subject) rule.check(subject, report);
    if (ordinal > 0 && !input.card) return;
  }
}
