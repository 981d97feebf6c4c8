import { diffWordsWithSpace, structuredPatch } from "diff";
import { visible } from "../../core/common/words.ts";
import { editBetween } from "../../core/json/edits.ts";

const MOST_LINES = 1500;
const MOST_WORDS = 400;
const LONGEST_CHANGE = 2000;
/** How much of a long line is shown on each side of a change. */
const CONTEXT = 60;

export interface Part {
  text: string;
  isChanged?: boolean;
}

export interface DiffLine {
  sign: "@" | " " | "-" | "+";
  parts: Part[];
}

/** The lines of a unified diff of the texts as they are written. Undefined when too many change. */
export function diffLines(before: string, after: string): DiffLine[] | undefined {
  const options = { context: 2, maxEditLength: MOST_LINES, stripTrailingCr: true };
  return structuredPatch("", "", before, after, "", "", options)?.hunks.flatMap(({ oldStart, lines }) => [
    { sign: "@", parts: [{ text: `line ${oldStart}` }] },
    ...linesOfHunk(lines),
  ]);
}

function linesOfHunk(lines: string[]): DiffLine[] {
  const shown: DiffLine[] = [];
  let run: string[] = [];
  for (const line of lines) {
    if (line[0] === " ") {
      shown.push(...linesOfRun(run), ...linesOf(" ", [{ text: line.slice(1) }]));
      run = [];
    } else run.push(line);
  }
  return [...shown, ...linesOfRun(run)];
}

/** Neighbouring changed lines. Where some replace others, the words that differ are marked. */
function linesOfRun(run: string[]): DiffLine[] {
  const [removed, added] = ["-", "+"].map((sign) => {
    const lines = run.filter((line) => line[0] === sign);
    return lines.length > 0 ? lines.map((line) => line.slice(1)).join("\n") : undefined;
  });
  if (removed !== undefined && added !== undefined) {
    const [before, after] = partsOf(removed, added);
    return [...linesOf("-", before), ...linesOf("+", after)];
  }
  const text = removed ?? added;
  const sign = removed === undefined ? "+" : "-";
  return text?.split("\n").map((line) => ({ sign, parts: [{ text: printable(cutShort(line)) }] })) ?? [];
}

function partsOf(before: string, after: string): [Part[], Part[]] {
  const words = diffWordsWithSpace(before, after, { maxEditLength: MOST_WORDS });
  if (words) {
    const without = (side: "added" | "removed"): Part[] =>
      words
        .filter((word) => !word[side])
        .map(({ value, added, removed }) => ({ text: value, isChanged: added || removed }));
    return [without("added"), without("removed")];
  }
  const { start, end, text } = editBetween(before, after);
  const around = (changed: string): Part[] => [
    { text: before.slice(0, start) },
    { text: changed, isChanged: true },
    { text: before.slice(end) },
  ];
  return [around(before.slice(start, end)), around(text)];
}

function linesOf(sign: DiffLine["sign"], parts: Part[]): DiffLine[] {
  const lines: DiffLine[] = [{ sign, parts: [] }];
  for (const { text, isChanged } of parts) {
    for (const [index, piece] of text.split("\n").entries()) {
      if (index > 0) lines.push({ sign, parts: [] });
      if (piece) lines.at(-1)!.parts.push({ text: printable(isChanged ? cutShort(piece) : endsOf(piece)), isChanged });
    }
  }
  return lines;
}

const printable = (text: string): string => visible(text.replaceAll("\t", "  "));
const cutShort = (text: string): string => (text.length > LONGEST_CHANGE ? `${text.slice(0, LONGEST_CHANGE)}…` : text);
const endsOf = (text: string): string =>
  text.length > 3 * CONTEXT ? `${text.slice(0, CONTEXT)} … ${text.slice(-CONTEXT)}` : text;
