// A recording is a file of JSON lines among the test fixtures, which `npm test` holds Cardlens to.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const FIXTURES = fileURLToPath(new URL("../test/fixtures/", import.meta.url));

export interface Recording {
  file: string;
  lines: { name: string }[];
}

export function readRecording<Line extends { name: string }>(file: string): Line[] {
  const text = existsSync(FIXTURES + file) ? readFileSync(FIXTURES + file, "utf8") : "";
  return text.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
}

export function writeRecording({ file, lines }: Recording): void {
  writeFileSync(FIXTURES + file, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}

/** Describes each line that is new, changed or gone since the file was written. */
export function changesIn({ file, lines }: Recording): string[] {
  const byName = (all: { name: string }[]): Map<string, string> =>
    new Map(all.map((line) => [line.name, JSON.stringify(line)]));
  const [before, after] = [byName(readRecording(file)), byName(lines)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => before.get(name) !== after.get(name))
    .map((name) => `${name}\n${firstDifference(before.get(name), after.get(name))}`);
}

/** With `--check` no file is written, so this is all that a failed run leaves to go by. */
function firstDifference(before = "", after = ""): string {
  let at = 0;
  while (before[at] === after[at]) at++;
  const around = (text: string): string => text.slice(Math.max(0, at - 80), at + 160) || "absent";
  return `    was ${around(before)}\n    now ${around(after)}`;
}

/** For a run of only some SDKs: the file's lines, with those of the same name replaced. */
export function updated(file: string, lines: { name: string }[]): Recording {
  const byName = new Map([...readRecording(file), ...lines].map((line) => [line.name, line]));
  return { file, lines: [...byName.values()] };
}
