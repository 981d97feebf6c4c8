import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { configSchema } from "../scripts/config-schema.ts";
import { check, fix, settingsFor } from "../src/core/index.ts";
import { inspect } from "../src/node/index.ts";
import { cardText, olderCardText, pretty, summaryOf } from "./support/cards.ts";
import { cardlens, checkJson, folderWith } from "./support/command.ts";

const CONFIG = {
  rules: { "media-type": "error" },
  allowFields: ["rating"],
  overrides: [{ files: ["old/**", "!old/kept.json"], rules: { "media-type": "off" } }],
};
const card = cardText({ defaultInputModes: ["text"], rating: 5 });
const project = () =>
  folderWith({ "cardlens.config.json": pretty(CONFIG), "new/a.json": card, "old/a.json": card, "old/kept.json": card });
const isAccepted = new Ajv().compile(configSchema());

describe("the settings in the current folder", () => {
  test("change severities by path, allow a registry's fields, and are never checked as a card", async () => {
    const { results } = await checkJson(["."], { cwd: project() });
    expect(results.map(({ source, valid }) => `${source} ${valid}`)).toEqual([
      "new/a.json false",
      "old/a.json true",
      "old/kept.json false",
    ]);
    expect(results.flatMap(({ findings }) => findings.map(({ rule }) => rule))).not.toContain("unknown-field");
    expect(isAccepted(CONFIG)).toBe(true);
  });

  test("keep fix from what is off or allowed", async () => {
    const cwd = project();
    await cardlens(["fix", "--suggested", "--write", "."], { cwd });
    const [mended, left] = ["new", "old"].map((folder) =>
      JSON.parse(readFileSync(join(cwd, folder, "a.json"), "utf8")),
    );
    expect([mended, left]).toMatchObject([
      { defaultInputModes: ["text/plain"], rating: 5 },
      { defaultInputModes: ["text"], rating: 5 },
    ]);
  });
});

test("--config and inspect take globs from the file's own folder", async () => {
  const cwd = project();
  const [config, ...cards] = ["cardlens.config.json", "new/a.json", "old/a.json"].map((path) => join(cwd, path));
  const { results } = await checkJson(["--config", config, ...cards]);
  expect(results.map(({ valid }) => valid)).toEqual([false, true]);
  expect(await Promise.all(cards.map((path) => inspect(path, { config })))).toEqual(results);
});

test("the library takes the same settings", () => {
  expect(summaryOf(check(card, settingsFor(CONFIG, "./new/a.json")))).toEqual([
    "error media-type /defaultInputModes/0",
  ]);
  expect(fix(card, settingsFor(CONFIG, "old/a.json")).text).toBe(card);
  expect(() => check(card, { rules: { "media-typ": "off" } })).toThrow('"media-type"');
});

test("an override replaces the required clients", async () => {
  const config = { require: ["js-1"], overrides: [{ files: ["old/"], require: ["js-0.3"] }] };
  const older = olderCardText();
  const cwd = folderWith({ "cardlens.config.json": pretty(config), "a.json": older, "old/a.json": older });
  const { code, results } = await checkJson(["."], { cwd });
  expect([code, ...results.map(({ unmet }) => unmet?.[0].client)]).toEqual([1, "js-1", undefined]);
});

test("no setting hides a fault from the clients, or passes a text that is no card", () => {
  const faulty = cardText({ supportedInterfaces: [] });
  const usable = ({ clients }) => clients.map(({ usable }) => usable);
  expect(usable(check(faulty, { rules: { "empty-value": "off" } }))).toEqual(usable(check(faulty)));
  expect(check("{", { rules: { "json-syntax": "off" } }).valid).toBe(false);
});

test.each([
  [{ rules: { "media-typ": "off" } }, /"media-typ".*nearest is "media-type"/],
  [{ rule: {} }, /"rule".*nearest is "rules"/],
  [{ require: ["js1"] }, /nearest is "js-1"/],
  [{ rules: { cors: "warn" } }, /"warning"/],
  [{ allowFields: "rating" }, /allowFields.*a list/],
  [{ overrides: [{ rules: {} }] }, /files.*missing/],
  [{ overrides: [{ files: ["a"], allowField: [] }] }, /nearest is "allowFields"/],
  [[], /an object/],
])("%j is refused by the command and by the schema", async (config, complaint) => {
  const cwd = folderWith({ "cardlens.config.json": pretty(config), "a.json": card });
  for (const command of ["check", "fix"])
    expect(await cardlens([command, "a.json"], { cwd })).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(complaint),
    });
  expect(isAccepted(config)).toBe(false);
});

test("settings that are no JSON are refused with their line", async () => {
  const cwd = folderWith({ "cardlens.config.json": '{\n"rules": {},\n}', "a.json": card });
  expect((await cardlens(["check", "a.json"], { cwd })).stderr).toMatch(
    /cardlens\.config\.json:\d:\d+: .*not valid JSON/,
  );
});
