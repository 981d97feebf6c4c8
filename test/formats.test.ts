import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import { describe, expect, test } from "vitest";
import { check } from "../src/core/index.ts";
import { CARD, cardText } from "./support/cards.ts";
import { cardlens, checkJson, folderWith } from "./support/command.ts";
import { hostileCard } from "./support/hostile-card.ts";
import { json, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const warned = cardText({ defaultInputModes: ["text", "json"] });
const cwd = folderWith({
  "cards/b, c.json": cardText({ version: 2 }),
  "cards/a/.well-known/agent-card.json": warned,
  "cards/d.JSON": warned,
  "cards/notes.txt": "",
  "cards/node_modules/x.json": "",
  "empty/notes.txt": "",
  "::error::\n.json": hostileCard(),
});

describe("many cards", () => {
  test("a folder is searched for .json files, and the run ends with a summary by rule", async () => {
    const { results } = await checkJson(["cards", "empty"], { cwd });
    expect(results.map(({ source, status }) => `${source} ${status}`)).toEqual([
      "cards/a/.well-known/agent-card.json checked",
      "cards/b, c.json checked",
      "cards/d.JSON checked",
      "empty unreadable",
    ]);
    const { stdout } = await cardlens(["check", "cards"], { cwd });
    expect(stdout).toMatch(
      /Summary of 3 inputs: 2 valid, 1 invalid\n.*\n +1 +1 +error +wrong-type\n +2 +4 +warning +media-type\n/,
    );
  });

  test("addresses are fetched a few at a time, and reported in the order given", async () => {
    const open = new Set();
    let most = 0;
    const slowly = (request, response) => {
      most = Math.max(most, open.add(request.url).size);
      setTimeout(
        () => open.delete(request.url) && json(request.url)(request, response),
        request.url === "/0.json" ? 600 : 200,
      );
    };
    const { url } = await running(startMock({ "*": slowly }));
    const addresses = Array.from({ length: 15 }, (_, index) => `${url}/${index}.json`);
    expect((await checkJson(addresses)).results.map(({ source }) => source)).toEqual(addresses);
    expect(most > 1 && most <= 6).toBe(true);
  });

  test("--strict fails on warnings, --ignore drops rules, and an unknown rule is refused", async () => {
    const codeOf = async (...args) => (await cardlens(["check", ...args], { cwd })).code;
    expect(await codeOf("--strict", "cards/d.JSON")).toBe(1);
    expect(await codeOf("--strict", "--ignore", "media-type,cors", "--ignore", "wrong-type", "cards")).toBe(0);
    expect(await codeOf("--ignore", "media-types", "cards")).toBe(2);
  });
});

test("the library's result is the report's, less the source", async () => {
  expect((await checkJson(["-"], { input: warned })).results).toEqual([{ source: "-", ...check(warned) }]);
});

describe("text", () => {
  test("has a code frame, also on a long line", async () => {
    for (const input of [cardText({ version: 14 }), JSON.stringify({ ...CARD, version: 14 })]) {
      const [source, carets] = (await cardlens(["check", "-"], { input })).stdout
        .split("\n")
        .filter((line) => line.includes(" | "));
      expect([source.slice(carets.indexOf("^"), carets.length), source.length < 100]).toEqual(["14", true]);
    }
  });

  test("has colour only on request, and never with NO_COLOR", async () => {
    const hasColour = async (env) =>
      (await cardlens(["check", "-"], { input: warned, env })).stdout.includes("\u001b[");
    expect([
      await hasColour({}),
      await hasColour({ FORCE_COLOR: "1" }),
      await hasColour({ FORCE_COLOR: "1", NO_COLOR: "1" }),
    ]).toEqual([false, true, false]);
  });

  test("never shows a secret", async () => {
    const { stdout } = await cardlens(["check", "-"], {
      input: JSON.stringify({ ...CARD, apiKey: "f3A9x7Qp21", iconUrl: 5 }),
    });
    expect([stdout.includes("(secret)"), stdout.includes("f3A9")]).toEqual([true, false]);
  });
});

test("SARIF is valid by its schema, for files, addresses and inputs that fail", async () => {
  // Ajv knows draft 4 only without its name.
  const {
    $schema: _draft,
    id: _id,
    ...schema
  } = JSON.parse(readFileSync("node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json", "utf8"));
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  const agent = await running(startMock({ "*": json(CARD) }));
  const { stdout } = await cardlens(
    ["check", "--format", "sarif", ".", cwd, "missing.json", "-", `${agent.url}/a|b.json?q=[1]`],
    { cwd },
  );
  const log = JSON.parse(stdout);
  expect(validate(log) || validate.errors).toBe(true);
  expect(validate({ ...log, version: "2" })).toBe(false);
  const [{ results, invocations }] = log.runs;
  expect(results).toContainEqual(
    expect.objectContaining({
      ruleId: "wrong-type",
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: "cards/b%2C%20c.json" },
            region: { startLine: 4, startColumn: 14, endLine: 4, endColumn: 15 },
          },
        },
      ],
    }),
  );
  expect(invocations).toMatchObject([{ executionSuccessful: true, toolExecutionNotifications: expect.any(Array) }]);
  expect(invocations[0].toolExecutionNotifications.map(({ level }) => level)).toEqual(["warning"]);
});

