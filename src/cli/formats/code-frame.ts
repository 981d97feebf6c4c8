import { Lines } from "../../core/json/lines.ts";
import type { Finding } from "../../core/report.ts";
import type { Mask } from "../../core/secrets/mask.ts";
import { printable } from "../printable.ts";
import { paint, SEVERITY_STYLES } from "./colours.ts";

/** A minified card is one line, so only this much is shown before, of and after the mark. */
const [BEFORE, MARKED, AFTER] = [36, 64, 20];

const shown = (text: string): string => printable(text.replaceAll("\t", "  "));

/** Hints, and findings about the whole text, get no frame. */
export const isFramed = ({ severity, pointer, line, column }: Finding): boolean =>
  severity !== "hint" && !(pointer === "" && line === 1 && column === 1);

/** A report often ends up in a public log, so a line that holds a secret is never shown. */
export function framer(text: string, mask: Mask): (finding: Finding) => string[] {
  const lines = new Lines(text);
  const isSecret = new Map<number, boolean>();
  return (finding) => {
    const source = lines.textOf(finding.line);
    if (!isSecret.has(finding.line)) isSecret.set(finding.line, mask.findsSecretIn(source));
    return isSecret.get(finding.line) ? [] : codeFrame(source, finding);
  };
}

/** The finding's line, and carets under its range. */
function codeFrame(text: string, { line, column, endLine, endColumn, severity }: Finding): string[] {
  const start = column - 1;
  const end = Math.min(endLine === line ? endColumn - 1 : text.length, start + MARKED);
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
