import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CARD, cardText, olderCardText } from "../../../test/support/cards.ts";
import { check } from "../../core/analyze.ts";
import { guide } from "../../core/repair/guide/guide.ts";
import { withPageNotes } from "../repair/page-notes.ts";
import { PAGE_SETTINGS, withPageRemedies } from "./page-remedies.ts";

const FOLDER = "test/fixtures/cases/cards";
const json = JSON.stringify(CARD);
const TEXTS = [
  ...readdirSync(FOLDER).map((name) => readFileSync(`${FOLDER}/${name}`, "utf8")),
  `${json}\n${json}`,
  "https://example.com",
  "-----BEGIN PUBLIC KEY-----",
  " ".repeat(3_000_000),
];
const commandsIn = (value) =>
  JSON.stringify(value).match(/.{0,80}(?:[ `]--[a-z]|cardlens (?:check|convert)).{0,20}/g) ?? [];

test("no finding and no client's remedy names the command", () => {
  expect(TEXTS.flatMap((text) => commandsIn(check(text))).length).toBeGreaterThan(50);
  expect(TEXTS.flatMap((text) => commandsIn(withPageRemedies(check(text, PAGE_SETTINGS), text)))).toEqual([]);
});

test.each([
  ["upgrade", olderCardText()],
  ["legacy", cardText()],
  ["fix", `[${json},${json}]`],
])("no note of %s names the command", (kind, text) => {
  const guidance = guide(kind, text);
  const { notes } = withPageNotes(guidance, text, {});
  expect([commandsIn(guidance.notes).length > 0, commandsIn(notes)]).toEqual([true, []]);
  expect(notes).toHaveLength(guidance.notes.length);
});
