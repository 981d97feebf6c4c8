// Gives problems their ranges, and puts them in the order in which they are listed.
import type { Card } from "./card/card.ts";
import { MAX_FINDINGS } from "./limits.ts";
import { nearestExisting } from "./json/place.ts";
import type { Fix } from "./repair/fixes.ts";
import { type Finding, SEVERITIES, type Severity, type Span } from "./result.ts";
import type { RuleProblem } from "./rules/rule.ts";
import { type Field, specAt } from "./spec/tables.ts";
import { blankBom } from "./json/decode.ts";
import { Lines } from "./json/lines.ts";
import { locate, type Location } from "./json/locate.ts";

/** A finding with what an editor needs to act on it. */
export interface Diagnosis {
  finding: Finding;
  span: Span;
  fix?: Fix;
  field?: Field;
}

const LONGEST_MARKED_CONTAINER = 60;

export function diagnose(text: string, card: Card | undefined, problems: RuleProblem[]): Diagnosis[] {
  if (problems.length === 0) return [];
  const rank = (severity: Severity): number => SEVERITIES.indexOf(severity);
  const listed = problems.toSorted((a, b) => rank(a.severity) - rank(b.severity)).slice(0, MAX_FINDINGS);
  const paths = listed.map(({ at }) => (at ? nearestExisting(at).path : []));
  const locations = card ? locate(card.json, paths, card.shadowed.length === 0) : [];
  const lines = new Lines(text);

  const diagnoses = listed.map((problem, index): Diagnosis => {
    const { rule, message, at, fix } = problem;
    const location = locations[index];
    const span = problem.span ?? (location ? markOf(problem, location, text) : firstCharacter(text));
    const field = card && fieldOf(card, problem);
    const fieldSection = field?.table.version === card?.version ? field?.table.section : undefined;
    const section = (card?.version === "0.3" ? undefined : rule.section) ?? fieldSection;
    const { line, column, endLine, endColumn } = lines.rangeOf(span);
    const [pointer, fixable] = [at?.pointer ?? "", fix !== undefined && !fix.needsReview];
    const severity = problem.severity;
    const finding: Finding = { rule: rule.id, severity, message, pointer, line, column, endLine, endColumn, fixable };
    if (section) finding.section = section;
    return { finding, span, fix, field };
  });
  return diagnoses.sort((a, b) => rank(a.finding.severity) - rank(b.finding.severity) || a.span.start - b.span.start);
}

/** For a misspelt key, the field that it stands for; for another version's, that version's field. */
function fieldOf({ version, root }: Card, { at, explains = at }: RuleProblem): Field | undefined {
  if (!explains) return undefined;
  const own = specAt(version, root.value, explains.path);
  const other = own.type ? own : specAt(version === "1.0" ? "0.3" : "1.0", root.value, explains.path);
  return other.type ? other.field : own.field;
}

/** The narrowest text that shows the fault. A long object or list is marked by its key or opening bracket. */
function markOf({ at, onKey }: RuleProblem, { key, value }: Location, text: string): Span {
  const head = key ?? { start: value.start, end: value.start + 1 };
  if (!at?.exists || !at.parent || onKey) return head;
  if (typeof at.value !== "object") return value;
  const isShort = value.end - value.start <= LONGEST_MARKED_CONTAINER;
  return isShort && !/[\r\n]/.test(text.slice(value.start, value.end)) ? value : head;
}

function firstCharacter(text: string): Span {
  const start = blankBom(text).search(/\S/);
  return start < 0 ? { start: 0, end: 0 } : { start, end: start + 1 };
}
