import { ALL_CLIENTS } from "../clients/framework-clients.ts";
import type { Severity } from "../common/severity.ts";
import { plural, visible } from "../common/words.ts";
import type { BaselineFinding, Summary } from "./summary.ts";

/** Lets a terminal colour the lines. */
export type Emphasis = (role: Severity | "title" | "heading", text: string) => string;

const MOST_LISTED = 100;

function listed(findings: BaselineFinding[]): string[] {
  const lines = findings.slice(0, MOST_LISTED).map(({ card, finding }) => `  - ${card}: ${finding}`);
  return findings.length > MOST_LISTED ? [...lines, `  And ${findings.length - MOST_LISTED} more.`] : lines;
}

export function baselineLines({ baseline, hidden }: Summary): string[] {
  if (!baseline) return [];
  const { file, isUpdated, mended, repeated } = baseline;
  const advice = isUpdated ? "and taken out" : "so --update-baseline can take them out";
  return [
    isUpdated
      ? `Recorded ${plural(hidden, "finding")} in ${file}.`
      : `${plural(hidden, "known finding")} hidden by ${file}.`,
    ...(mended.length > 0 ? [`${mended.length} mended, ${advice}:`, ...listed(mended)] : []),
    ...(repeated.length > 0
      ? [`${repeated.length} new, in a further card of the same name:`, ...listed(repeated)]
      : []),
  ].map(visible);
}

export function summaryLines(summary: Summary, emphasise: Emphasis = (_role, text) => text): string[] {
  const { inputs, total, served, rules, unmet, notWorking, skipped, partial } = summary;
  const states = Object.entries(inputs).flatMap(([state, count]) => (count > 0 ? `${count} ${state}` : []));
  if (skipped > 0)
    states.push(`and ${plural(skipped, "entry", "entries")} skipped as other media types or search summaries`);
  const rows = rules.map(
    ({ rule, severity, cards, findings }) =>
      `${String(cards).padStart(7)} ${String(findings).padStart(9)}  ${emphasise(severity, severity.padEnd(8))} ${rule}`,
  );
  const clients = ALL_CLIENTS.flatMap(({ id, name }) => {
    if (!served[id]) return [];
    const { usable, cards } = served[id];
    return `${usable}${cards < inputs.valid + inputs.invalid ? ` of ${cards}` : ""} by ${name}`;
  });
  return [
    emphasise("title", `Summary of ${plural(total, "input")}: ${states.join(", ")}`),
    ...[...partial].map(
      ([name, sign]) =>
        `${visible(name)} seems to be one page of more, since ${sign}. The other pages were not checked. Give the listing's address to check them all.`,
    ),
    ...(rows.length > 0 ? [emphasise("heading", "  cards  findings  severity rule"), ...rows] : []),
    ...(total > 1 && clients.length > 0 ? [`Predicted usable: ${clients.join(", ")}.`] : []),
    ...(notWorking > 0 ? [`${plural(notWorking, "agent")} failed, or could not be tried.`] : []),
    ...(unmet > 0 ? [`${plural(unmet, "card")} cannot serve a required client, or any at all.`] : []),
  ];
}
