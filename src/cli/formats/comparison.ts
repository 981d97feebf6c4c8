import type { Comparison, Impact } from "../../core/compare/change.ts";
import { comparisonAsMarkdown, describeUnlisted, outcomeOf, worstImpactOf } from "../../core/compare/describe.ts";
import type { PlacedChange } from "../../core/compare/diff.ts";
import { inlineCode } from "../../core/report/markdown/text.ts";
import type { CardSource } from "../card-source.ts";
import { printable, printableJson } from "../printable.ts";
import { paint } from "./colours.ts";
import { command } from "./github.ts";

type ComparisonFormat = (comparison: Comparison<PlacedChange>, old: CardSource, next: CardSource) => string;

const STYLES = { breaking: "red", risky: "yellow", safe: "green" } as const;
const ANNOTATIONS: Record<Impact, string> = { breaking: "error", risky: "warning", safe: "notice" };

function headline(comparison: Comparison, old: CardSource, next: CardSource): string {
  const [word, detail] = outcomeOf(comparison);
  const names = paint("bold", printable(`${old.name} → ${next.name}`));
  return `${names}: ${paint(STYLES[worstImpactOf(comparison) ?? "safe"], word)} · ${detail}\n`;
}

function lineOf({ impact, kind, message, before, after, ranges }: PlacedChange): string {
  const places = [
    ...(before === undefined ? [] : [`old ${ranges.before.line}:${ranges.before.column}`]),
    ...(after === undefined ? [] : [`new ${ranges.after.line}:${ranges.after.column}`]),
  ];
  return `  ${paint(STYLES[impact], impact.padEnd(8))} ${printable(message)} ${paint("dim", `(${[kind, ...places].join(", ")})`)}\n`;
}

function annotationOf(
  { impact, kind, message, ranges: { after } }: PlacedChange,
  { name, isFile }: CardSource,
): string {
  const { line, endLine, column, endColumn } = after;
  const position = { line, endLine, col: column, endColumn };
  return command(ANNOTATIONS[impact], { ...(isFile && { file: name, ...position }), title: kind }, message);
}

export const COMPARISON_FORMATS = {
  text: (comparison, old, next) =>
    headline(comparison, old, next) +
    [...comparison.changes.map(lineOf), ...describeUnlisted(comparison).map((line) => `  ${line}\n`)].join(""),
  json: (comparison) =>
    `${printableJson({ ...comparison, changes: comparison.changes.map((change) => ({ ...change, ranges: undefined })) })}\n`,
  markdown: (comparison, old, next) =>
    comparisonAsMarkdown(comparison, `${inlineCode(old.name)} → ${inlineCode(next.name)}`),
  github: (comparison, old, next) =>
    comparison.changes.map((change) => annotationOf(change, next)).join("") + headline(comparison, old, next),
} satisfies Record<string, ComparisonFormat>;
