import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cardText, pretty } from "./support/cards.ts";
import { BIN, cardlens, checkJson, folderWith } from "./support/command.ts";

const [task] = JSON.parse(
  /```json\n(\{\n +"version": "2\.0\.0"[^`]+)```/.exec(readFileSync("docs/ci.md", "utf8"))[1],
).tasks;
const { pattern, background } = task.problemMatcher;

/** Runs the documented VS Code task, and reads its terminal as the documented problem matcher does. */
function startTask(cwd) {
  const args = task.command.split("cardlens ")[1];
  const child = spawn("sh", ["-c", `exec "$0" "$1" ${args} 2>&1`, process.execPath, BIN], { cwd });
  onTestFinished(() => void child.kill());
  let terminal = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (terminal += text));
  const lastRun = () => terminal.split(new RegExp(background.beginsPattern, "m")).at(-1);
  function problems() {
    if (!new RegExp(background.endsPattern, "m").test(lastRun())) return undefined;
    return [...lastRun().matchAll(new RegExp(pattern.regexp, "gm"))].map((match) => ({
      source: match[pattern.file],
      line: Number(match[pattern.line]),
      column: Number(match[pattern.column]),
      severity: match[pattern.severity],
      message: match[pattern.message],
      rule: match[pattern.code],
    }));
  }
  const soon = (read) => expect.poll(read, { timeout: 20_000 });
  const errors = () => problems()?.flatMap(({ source, severity }) => (severity === "error" ? source : []));
  return { problems: soon.bind(null, problems), errors: soon.bind(null, errors), text: soon.bind(null, lastRun) };
}

test("the documented problem matcher reads every finding, whatever the names and messages hold", async () => {
  const cwd = folderWith({
    "cards/a (1).json": cardText({ version: 2, defaultInputModes: ["b.json:1:1: error: (x)"] }),
  });
  const [{ source, findings }] = (await checkJson(["cards"], { cwd })).results;
  expect(new Set(findings.map(({ severity }) => severity)).size).toBe(3);
  await startTask(cwd)
    .problems()
    .toEqual(
      findings.map(({ line, column, severity, message, rule }) => ({ source, line, column, severity, message, rule })),
    );
});

test("--watch checks again on a save, a replacement, a new folder and new settings", async () => {
  const cwd = folderWith({ "cards/a.json": cardText() });
  const write = (path, text) => writeFileSync(join(cwd, path), text);
  const { errors, text } = startTask(cwd);
  await errors().toEqual([]);

  write("cards/a.json", cardText({ version: 2 }));
  await errors().toEqual(["cards/a.json"]);
  write("draft", cardText());
  renameSync(join(cwd, "draft"), join(cwd, "cards/a.json"));
  await errors().toEqual([]);
  mkdirSync(join(cwd, "cards/new"));
  write("cards/new/b.json", cardText({ version: 2 }));
  await errors().toEqual(["cards/new/b.json"]);

  write("cardlens.config.json", "{");
  await text().toContain("not valid JSON");
  write("cardlens.config.json", pretty({ rules: { "wrong-type": "warning" } }));
  await text().toContain("warning: `version`");
});

test("--watch refuses what is never saved", async () => {
  expect(await cardlens(["check", "--watch", "-"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("files"),
  });
});
