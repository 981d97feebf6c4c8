import { chmodSync, chownSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CARD, cardText, olderCardText } from "./support/cards.ts";
import { cardlens, folderWith, preloading, shell } from "./support/command.ts";

const faulty = cardText({ defaultInputModes: ["text"] });

test("the card goes to standard output and the notes to standard error", async () => {
  expect(await cardlens(["fix", "-"], { input: faulty })).toEqual({
    code: 0,
    stdout: cardText(),
    stderr: expect.stringContaining("Changes:"),
  });
  expect(await cardlens(["upgrade", "--protocol", "1.0", "-"], { input: olderCardText() })).toMatchObject({
    code: 0,
    stdout: cardText(),
  });
});

test("errors that remain are listed, and give exit code 1", async () => {
  const input = cardText({ name: undefined });
  expect(await cardlens(["fix", "-"], { input })).toEqual({
    code: 1,
    stdout: input,
    stderr: expect.stringContaining("Needs a person:"),
  });
});

test("--write swaps in a new file behind a link, with the same permissions and no leftovers", async () => {
  const cwd = folderWith({ "card.json": faulty });
  const file = join(cwd, "card.json");
  chmodSync(file, 0o660);
  symlinkSync(file, join(cwd, "link.json"));
  const { ino } = statSync(file);
  expect(await cardlens(["fix", "--write", "link.json"], { cwd })).toMatchObject({ code: 0, stdout: "" });
  expect(readFileSync(file, "utf8")).toBe(cardText());
  expect([statSync(file).mode & 0o777, statSync(file).ino === ino]).toEqual([0o660, false]);
  expect(lstatSync(join(cwd, "link.json")).isSymbolicLink()).toBe(true);
  expect(readdirSync(cwd)).toEqual(["card.json", "link.json"]);
});

test("a file that is not UTF-8 is refused and left as it is", async () => {
  const bytes = Buffer.from(faulty.replace("Tide", "Marée"), "latin1");
  const cwd = folderWith({ "card.json": bytes });
  expect(await cardlens(["fix", "--write", "card.json"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not UTF-8"),
  });
  expect(readFileSync(join(cwd, "card.json"))).toEqual(bytes);
});

const isRoot = process.getuid() === 0;
const NOBODY = 65_534;
const contentsOf = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);

test.runIf(isRoot)("--write as root keeps the file's owner", async () => {
  const cwd = folderWith({ "card.json": faulty });
  chownSync(join(cwd, "card.json"), NOBODY, NOBODY);
  await cardlens(["fix", "--write", "card.json"], { cwd });
  expect(contentsOf(cwd)).toEqual([["card.json", cardText()]]);
  expect(statSync(join(cwd, "card.json"))).toMatchObject({ uid: NOBODY, gid: NOBODY });
});

test("--write refuses a read-only file in a folder that it could write to", async () => {
  const cwd = folderWith({ "card.json": faulty });
  chmodSync(cwd, 0o777);
  chmodSync(join(cwd, "card.json"), 0o444);
  // Root may write to any file.
  const env = isRoot ? preloading(afterCallOf("statSync", `process.setuid(${NOBODY})`)) : {};
  expect(await cardlens(["fix", "--write", "card.json"], { cwd, env })).toMatchObject({
    code: 2,
    stderr: "cardlens: Cannot write card.json: permission denied.\n",
  });
  expect(contentsOf(cwd)).toEqual([["card.json", faulty]]);
});

test("--write leaves the file as it was when the new text does not fit", () => {
  const long = cardText({ defaultInputModes: ["text"], description: "word ".repeat(20_000) });
  const cwd = folderWith({ "card.json": long });
  expect(shell("ulimit -f 8; cardlens fix --write card.json", cwd)).toEqual({
    code: 2,
    stderr: "cardlens: Cannot write card.json: file too large.\n",
  });
  expect(contentsOf(cwd)).toEqual([["card.json", long]]);
});

test("Ctrl+C in the middle of --write leaves a whole card and no temporary file", async () => {
  const cwd = folderWith({ "card.json": faulty });
  const env = preloading(afterCallOf("fsyncSync", 'console.error("^C"); process.kill(process.pid, "SIGINT")'));
  expect((await cardlens(["fix", "--write", "card.json"], { cwd, env })).stderr).toContain("^C");
  expect(contentsOf(cwd)).toEqual([["card.json", cardText()]]);
});

