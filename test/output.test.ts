import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { cardText } from "./support/cards.ts";
import { BIN, folderWith, shell } from "./support/command.ts";

const long = cardText({ description: "word ".repeat(100_000) });
const cwd = folderWith({ "card.json": long, "nearly-full": "x".repeat(510) });
const failure = (cause) => ({ code: 2, stderr: `cardlens: Cannot write the output: ${cause}.\n` });

describe.each([
  "check card.json",
  "check --format sarif card.json card.json",
  "fix card.json",
  "upgrade card.json",
  "serve --port 0",
  "check --help",
  "--version",
])("cardlens %s exits 2 and says why", (command) => {
  test("when only a part of its output fits in the file", () => {
    // The limit is in blocks of 512 bytes.
    const script = `cp nearly-full out; ulimit -f 1; cardlens ${command} >> out`;
    expect(shell(script, cwd)).toEqual(failure("file too large"));
  });

  test.runIf(existsSync("/dev/full"))("when the disk is full", () => {
    expect(shell(`cardlens ${command} > /dev/full`, cwd)).toEqual(failure("no space left on device"));
  });

  test("when the reader has left", async () => {
    const child = spawn(process.execPath, [BIN, ...command.split(" ")], { cwd });
    child.stdout.destroy();
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
    expect({ code, stderr }).toEqual(failure("broken pipe"));
  });
});

test.each([">", "| (sleep 1; cat) >"])("a long card arrives whole through %s", (redirection) => {
  expect(shell(`cardlens fix card.json ${redirection} copy`, cwd).code).toBe(0);
  expect(readFileSync(join(cwd, "copy"), "utf8")).toBe(long);
});
