// Makes the edit that a remedy's diff shows, as its reader would.
import { LabError } from "./toolchains.ts";

const OWN_CODE = "…";

/** The parts of a diff, each of which edits one place in a program. */
export const hunksOf = (diff: string): string[] => diff.split(`\n ${OWN_CODE}\n`);

const indentOf = (line: string): string => /^\s*/.exec(line)![0];

/** A line of the diff may show only a part of the program's line. */
const patternOf = (shown: string): string =>
  shown
    .trim()
    .replace(/[^\w\s…]/g, "\\$&")
    .replaceAll(OWN_CODE, ".*");

/**
 * A hunk with only added lines goes at the top. Any other starts at the one line of the program that has its first old
 * line. A line that is just … passes the lines nested there, and a removed line after it is any of those, or none.
 */
export function applyHunk(program: string, hunk: string): string {
  const steps = hunk.split("\n").map((line) => ({ sign: line[0], text: line.slice(1) }));
  const first = steps.find(({ sign }) => sign !== "+");
  if (!first) return [...steps.map(({ text }) => text), program].join("\n");

  const lines = program.split("\n");
  // A call that is closed on the same line has no room for another line.
  const opensBlock = steps.some(({ text }) => text.trim() === OWN_CODE);
  const start = new RegExp(patternOf(first.text) + (opensBlock ? "$" : ""));
  const places = [...lines.keys()].filter((index) => start.test(lines[index]!));
  if (places.length !== 1) throw new LabError(`The program has ${places.length} lines like "${first.text}".\n${hunk}`);

  const indent = indentOf(lines[places[0]!]!);
  const isNested = (line: string): boolean => indentOf(line).length > indent.length;
  // What a hunk adds before its first old line goes before the whole statement.
  const statement = lines.findLastIndex((line, index) => index <= places[0]! && /^\w/.test(line));
  const leading = steps.splice(0, steps.indexOf(first)).map(({ text }) => text);
  lines.splice(statement, 0, ...leading);

  const top = places[0]! + leading.length;
  let at = top;
  if (first.sign === "-") {
    const [, replacement] = steps.splice(0, 2);
    lines[top] = lines[top]!.replace(start, () => replacement!.text);
    at++;
  }
  for (const { sign, text } of steps) {
    if (sign === "+") lines.splice(at++, 0, indent + text);
    else if (sign === "-") {
      const pattern = new RegExp(`^\\s*${patternOf(text)}$`);
      const old = lines.findIndex((line, index) => index > top && index < at && pattern.test(line));
      if (old >= 0) at -= lines.splice(old, 1).length;
    } else if (text.trim() === OWN_CODE) while (isNested(lines[at] ?? "")) at++;
    else if (!new RegExp(patternOf(text)).test(lines[at++] ?? ""))
      throw new LabError(`The program lacks the line "${text}".\n${hunk}`);
  }
  return lines.join("\n");
}
