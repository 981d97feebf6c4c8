import { baselineLines, summaryLines } from "../../core/summary-text.ts";
import type { Summary } from "../../core/summary.ts";
import { printable } from "../printable.ts";
import { paint, SEVERITY_STYLES } from "./colours.ts";

const STYLES = { ...SEVERITY_STYLES, title: "bold", heading: "dim" } as const;

const asText = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");

export const baselineText = (summary: Summary): string => asText(baselineLines(summary).map(printable));

export const summaryText = (summary: Summary): string =>
  asText(summaryLines(summary, (role, text) => paint(STYLES[role], text))) + baselineText(summary);
