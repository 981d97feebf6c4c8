// Follows each guide as its reader would, on a copy of docs/examples, and fails when the output that it shows is stale.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { freePort } from "./nginx.ts";
import { type Reader, withReader } from "./reader.ts";
import { LAB } from "./toolchains.ts";

const GUIDES = join(LAB, "../docs/guides");
const PORT_IN_GUIDE = /\b1000\d\b/g;
const CODE_BLOCK = /^```(\w+) ?(.*)\n([^]*?)^```$/gm;

/** A line that is just … stands for any lines, and a … inside a line for any text. */
function patternOf(shown: string): RegExp {
  const lines = shown.split("\n").slice(0, -1);
  const escaped = (line: string): string =>
    line.replace(/[^\w\s…]/g, (sign) => `[\\u{${sign.codePointAt(0)!.toString(16)}}]`);
  const patterns = lines.map((line) => (line === "…" ? "(?:.*\\n)*?" : `${escaped(line).replaceAll("…", ".*")}\\n`));
  return new RegExp(`^${patterns.join("")}$`, "u");
}

/** The lines of a diff that a file has before the edit, or after it. */
const sideOf = (diff: string, leftOut: "+" | "-"): string =>
  diff
    .split("\n")
    .flatMap((line) => (line.startsWith(leftOut) ? [] : line.slice(1)))
    .join("\n");

async function follow(reader: Reader, language: string, file: string, block: string): Promise<void> {
  if (language === "sh") return reader.start(block);
  if (language === "console") {
    for (const [, command, shown] of block.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const printed = await reader.run(command!);
      assert.ok(patternOf(shown!).test(printed), `${command}\n\nThe guide shows:\n${shown}\nIt printed:\n${printed}`);
    }
    return;
  }
  if (!file) return;
  const text = reader.read(file);
  if (text === undefined) return reader.write(file, block);
  const before = language === "diff" ? sideOf(block, "+") : block;
  assert.ok(text.includes(before), `${file} lacks:\n${before}`);
  if (language === "diff")
    await reader.write(
      file,
      text.replace(before, () => sideOf(block, "-")),
    );
}

for (const name of readdirSync(GUIDES))
  await test(name, async () => {
    const written = readFileSync(join(GUIDES, name), "utf8");
    // The ports that the system assigns have five digits too, so every column in the output stays as it is.
    const ports = new Map<string, number>();
    for (const port of new Set(written.match(PORT_IN_GUIDE))) ports.set(port, await freePort());
    const guide = written.replace(PORT_IN_GUIDE, (port) => `${ports.get(port)}`);
    assert.match(guide, /^\$ cardlens |^cardlens /m);
    await withReader(async (reader) => {
      for (const [, language, file, block] of guide.matchAll(CODE_BLOCK))
        await follow(reader, language!, file!, block!);
    });
  });
