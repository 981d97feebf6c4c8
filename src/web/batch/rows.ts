import { plural, visible } from "../../core/common/words.ts";
import { ManyCards, partOf } from "../../core/report/markdown/many-cards.ts";
import type { Report, UncheckedReport } from "../../core/report/report.ts";
import { Summary } from "../../core/report/summary.ts";
import { type DocumentSummary, summarize } from "../analysis/summary.ts";
import { type CardDocument, pathOf } from "../workspace/document.ts";

export interface TableRow extends DocumentSummary {
  doc: CardDocument;
  name: string;
  /** How many clients can use it. */
  usableBy: number;
}

export type Column = Exclude<keyof TableRow, "doc" | "tone" | "clients" | "report">;
export type Order = [Column, direction: 1 | -1];

export async function checkRows(docs: CardDocument[], signal: AbortSignal): Promise<TableRow[]> {
  const rows: TableRow[] = [];
  for (const doc of docs) {
    const summary = await summarize(doc, signal);
    const usableBy = summary.clients.filter(({ standing }) => standing !== "no").length;
    rows.push({ doc, name: visible(pathOf(doc)), usableBy, ...summary });
  }
  return rows;
}

export function describeRows(rows: TableRow[]): string {
  const valid = rows.filter(({ tone }) => tone !== "error");
  const unusable = valid.filter(({ usableBy }) => usableBy === 0).length;
  const caveat = unusable > 0 ? `, ${unusable} of them usable by no client` : "";
  return `${plural(rows.length, rows.some(({ name }) => name.includes("#")) ? "card" : "file")}: ${valid.length} valid${caveat}`;
}

const collator = new Intl.Collator(undefined, { numeric: true });

export function sortRows(rows: TableRow[], [column, direction]: Order): TableRow[] {
  return rows.toSorted((a, b) => direction * collator.compare(String(a[column]), String(b[column])));
}

/** The same Markdown as `cardlens check --format markdown`. */
export function markdownOf(rows: TableRow[]): string {
  const [cards, summary] = [new ManyCards(), new Summary()];
  for (const { doc, report } of rows) {
    const result: Report | UncheckedReport = report ?? {
      status: "unreadable",
      message: doc.fault!,
      layout: "unknown",
      valid: null,
      passed: false,
      findings: [],
    };
    summary.add(result);
    cards.add(partOf(pathOf(doc), result));
  }
  return cards.toMarkdown(summary);
}
