import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cardText, olderCardText } from "./support/cards.ts";
import { cardlens, folderWith } from "./support/command.ts";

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