/** A module that runs `code` whenever this function of node:fs has returned. */
function afterCallOf(name, code) {
  return `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const original = fs.${name};
    fs.${name} = (...args) => { const result = original(...args); ${code}; return result; };
    syncBuiltinESMExports();`;
}

test("--suggested applies the guesses, and lists each", async () => {
  const input = cardText({
    version: undefined,
    defaultInputModes: [],
    skills: [{ ...CARD.skills[0], tags: undefined }],
  });
  expect(await cardlens(["fix", "-"], { input })).toMatchObject({ code: 1, stdout: input });
  const { code, stderr } = await cardlens(["fix", "--suggested", "-"], { input });
  expect(code).toBe(0);
  for (const field of ["version", "defaultInputModes", "tags"]) expect(stderr).toContain(field);
});

test("a folder needs --write", async () => {
  expect(await cardlens(["fix", folderWith({ "card.json": faulty })])).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("Add --write"),
  });
});

test("a folder's cards are mended and counted, and its other files keep every byte", async () => {
  const untouched = {
    "cardlens.config.json": '{ "rules": {} }',
    "release.json": '{ "name": "tides", "version": "2" }',
    "tsconfig.json": '{ /* strict */ "compilerOptions": {}, }',
    "registry.json": JSON.stringify({ agents: [CARD, { name: "Draft" }] }),
    "sound.json": cardText(),
    "record.json": JSON.stringify({ id: 7, card: CARD }),
  };
  const cwd = folderWith({ ...untouched, "a/card.json": faulty });
  const { code, stderr } = await cardlens(["upgrade", "--suggested", "--write", ".", "a/card.json"], { cwd });
  const textOf = (name) => readFileSync(join(cwd, name), "utf8");
  expect(stderr.trim().split("\n").at(-1)).toBe(
    "6 files: 1 card mended · 1 needed no change · 2 with another format or more than a card, left alone · 2 with other JSON, left alone",
  );
  expect(code).toBe(0);
  expect(JSON.parse(textOf("a/card.json"))).toEqual(CARD);
  for (const [name, text] of Object.entries(untouched)) expect(textOf(name)).toBe(text);
});

test("a file that cannot be read hides no other", async () => {
  const cwd = folderWith({ "card.json": faulty, "nameless.json": cardText({ name: undefined }) });
  expect(await cardlens(["fix", "--write", "gone.json", "card.json", "nameless.json"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/Cannot read gone.json.*1 card mended · 1 left for a person · 1 could not/s),
  });
  expect(readFileSync(join(cwd, "card.json"), "utf8")).toBe(cardText());
});

describe("an upgrade that would lose a client", () => {
  const CHOICES = /loses .*JS 0\.3.*convert --to 0\.3.*--protocol 1\.0.*convert --to both/;

  test("is written only once the server's version is given", async () => {
    const cwd = folderWith({ "card.json": olderCardText() });
    const refused = await cardlens(["upgrade", "--write", "card.json"], { cwd });
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringMatching(CHOICES) });
    expect(readFileSync(join(cwd, "card.json"), "utf8")).toBe(olderCardText());
    expect(await cardlens(["upgrade", "--protocol", "1.0", "--write", "card.json"], { cwd })).toMatchObject({
      code: 0,
    });
    expect(readFileSync(join(cwd, "card.json"), "utf8")).toBe(cardText());
  });

  test("is refused in a folder, whose other cards are written", async () => {
    const cwd = folderWith({ "a.json": olderCardText(), "b.json": faulty });
    const run = await cardlens(["upgrade", "--write", "."], { cwd });
    expect(run).toMatchObject({ code: 2, stderr: expect.stringMatching(CHOICES) });
    const texts = ["a.json", "b.json"].map((name) => readFileSync(join(cwd, name), "utf8"));
    expect(texts).toEqual([olderCardText(), cardText()]);
  });

  test("is printed with the same choices", async () => {
    const { stdout, stderr } = await cardlens(["upgrade", "-"], { input: olderCardText() });
    expect(JSON.parse(stdout).supportedInterfaces).toHaveLength(1);
    expect(stderr).toMatch(CHOICES);
  });
});
