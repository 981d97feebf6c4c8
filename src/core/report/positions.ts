// Moves a report's positions from a card's own text into the listing that holds it.
import { Lines, type Range } from "../json/lines.ts";
import { cardTextOf, type Entry } from "../text/entries.ts";
import type { Report } from "./report.ts";

type Position = [line: number, column: number];

export function placedIn(entry: Entry, report: Report): Report {
  const move = entry.isQuoted ? intoString(entry) : intoText(entry);
  function placed<Item extends Range>(item: Item): Item {
    const [line, column] = move([item.line, item.column]);
    const [endLine, endColumn] = move([item.endLine, item.endColumn]);
    return { ...item, line, column, endLine, endColumn };
  }
  const { findings, unmet } = report;
  return { ...report, findings: findings.map(placed), ...(unmet && { unmet: unmet.map(placed) }) };
}

function intoText(start: Entry): (position: Position) => Position {
  return ([line, column]) => [start.line + line - 1, line === 1 ? start.column + column - 1 : column];
}

/** A string stands on one line, on which each escape takes more columns than the character that it stands for. */
function intoString(entry: Entry): (position: Position) => Position {
  const { written } = entry;
  const lines = new Lines(cardTextOf(entry));
  const offsets: number[] = [];
  for (let at = 1; at < written.length; at += written[at] !== "\\" ? 1 : written[at + 1] === "u" ? 6 : 2)
    offsets.push(at);
  return ([line, column]) => [entry.line, entry.column + (offsets[lines.offsetOf(line, column)] ?? written.length - 1)];
}
