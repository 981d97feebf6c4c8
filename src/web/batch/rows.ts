import { plural, visible } from "../../core/words.ts";
import { summarize, type Summary } from "../analysis/summary.ts";
import { type CardDocument, fileNameOf } from "../workspace/document.ts";

export interface Row extends Summary {
  doc: CardDocument;
  name: string;
  /** How many clients can use it. */
  usableBy: number;
}

export type Column = Exclude<keyof Row, "doc" | "tone" | "clients">;
export type Order = [Column, direction: 1 | -1];

export async function checkRows(docs: CardDocument[], signal: AbortSignal): Promise<Row[]> {
  const rows: Row[] = [];
  for (const doc of docs) {
    const summary = await summarize(doc, signal);
    const usableBy = summary.clients.filter(({ standing }) => standing !== "no").length;
    rows.push({ doc, name: visible(fileNameOf(doc)), usableBy, ...summary });
  }
  return rows;
}

export function describeRows(rows: Row[]): string {
  const valid = rows.filter(({ tone }) => tone !== "error");
  const unusable = valid.filter(({ usableBy }) => usableBy === 0).length;
  const caveat = unusable > 0 ? `, ${unusable} of them usable by no client` : "";
  return `${plural(rows.length, "file")}: ${valid.length} valid${caveat}`;
}

const collator = new Intl.Collator(undefined, { numeric: true });

export function sortRows(rows: Row[], [column, direction]: Order): Row[] {
  return rows.toSorted((a, b) => direction * collator.compare(String(a[column]), String(b[column])));
}
