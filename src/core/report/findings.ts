// Turns problems into findings: each gets its range in the text, its tried fix and its remedy in words.
import type { Card } from "../card/card.ts";
import { inWords } from "../common/advice.ts";
import { MAX_FINDINGS } from "../common/limits.ts";
import { SEVERITIES, type Severity } from "../common/severity.ts";
import type { Fix } from "../fixes/fix.ts";
import { isVacant } from "../fixes/guesses/parts.ts";
import type { Framework } from "../frameworks/framework.ts";
import { blankBom } from "../json/decode.ts";
import type { Span } from "../json/edits.ts";
import { Lines, type Range } from "../json/lines.ts";
import { locate, type Location } from "../json/locate.ts";
import { nearestExisting, reportedPointer } from "../json/place.ts";
import type { RuleProblem } from "../rules/rule.ts";
import { hasTooManyFaults, type Input } from "../rules/run.ts";
import { vetFixes } from "../rules/vet-fixes.ts";
import type { Settings } from "../settings/settings.ts";
import { type Field, specAt } from "../spec/tables.ts";
import { counterpartOf, LEGACY } from "../spec/versions.ts";
import { remedyOf } from "./remedies.ts";
import type { Finding } from "./report.ts";
import type { TalliedProblem } from "./tally.ts";

const LONGEST_MARKED_CONTAINER = 60;
const LONGEST_COMPARED_TEXT = 200;

const bySeverity = (a: { severity: Severity }, b: { severity: Severity }): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);

/** Errors, then warnings, then hints, each in the order of the text. */
export function listFindings(
  input: Input,
  shown: TalliedProblem[],
  { listed: severities = SEVERITIES, omitsFixes, wording }: Settings,
  framework?: Framework,
): Finding[] {
  const listed = shown
    .filter(({ severity }) => !input.card || severities.includes(severity))
    .sort(bySeverity)
    .slice(0, MAX_FINDINGS);
  if (listed.length === 0) return [];
  const problems = listed.map(({ problem }) => problem);
  const ranges = rangesOf(problems, input);
  // A repair refuses a card that is past the limit of faults, so its findings offer no fix.
  const offered = hasTooManyFaults(input) ? [] : problems.map(({ fix }) => fix?.());
  const faults = listed.map(faultOf);
  // Repeats are folded only if their fixes are equally safe, so those fixes are tried out even when they are not shown.
  const isTried = (fault: string): boolean => !omitsFixes || faults.indexOf(fault) !== faults.lastIndexOf(fault);
  const fixes = vetFixes(
    input,
    offered.map((fix, index) => (isTried(faults[index]!) ? fix : undefined)),
  );
  const firstOfFault = new Map<string, string>();

  return listed
    .map((tallied, index) => ({ index, range: ranges[index]!, ...tallied }))
    .sort((a, b) => bySeverity(a, b) || a.range.line - b.range.line || a.range.column - b.range.column)
    .map(({ problem, severity, fingerprint, range, index }) => {
      const finding = findingOf(problem, severity, range, fixes[index], input.card);
      const { remedy, remedyCode } = remedyOf(problem, input.card, framework, offered[index] !== undefined);
      const fault = `${faults[index]} ${finding.fix?.safe}`;
      if (remedy) finding.remedy = inWords(remedy, wording);
      if (remedyCode) finding.remedyCode = remedyCode;
      if (fingerprint) finding.fingerprint = fingerprint;
      if (firstOfFault.has(fault)) finding.repeatOf = firstOfFault.get(fault);
      else firstOfFault.set(fault, finding.id);
      return finding;
    });
}

/** Equal for the findings of one fault in several places. Only values that are short enough to quote are compared. */
function faultOf({ problem: { id, rule, at, onKey, about, faultKey }, severity }: TalliedProblem): string {
  if (rule.needs !== "card" || !at?.parent || about) return id;
  const isShort = typeof at.value === "object" ? isVacant(at) : (at.text ?? "").length <= LONGEST_COMPARED_TEXT;
  if (faultKey === undefined && !isShort) return id;
  const field = typeof at.key === "number" ? at.parent.name : at.key;
  return JSON.stringify([rule.id, severity, onKey, faultKey ?? [field, at.exists, at.value]]);
}

function rangesOf(problems: RuleProblem[], { text, card }: Input): Range[] {
  const places = card ? problems.map(({ at = card.root }) => nearestExisting(at)) : [];
  const locations = locate(card?.json ?? "", places, card?.shadowed.length !== 0);
  const lines = new Lines(text);
  return problems.map((problem, index) => {
    const location = locations[index];
    return lines.rangeOf(problem.span ?? (location ? markOf(problem, location, text) : firstCharacter(text)));
  });
}

function findingOf(problem: RuleProblem, severity: Severity, range: Range, fix?: Fix, card?: Card): Finding {
  const { id, rule, message, at } = problem;
  const { line, column, endLine, endColumn } = range;
  const [pointer, fixable] = [at ? reportedPointer(at) : "", fix !== undefined && !fix.isSuggested];
  const finding: Finding = { id, rule: rule.id, severity, message, pointer, line, column, endLine, endColumn, fixable };

  const field = card && fieldOf(card, problem);
  const fieldSection = field?.table.version === card?.version ? field?.table.section : undefined;
  // A rule's own section is one of the current spec, which 0.3 numbers differently.
  const section = (card?.version === LEGACY ? undefined : rule.section) ?? fieldSection;
  if (problem.failure?.cause) finding.cause = problem.failure.cause;
  if (section) finding.section = section;
  if (field) finding.field = { version: field.table.version, table: field.table.name, name: field.name };
  if (fix) finding.fix = { title: fix.title, safe: fixable };
  return finding;
}

/** For a misspelt key, the field that it stands for; for another version's, that version's field. */
function fieldOf({ version, root }: Card, { at, explains }: RuleProblem): Field | undefined {
  const path = (explains?.at ?? at)?.path;
  if (!path) return undefined;
  const own = specAt(version, root.value, path);
  const other = own.type ? own : specAt(counterpartOf(version), root.value, path);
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
