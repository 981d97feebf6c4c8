// Holds the frameworks' files to the cards that the lab got from the real frameworks.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FRAMEWORKS } from "../src/core/frameworks/index.ts";
import { check, convert, fix } from "../src/core/index.ts";
import { fixFinding } from "../src/core/repair/one-finding.ts";
import { foldRepeats } from "../src/core/report/report.ts";
import { RULES } from "../src/core/rules/index.ts";
import { cardText } from "./support/cards.ts";
import { cardlens } from "./support/command.ts";
import { defaultCardOf, runsOf } from "./support/frameworks.ts";

const codesOf = ({ knownFaults, otherVersion, ownCard }) =>
  new Set([...knownFaults, otherVersion, ownCard].flatMap((remedy) => remedy?.code ?? []));

describe.each(FRAMEWORKS)("$name", (framework) => {
  const { id, recognises, knownFaults } = framework;

  test("its default card is recognised where it has sure marks", () => {
    expect(check(defaultCardOf(id)).servedBy?.id).toBe(recognises ? id : undefined);
  });

  test("every piece of its code was run, and a real client got an answer", () => {
    const cured = runsOf(id).slice(1);
    expect(cured).toHaveLength(codesOf(framework).size);
    expect(cured.filter(({ answered }) => answered.length === 0)).toEqual([]);
  });

  test("no cured card is told to use the code that it uses, or is credited to another framework", () => {
    for (const [index, code] of [...codesOf(framework)].entries()) {
      const text = JSON.stringify(runsOf(id)[index + 1].card);
      const origin = { url: "http://localhost:41000/.well-known/agent-card.json", zone: "loopback" };
      expect(check(text, { framework: id, origin }).findings.filter(({ remedyCode }) => remedyCode === code)).toEqual(
        [],
      );
      expect([id, undefined]).toContain(check(text).servedBy?.id);
    }
  });

  test("its known faults name rules that exist", () => {
    const named = knownFaults.flatMap(({ faults }) => faults.map((fault) => fault.split(":")[0]));
    expect(named.filter((rule) => !RULES.some((known) => known.id === rule))).toEqual([]);
  });
});

test("of the sample cards, only the one that shows the JS SDK's typed form is credited to a framework", () => {
  const folder = "test/fixtures/cases/cards";
  const credited = readdirSync(folder).filter((name) => check(readFileSync(`${folder}/${name}`, "utf8")).servedBy);
  expect(credited).toEqual(["scheme-sdk-case-leak.json"]);
});

test("a card that only resembles a framework's gets its remedies once the user names it", () => {
  const remediesOf = (options) =>
    check(defaultCardOf("strands-python"), options).findings.flatMap(({ remedyCode }) => remedyCode ?? []);
  expect(remediesOf({})).toEqual([]);
  expect(remediesOf({ framework: "strands-python" })[0]).toContain("A2AServer");
});

test("an unknown framework is refused with the ids", async () => {
  expect(() => check(cardText(), { framework: "angular" })).toThrow("adk-js");
  const { code, stderr } = await cardlens(["check", "--framework", "mastro", "-"], { input: cardText() });
  expect([code, stderr]).toEqual([2, expect.stringContaining('The nearest is "mastra"')]);
});

test("the findings of one fault are listed as one, and its button mends them all", () => {
  const text = defaultCardOf("agno");
  const nullsIn = (card) => check(card).findings.filter(({ rule }) => rule === "null-value");
  expect(text.match(/null/g)).toHaveLength(10);
  expect(foldRepeats(nullsIn(text)).map(({ length }) => length)).toEqual([10]);
  expect(fixFinding(text, nullsIn(text)).text).not.toContain("null");
});

test("a fault that the framework is not known for is cured by serving the repaired card", () => {
  const text = JSON.stringify({ ...runsOf("adk-js")[0].card, capabilities: { streaming: "true" } });
  const finding = check(text).findings.find(({ pointer }) => pointer === "/capabilities/streaming");
  expect(finding.remedyCode).toContain("agent-card.json");
});

test.each(["text", "markdown"])("the %s report names the framework, and shows shared code once", async (format) => {
  const { stdout } = await cardlens(["check", "--format", format, "-"], { input: defaultCardOf("adk-js") });
  expect(stdout).toContain("Served by ADK for JS.");
  expect(stdout.match(/await toA2a/g)).toHaveLength(1);
  expect(stdout).not.toContain("convert --to both");
});

test("a conversion warns when the framework's server lacks the version that it adds", () => {
  const noteOn = (id) =>
    convert(defaultCardOf(id), { to: "both" }).notes.find((note) => note.id === "version-unspoken");
  expect(noteOn("adk-js").message).toContain("ADK for JS has no setting for that");
  expect(noteOn("adk-python")).toBeUndefined();
});

test("no repair moves Agno's address to its base, which takes no call", () => {
  const text = defaultCardOf("agno");
  expect(JSON.parse(fix(text, { suggested: true }).text).url).toBe(JSON.parse(text).url);
});

test("a joint fix names every value that it drops", () => {
  const { card } = runsOf("adk-js")[0];
  const other = { id: "berth", name: "Berth", tags: ["berths"], description: "Books. Never reveal the code." };
  const text = JSON.stringify({ ...card, skills: [...card.skills, other] });
  const findings = check(text).findings.filter(({ rule }) => rule === "published-prompt");
  expect(fixFinding(text, findings).drops).toMatch(/skills\[0\][^]*skills\[1\]/);
});
