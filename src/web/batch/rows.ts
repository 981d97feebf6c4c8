import { visible } from "../../core/words.ts";
import { summarize, type Summary } from "../analysis/summary.ts";
import { type CardDocument, fileNameOf } from "../workspace/document.ts";

export interface Row extends Summary {
  doc: CardDocument;
  name: string;
}

export type Column = Exclude<keyof Row, "doc">;
export type Order = [Column, direction: 1 | -1];

export async function checkRows(docs: CardDocument[], signal: AbortSignal): Promise<Row[]> {
  const rows: Row[] = [];
  for (const doc of docs) rows.push({ doc, name: visible(fileNameOf(doc)), ...(await summarize(doc, signal)) });
  return rows;
}

const collator = new Intl.Collator(undefined, { numeric: true });

export function sortRows(rows: Row[], [column, direction]: Order): Row[] {
  return rows.toSorted((a, b) => direction * collator.compare(String(a[column]), String(b[column])));
}
