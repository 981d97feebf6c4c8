import type { Finding } from "../../core/result.ts";
import { masked } from "../../core/secrets.ts";
import { printable } from "../printable.ts";
import { paint, SEVERITY_STYLES } from "./colours.ts";

/** A minified card is one line, so only this much is shown before, of and after the mark. */
const [BEFORE, MARKED, AFTER] = [36, 64, 20];

const shown = (text: string): string => printable(masked(text).replaceAll("\t", "  "));

/** The finding's line, and carets under its range. */
export function codeFrame(text: string, { line, column, endLine, endColumn, severity }: Finding): string[] {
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
