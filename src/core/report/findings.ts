// From problems to findings: settings, the cap, ranges and order. All of that is display, and comes after the facts.
import type { Card } from "../card/card.ts";
import { MAX_FINDINGS } from "../common/limits.ts";
import { SEVERITIES, type Severity } from "../common/severity.ts";
import type { Fix } from "../fixes/fix.ts";
import type { Framework } from "../frameworks/framework.ts";
import { blankBom } from "../json/decode.ts";
import type { Span } from "../json/edits.ts";
import { Lines } from "../json/lines.ts";
import { locate, type Location } from "../json/locate.ts";
import { nearestExisting, reportedPointer } from "../json/place.ts";
import { idOfProblem, messageOf, type RuleProblem } from "../rules/rule.ts";
import type { Input } from "../rules/run.ts";
import { vetFixes } from "../rules/vet-fixes.ts";
import { Mask } from "../secrets/mask.ts";
import { levelOf, type Settings } from "../settings/settings.ts";
import { type Field, specAt } from "../spec/tables.ts";
import { counterpartOf, LEGACY } from "../spec/versions.ts";
import { cureFor } from "./cures.ts";
import { Fingerprints, KnownFindings } from "./fingerprints.ts";
import { Folds } from "./folds.ts";
import type { Finding } from "./report.ts";

const LONGEST_MARKED_CONTAINER = 60;

export class FindingList {
  readonly counts = { error: 0, warning: 0, hint: 0 };
  readonly known: KnownFindings | undefined;
  /** A baseline hides errors, and does not make their card valid. */
  isValid = true;
  /** By the rules themselves, whatever the settings make of them. */
  private hasErrors = false;
  private readonly kept: Record<Severity, RuleProblem[]> = { error: [], warning: [], hint: [] };
  private readonly fingerprints: Fingerprints | undefined;
  private readonly folds: Folds;

  constructor(
    private readonly settings: Settings,
    mask: Mask,
    private readonly framework?: Framework,
  ) {
    this.folds = new Folds(framework);
    const { known, fingerprints } = settings;
    this.known = known && new KnownFindings(known);
    this.fingerprints = (known ?? fingerprints) ? new Fingerprints(mask) : undefined;
  }

  add(problem: RuleProblem): void {
    const { rule, severity, toldBy } = problem;
    if (toldBy && levelOf(toldBy, "error", this.settings) === "error") return;
    this.hasErrors ||= severity === "error" && rule.needs === "card";
    const level = levelOf(rule, severity, this.settings);
    if (level === "off") return;
    if (level === "error") this.isValid = false;
    // A record of a failed signature would let any later forgery pass.
    const isRecordable = rule.needs !== "signatures" || severity !== "error";
    if (isRecordable && this.known?.isFull === false && this.known.hides(this.fingerprints!.of(problem))) return;
    if (this.folds.absorbs(problem)) return;
    if (++this.counts[level] <= MAX_FINDINGS && this.settings.listed?.includes(level) !== false)
      this.kept[level].push(problem);
  }

  /** Errors, then warnings, then hints, each in the order of the text. */
  findingsIn(input: Input): Finding[] {
    const { error, warning, hint } = this.kept;
    const listed = error
      .concat(warning, hint)
      .slice(0, MAX_FINDINGS)
      .map((problem) => this.folds.whole(problem));
    const findings = findingsOf(
      listed,
      input,
      this.settings.withoutFixes ? [] : fixesOf(listed, input, this.hasErrors),
    );
    findings.forEach((finding, index) => {
      finding.severity = index < error.length ? "error" : index < error.length + warning.length ? "warning" : "hint";
      const cure = cureFor(listed[index]!, this.framework, finding.fix !== undefined);
      if (cure) finding.remedy = cure.remedy;
      if (cure?.code) finding.remedyCode = cure.code;
      if (this.fingerprints) finding.fingerprint = this.fingerprints.of(listed[index]!).sort()[0];
    });
    const rank = ({ severity }: Finding): number => SEVERITIES.indexOf(severity);
    return findings.sort((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);
  }
}

function fixesOf(problems: RuleProblem[], input: Input, isKnownInvalid: boolean): (Fix | undefined)[] {
  const offered = problems.map(({ fix }) => fix?.());
  return vetFixes(input, offered, isKnownInvalid);
}

/** One finding for each problem, in the same order. */
function findingsOf(problems: RuleProblem[], input: Input, fixes: (Fix | undefined)[]): Finding[] {
  const { text, card } = input;
  if (problems.length === 0) return [];
  const places = card ? problems.map(({ at = card.root }) => nearestExisting(at)) : [];
  const locations = locate(card?.json ?? "", places);
  const lines = new Lines(text);

  return problems.map((problem, index) => {
    const { rule, severity, at } = problem;
    const message = messageOf(problem);
    const location = locations[index];
    const span = problem.span ?? (location ? markOf(problem, location, text) : firstCharacter(text));
    const { line, column, endLine, endColumn } = lines.rangeOf(span);
    const fix = fixes[index];
    const [pointer, fixable] = [at ? reportedPointer(at) : "", fix !== undefined && !fix.isSuggested];
    const finding: Finding = {
      id: idOfProblem(problem),
      rule: rule.id,
      severity,
      message,
      pointer,
      line,
      column,
      endLine,
      endColumn,
      fixable,
    };

    const field = card && fieldOf(card, problem);
    const fieldSection = field?.table.version === card?.version ? field?.table.section : undefined;
    // A rule's own section is one of the current spec, which 0.3 numbers differently.
    const section = (card?.version === LEGACY ? undefined : rule.section) ?? fieldSection;
    if (problem.remedy) finding.remedy = problem.remedy;
    if (section) finding.section = section;
    if (field) finding.field = { version: field.table.version, table: field.table.name, name: field.name };
    if (fix) finding.fix = { title: fix.title, safe: fixable };
    return finding;
  });
}

/** For a misspelt key, the field that it stands for; for another version's, that version's field. */
function fieldOf({ version, root }: Card, { at, explains = at }: RuleProblem): Field | undefined {
  if (!explains) return undefined;
  const own = specAt(version, root.value, explains.path);
  const other = own.type ? own : specAt(counterpartOf(version), root.value, explains.path);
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
