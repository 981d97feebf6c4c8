import { type Card, readCard, type ReadOptions } from "./card/card.ts";
import { isCard } from "./card/layout.ts";
import { diagnose, type Diagnosis } from "./findings.ts";
import type { Judgement } from "./result.ts";
import { CARD_RULES, TEXT_RULES } from "./rules/index.ts";
import { readableBy } from "./rules/card/layout/hybrid-layout.ts";
import { type CardRule, type Problem, ruleProblem, type RuleProblem } from "./rules/rule.ts";
import { assertSpecVersion } from "./spec/tables.ts";
import { type ParsedText, parseText } from "./json/parse.ts";

export interface CheckOptions extends ReadOptions {
  /** Ids of rules to leave out. A text that cannot be read as a card is reported regardless. */
  ignore?: readonly string[];
}

/** A text as the rules see it. `card` is absent when the text is not one, and then there is exactly one problem. */
export interface Examination {
  text: string;
  card?: Card;
  problems: RuleProblem[];
}

export interface Analysis extends Examination {
  result: Judgement;
  diagnoses: Diagnosis[];
}

export function examine(text: string, options: ReadOptions = {}): Examination {
  if (typeof text !== "string") throw new TypeError("Pass the card's text as a string.");
  assertSpecVersion(options.spec, "spec");
  const parsed = parseText(text);
  if (parsed.state !== "parsed" || !isCard(parsed.value)) return unreadable(text, parsed);
  const card = readCard(parsed.json, parsed.value, parsed.shadowed, options);
  return { text, card, problems: applyRules(card) };
}

export function unreadable(text: string, parsed: ParsedText): Examination {
  for (const rule of TEXT_RULES) {
    const problem = rule.explain(parsed);
    if (problem) return { text, problems: [ruleProblem(rule, problem)] };
  }
  throw new Error(`No rule explains a text that is ${parsed.state}.`);
}

function applyRules(card: Card): RuleProblem[] {
  const problems: RuleProblem[] = [];
  const explained = new Set<string>();
  let rule: CardRule;

  function report(problem: Problem): void {
    if (rule.isFallback && problem.at?.isWithin(explained)) return;
    if (problem.explains) explained.add(problem.explains.pointer);
    const severity = problem.severity ?? rule.severity;
    const isHarmless = severity === "error" && problem.at?.isWithin(card.skipped);
    problems.push(ruleProblem(rule, problem, isHarmless ? "warning" : severity));
  }

  for (rule of CARD_RULES) rule.check(card, report);
  return problems;
}

/** Turns an examination into a result. Callers that learn more, from the network or a key, add their problems first. */
export function conclude(examination: Examination, { ignore = [] }: CheckOptions = {}): Analysis {
  const { text, card } = examination;
  const problems = examination.problems.filter(({ rule }) => "explain" in rule || !ignore.includes(rule.id));
  const counts = { error: 0, warning: 0, hint: 0 };
  for (const problem of problems) counts[problem.severity]++;
  const diagnoses = diagnose(text, card, problems);
  const result: Judgement = {
    status: "checked",
    layout: card?.layout ?? "unknown",
    valid: counts.error === 0,
    findings: diagnoses.map(({ finding }) => finding),
    counts,
    ...(card?.layout === "hybrid" && { readableBy: readableBy(card) }),
  };
  return { text, card, problems, result, diagnoses };
}
