import { Lines } from "../../core/json/lines.ts";
import type { Finding } from "../../core/report/report.ts";
import type { Mask } from "../../core/secrets/mask.ts";
import { printable } from "../printable.ts";
import { paint, SEVERITY_STYLES } from "./colours.ts";

/** A minified card is one line, so only this much is shown before, of and after the mark. */
const [BEFORE, MARKED, AFTER] = [36, 64, 20];

const shown = (text: string): string => printable(text.replaceAll("\t", "  "));

/** Hints, and findings about the whole text, get no frame. */
export const isFramed = ({ severity, pointer, line, column }: Finding): boolean =>
  severity !== "hint" && !(pointer === "" && line === 1 && column === 1);

/**
 * `start` is where the text stands in a listing.
 * A report often ends up in a public log, so a line that holds a secret is never shown.
 */
export function framer(text: string, mask: Mask, start = { line: 1, column: 1 }): (finding: Finding) => string[] {
  const lines = new Lines(text);
  const isSecret = new Map<number, boolean>();
  return (finding) => {
    const source = lines.textOf(finding.line - start.line + 1);
    const indent = finding.line === start.line ? start.column - 1 : 0;
    if (!isSecret.has(finding.line)) isSecret.set(finding.line, mask.findsSecretIn(source));
    return isSecret.get(finding.line) ? [] : codeFrame(source, finding, indent);
  };
}

/** The finding's line, and carets under its range. `indent` columns of the real line come before the text. */
function codeFrame(text: string, { line, column, endLine, endColumn, severity }: Finding, indent: number): string[] {
  const start = column - 1 - indent;
  const end = Math.min(endLine === line ? endColumn - 1 - indent : text.length, start + MARKED);
  const before = (start > BEFORE ? "…" : "") + shown(text.slice(Math.max(start - BEFORE, 0), start));
  const marked = shown(text.slice(start, end));
  const after = shown(text.slice(end, end + AFTER)) + (text.length > end + AFTER ? "…" : "");
  const gutter = String(line).padStart(7);
  const carets = paint(SEVERITY_STYLES[severity], "^".repeat(marked.length || 1));
  return [
    `${paint("dim", `${gutter} |`)} ${printable(before + marked + after)}`,
    `${paint("dim", `${" ".repeat(gutter.length)} |`)} ${" ".repeat(before.length)}${carets}`,
  ];
}
