import { STANDING_WORDS } from "../../core/clients/describe.ts";
import { CLIENTS } from "../../core/clients/index.ts";
import type { TableRow } from "./rows.ts";

const NO_CLIENT = CLIENTS.map(({ name }) => ({ name, standing: "no" as const }));

/** For each filter, the choices that a row matches. */
const CHOICES_OF = {
  Verdict: ({ verdict }: TableRow): string[] => [verdict],
  Rule: ({ report }: TableRow): string[] => [...new Set(report?.findings.map(({ rule }) => rule))],
  // A file that is no card has no chips, but it fails every client.
  Client: ({ clients }: TableRow): string[] =>
    (clients.length > 0 ? clients : NO_CLIENT).map(({ name, standing }) => `${name}: ${STANDING_WORDS[standing]}`),
};

export type FilterName = keyof typeof CHOICES_OF;
export type FilterValues = Partial<Record<FilterName, string>>;

export const FILTER_NAMES = Object.keys(CHOICES_OF) as FilterName[];

export const filterRows = (rows: TableRow[], chosen: FilterValues): TableRow[] =>
  rows.filter((row) => FILTER_NAMES.every((name) => !chosen[name] || CHOICES_OF[name](row).includes(chosen[name])));

/** Each choice, with how many rows it would leave. The selected choice is listed even if no row matches it now. */
export function choicesFor(
  name: FilterName,
  rows: TableRow[],
  chosen: FilterValues,
): [choice: string, count: number][] {
  const counts = new Map<string, number>(chosen[name] ? [[chosen[name], 0]] : []);
  for (const row of filterRows(rows, { ...chosen, [name]: undefined }))
    for (const choice of CHOICES_OF[name](row)) counts.set(choice, (counts.get(choice) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => a.localeCompare(b));
}