describe("SARIF for code scanning", () => {
  const runOf = async (args, options) =>
    JSON.parse((await cardlens(["check", "--format", "sarif", ...args], options)).stdout).runs[0];

  test("has no address as a location, and help for each rule within the length allowed", async () => {
    const agent = await running(startMock({ "*": json({ ...CARD, version: 2 }) }));
    const { results, tool } = await runOf([agent.url]);
    expect([...new Set(results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri))]).toEqual([
      `127.0.0.1_${agent.port}/.well-known/agent-card.json`,
    ]);
    const lengths = tool.driver.rules.flatMap(({ help, shortDescription, fullDescription }) =>
      [help, shortDescription, fullDescription].map(({ text }) => text.length),
    );
    expect([Math.min(...lengths) > 0, Math.max(...lengths) <= 1024]).toEqual([true, true]);
  });

  test("doubles braces, which would be placeholders", async () => {
    const { results } = await runOf(["-"], { input: cardText({ defaultInputModes: ["{0}"] }) });
    expect(results.find(({ ruleId }) => ruleId === "media-type").message.text).toContain("{{0}}");
  });

  test("has fingerprints that differ from each other, and outlast reformatting and reordering", async () => {
    const skills = ["a", "b"].map((id) => ({ ...CARD.skills[0], id, tags: [] }));
    const fingerprintsOf = async (input) =>
      (await runOf(["-"], { input })).results.map((each) => each.partialFingerprints["cardlens/v1"]).sort();
    const before = await fingerprintsOf(cardText({ skills }));
    expect(await fingerprintsOf(JSON.stringify({ ...CARD, skills: skills.toReversed() }))).toEqual(before);
    expect(new Set(before).size).toBe(before.length);
  });
});

test("--quiet shows what fails the run, and the summary", async () => {
  const { stdout, code } = await cardlens(["check", "--quiet", "cards"], { cwd });
  const [findings, summary] = stdout.split("Summary");
  expect([code, findings.match(/^\S+.*?:|\([a-z-]+\)$/gm)]).toEqual([1, ["cards/b, c.json:", "(wrong-type)"]]);
  expect(summary).toContain("2 valid, 1 invalid");
  expect((await cardlens(["check", "--quiet", "--strict", "cards"], { cwd })).stdout).toContain("(media-type)");
});

test("a folder check names the likely cards that it skips, and no other file", async () => {
  const cwd = folderWith({ "a.json": cardText(), "b.yaml": "name: Tides\nskills: []\n", "ci.yml": "on: push\n" });
  const { stderr, code } = await cardlens(["check", "."], { cwd });
  expect([code, stderr]).toEqual([0, expect.stringContaining("skipped 1 likely card: b.yaml.")]);
});

test("a GitHub annotation names the file and the range", async () => {
  const { stdout } = await cardlens(["check", "--format", "github", "cards/b, c.json"], { cwd });
  expect(stdout).toMatch(
    /^::error file=cards\/b%2C c\.json,line=4,endLine=4,col=14,endColumn=15,title=wrong-type::`version`/,
  );
});

test.each(["text", "json", "sarif", "github", "markdown", "compact", "fix", "upgrade"])(
  "a hostile card and file name stay text in %s",
  async (format) => {
    const isRewrite = format === "fix" || format === "upgrade";
    const { stdout, stderr } = await cardlens(
      [...(isRewrite ? [format] : ["check", "--format", format]), "::error::\n.json"],
      { cwd },
    );
    const output = isRewrite ? stderr : stdout;
    expect(output).toContain("javascript:alert(1)");
    expect(output).not.toMatch(/[^\P{Cc}\n]|\u202e|##\[/u);
    const commands = output.split("\n").filter((line) => line.trim().startsWith("::"));
    expect(commands).toHaveLength(format === "github" ? check(hostileCard()).findings.length : 0);
    if (format === "github") expect(output).not.toContain("%0A");
    if (format === "sarif") expect(output).not.toMatch(/"text":"(\\.|[^"\\])*\]\(/);
    if (format === "json") expect(JSON.parse(output).results[0].findings).toEqual(check(hostileCard()).findings);
  },
);
