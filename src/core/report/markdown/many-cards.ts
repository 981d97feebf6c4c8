// The report on many cards, for the command and the page: a table, and then a section for each.
import { plural } from "../../common/words.ts";
import { clientsOfInterest } from "../clients-text.ts";
import type { Report, UncheckedReport } from "../report.ts";
import { baselineLines, summaryLines } from "../summary-text.ts";
import { Summary } from "../summary.ts";
import { shortVerdictOf, toneOf } from "../verdict.ts";
import { cardSection } from "./card-section.ts";
import { fenced, inlineCode, tableRow } from "./text.ts";

/** What one card adds to the report. */
export interface CardPart {
  row: string;
  section: string;
  needsAttention: boolean;
}

const HEADING = "## Agent Card check";
const COLUMNS = ["Card", "Agent", "Verdict", "Layout", "Errors", "Warnings", "Hints", "Clients"];
/** GitHub drops a job summary of more than 1 MiB. */
const MOST_BYTES = 1_000_000;
const MOST_ROWS = 1000;
const LONGEST_SOURCE = 200;

export function partOf(source: string, report: Report | UncheckedReport, isVerbose = false): CardPart {
  const title = inlineCode(source.length > LONGEST_SOURCE ? `…${source.slice(-LONGEST_SOURCE)}` : source);
  if (report.status !== "checked") {
    const row = tableRow([title, "", `Not checked: ${report.status}`, "", "", "", "", ""]);
    return {
      row,
      section: `### ${title}: ${report.status}\n\n${fenced([`Cause: ${report.message}`])}`,
      needsAttention: true,
    };
  }
  const { name = "", layout, counts, unmet } = report;
  const clients = clientsOfInterest(report);
  const tone = toneOf(report);
  const verdict = shortVerdictOf(report);
  const usable = `${clients.filter((client) => client.usable).length} of ${clients.length}`;
  return {
    row: tableRow([title, inlineCode(name), verdict, layout, counts.error, counts.warning, counts.hint, usable]),
    section: cardSection(report, title, isVerbose),
    needsAttention: tone === "warning" || counts.error > 0 || unmet !== undefined,
  };
}

const sizeOf = (text: string): number => new TextEncoder().encode(text).length + 2;

/** Cards that need attention come first, so that they are the last to be left out. */
export class ManyCards {
  private readonly urgent: CardPart[] = [];
  private readonly others: CardPart[] = [];
  private count = 0;

  add(part: CardPart): void {
    const parts = part.needsAttention ? this.urgent : this.others;
    if (parts.length < MOST_ROWS) parts.push(part);
    this.count++;
  }

  /** A table and a summary of one card would only repeat its section. */
  toSingleMarkdown(counts: Summary): string {
    const sections = [...this.urgent, ...this.others].map(({ section }) => section);
    return `${[HEADING, ...sections, ...(counts.baseline ? [fenced(baselineLines(counts))] : [])].join("\n\n")}\n`;
  }

  toMarkdown(counts: Summary): string {
    const summary = fenced([...summaryLines(counts), ...baselineLines(counts)]);
    const parts = [...this.urgent, ...this.others].slice(0, MOST_ROWS);
    let room = MOST_BYTES - sizeOf(summary);
    const fits = (text: string): boolean => (room -= sizeOf(text)) >= 0;
    const rows = parts.map(({ row }) => row).filter(fits);
    const sections = parts.map(({ section }) => section).filter(fits);
    const table = [tableRow(COLUMNS), tableRow(COLUMNS.map(() => "---")), ...rows].join("\n");
    const omission = `To fit a job summary, the table has ${rows.length} of the ${plural(this.count, "card")}, and ${sections.length} have a section. Check fewer at a time for the rest.`;
    return `${[
      HEADING,
      summary,
      ...(rows.length > 0 ? [table] : []),
      ...(sections.length < this.count ? [omission] : []),
      ...sections,
    ].join("\n\n")}\n`;
  }
}
