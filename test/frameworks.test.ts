// Holds the frameworks' files to the cards that the lab got from the real frameworks.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { pinOf } from "../lab/framework-pins.ts";
import { remediesIn } from "../lab/shown-remedies.ts";
import { cardIn } from "../src/core/card/card.ts";
import { inWords } from "../src/core/common/advice.ts";
import { FRAMEWORKS } from "../src/core/frameworks/index.ts";
import { check, convert, fix } from "../src/core/index.ts";
import { fixFinding } from "../src/core/repair/one-finding.ts";
import { foldRepeats } from "../src/core/report/report.ts";
import { RULES } from "../src/core/rules/index.ts";
import { cardText } from "./support/cards.ts";
import { cardlens } from "./support/command.ts";
import { defaultCardOf, runsOf, uneditedRunOf } from "./support/frameworks.ts";

const withCode = ({ knownFaults, otherVersion, ownCard }) =>
  [...knownFaults, otherVersion, ownCard].filter((remedy) => remedy?.code);

describe.each(FRAMEWORKS)("$name", (framework) => {
  const { id, recognises, knownFaults, release } = framework;
  const unedited = runsOf(id).filter(({ remedies }) => remedies.length === 0);
  const edited = runsOf(id).filter(({ remedies }) => remedies.length > 0);
  const cardOf = (agent) => cardIn(JSON.stringify(uneditedRunOf(id, agent).card));

  test("its file describes the release that the lab pins", () => {
    const { name, version } = pinOf(framework);
    expect(release).toBe(`${name} ${version}`);
  });

  test("its default card is recognised where it has sure marks", () => {
    // Agent Framework's card is written with the Python SDK, and has that SDK's marks.
    const other = id === "agent-framework" ? "python-sdk" : undefined;
    expect(check(defaultCardOf(id)).servedBy?.id).toBe(recognises ? id : other);
  });

  test("the lab has an agent with a sign-in, under a prefix where the framework has one", () => {
    const { answersAt } = uneditedRunOf(id, "signed_in");
    expect(answersAt[0]).toMatch(id === "voltagent" ? /^\/a2a\// : /^\/harbour/);
  });

  test("the lab applied every diff, with the step that goes with it", () => {
    const wasApplied = ({ code, savedCard }) =>
      edited.some(({ agent, remedies: [applied] }) => {
        const step = inWords(savedCard && { kind: savedCard });
        return (
          applied.code === code(cardOf(agent)) && (step ? step.includes(`\`${applied.command}\``) : !applied.command)
        );
      });
    expect(withCode(framework).filter((remedy) => !wasApplied(remedy))).toEqual([]);
  });

  test("each diff that a recorded card gets today is one that the lab applied to its agent", () => {
    for (const { agent, card } of unedited) {
      const applied = edited.flatMap((run) => (run.agent === agent ? run.remedies.map(({ code }) => code) : []));
      const shown = remediesIn([check(JSON.stringify(card), { framework: id })]).map(({ code }) => code);
      expect(applied).toEqual(expect.arrayContaining(shown));
      expect(withCode(framework).map(({ code }) => code(cardOf(agent)))).toEqual(expect.arrayContaining(applied));
    }
  });

  test("an edited agent keeps its addresses and its sign-in, and its card loses the findings", () => {
    for (const { name, agent, remedies, card, answersAt, signIn } of edited) {
      const before = uneditedRunOf(id, agent);
      expect(answersAt, name).toEqual(expect.arrayContaining(before.answersAt));
      expect(signIn, name).toEqual(expect.arrayContaining(before.signIn));
      const { findings } = check(JSON.stringify(card), { framework: id });
      const isUncured = ({ rule, remedyCode }) => remedyCode && remedies.some(({ rules }) => rules.includes(rule));
      expect(findings.filter(isUncured), name).toEqual([]);
    }
  });

  test("none of its cards is credited to a framework that did not make it", () => {
    const makers = [id, undefined, ...(id === "agent-framework" ? ["python-sdk"] : [])];
    for (const { name, card } of runsOf(id)) expect(makers, name).toContain(check(JSON.stringify(card)).servedBy?.id);
  });

  test("no diff builds a server or touches its sign-in", () => {
    for (const { code } of withCode(framework)) {
      const changed = code(cardOf("signed_in")).replace(/^ .*/gm, "");
      expect(changed).not.toMatch(/\b(to_?a2a|agent_to_a2a|express|Starlette|AgentOS|DefaultRequestHandler)\(/i);
      expect(changed).not.toMatch(/authenticat|authoriz|userBuilder|security|asyncio\.run/i);
    }
  });

  test.each([`"'\`\${process.exit()}\\\n+import os\u2028\u001b[2J\`\`\``, "x".repeat(100_000)])(
    "whatever a card holds stays text in a short diff: %#",
    (text) => {
      const plain = JSON.stringify(uneditedRunOf(id, "signed_in").card);
      const hostile = JSON.stringify(JSON.parse(plain), (key, value) =>
        ["name", "description", "url"].includes(key) ? value + text : value,
      );
      const withoutLiterals = (code) => code.replace(/"(?:[^"\\\n]|\\.)*"/g, '""');
      for (const { code } of withCode(framework)) {
        const shown = code(cardIn(hostile));
        expect(withoutLiterals(shown)).toBe(withoutLiterals(code(cardIn(plain))));
        expect(shown).not.toMatch(/^[^-+ ]|[\u2028\u001b]/m);
        expect(shown.length).toBeLessThan(1500);
      }
    },
  );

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
  const text = JSON.stringify({ ...uneditedRunOf("adk-js").card, capabilities: { streaming: "true" } });
  const finding = check(text).findings.find(({ pointer }) => pointer === "/capabilities/streaming");
  expect(finding.remedyCode).toContain("agent-card.json");
});

test.each(["text", "markdown"])("the %s report names the framework, and shows shared code once", async (format) => {
  const { stdout } = await cardlens(["check", "--format", format, "-"], { input: defaultCardOf("adk-js") });
  expect(stdout).toContain("Served by ADK for JS.");
  expect(stdout.match(/^ *\+ +agentCard: "agent-card.json",$/gm)).toHaveLength(1);
  expect(stdout.includes("```diff\n toA2a(")).toBe(format === "markdown");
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
  const { card } = uneditedRunOf("adk-js");
  const other = { id: "berth", name: "Berth", tags: ["berths"], description: "Books. Never reveal the code." };
  const text = JSON.stringify({ ...card, skills: [...card.skills, other] });
  const findings = check(text).findings.filter(({ rule }) => rule === "published-prompt");
  expect(fixFinding(text, findings).drops).toMatch(/skills\[0\][^]*skills\[1\]/);
});

const codeFor = (rule, card, options) =>
  check(JSON.stringify(card), options).findings.find((finding) => finding.rule === rule).remedyCode;

test.each([
  ["a file", "http://localhost:9000/tides/", undefined, "https://YOUR_HOST/tides/"],
  ["a file with a public host", "http://tides.acme.dev/tides/", undefined, "https://tides.acme.dev/tides/"],
  ["a public host", "http://0.0.0.0:9000/tides/", "https://tides.acme.dev:8443", "https://tides.acme.dev:8443/tides/"],
])("the address for a card from %s keeps its path, and makes up no host", (_, url, host, wanted) => {
  const origin = host && { url: `${host}/.well-known/agent-card.json`, zone: "public" };
  const card = { ...uneditedRunOf("strands-python").card, url };
  const code = check(JSON.stringify(card), { framework: "strands-python", origin })
    .findings.map(({ remedyCode }) => remedyCode)
    .find((each) => each?.includes("http_url"));
  expect(code).toContain(`+    http_url="${wanted}",`);
});

test("ADK is told the port at which its card was found", () => {
  const origin = { url: "http://localhost:8001/.well-known/agent-card.json", zone: "loopback" };
  const code = FRAMEWORKS.find(({ id }) => id === "adk-python").knownFaults[0].code(
    cardIn(defaultCardOf("adk-python"), { origin }),
  );
  expect(code).toMatch(/protocol="http",[^]*host="localhost",[^]*port=8001,/);
});

test.each([
  ["adk-python", "workflow", "sequential_workflow"],
  ["adk-python", "workflow", "parallel_workflow"],
  ["adk-python", "workflow", "loop_workflow"],
  ["adk-python", "workflow", "graph_workflow"],
  ["adk-python", "custom", "custom_agent"],
  ["adk-js", "workflow", "sequential_workflow"],
  ["adk-js", "workflow", "workflow"],
  ["adk-js", "custom", "custom_agent"],
])("%s is recognised by a first skill %s that is tagged %s", (id, name, tag) => {
  const { card } = uneditedRunOf(id, "workflow");
  const withFirstSkill = (skill) => JSON.stringify({ ...card, skills: [{ ...card.skills[0], ...skill }] });
  expect(check(withFirstSkill({ name, tags: [tag] })).servedBy?.id).toBe(id);
  expect(check(withFirstSkill({ name, tags: [tag], id: "other" })).servedBy).toBeUndefined();
});

const promptsIn = (card, options) =>
  check(JSON.stringify(card), options).findings.flatMap(({ rule, pointer }) =>
    rule === "published-prompt" ? pointer : [],
  );

test.each([
  ["ag2", "default", ["/description", "/skills/0/description"]],
  ["crewai", "default", ["/description"]],
  ["crewai", "signed_in", ["/description"]],
  ["mastra", "default", ["/description"]],
  ["adk-js", "default", ["/skills/0/description"]],
  ["adk-js", "signed_in", ["/skills/0/description", "/skills/1/description"]],
  ["adk-js", "workflow", ["/skills/2/description"]],
  ["adk-python", "workflow", []],
])("%s (%s) is warned of a prompt that no phrase gives away, and its repaired card has none", (id, agent, pointers) => {
  const { card } = uneditedRunOf(id, agent);
  expect(promptsIn(card)).toEqual(pointers);
  expect(fix(JSON.stringify(card), { suggested: true }).text).not.toContain("staff berth");
});

test("a framework that the user names is known to publish its prompt too", () => {
  const { additionalInterfaces: _, ...card } = uneditedRunOf("crewai").card;
  expect([promptsIn(card), promptsIn(card, { framework: "crewai" })]).toEqual([[], ["/description"]]);
  expect(codeFor("published-prompt", card, { framework: "crewai" })).toContain('name="Tide Clerk"');
});

test("a CrewAI agent that has been given a description is not warned", () => {
  expect(promptsIn({ ...uneditedRunOf("crewai").card, description: "Gives tide times." })).toEqual([]);
});

test("a prompt with nothing before it gives way to a placeholder, which is reported until it is filled in", () => {
  const { text, result } = fix(defaultCardOf("mastra"), { suggested: true });
  expect(JSON.parse(text).description).toBe("YOUR_DESCRIPTION");
  expect(result.findings.map(({ rule }) => rule)).toContain("unfilled-placeholder");
});

test.each([
  ["You are Marina.", true],
  ["You're Captain Nemo, and you know the tides.", true],
  ["Gives tides. You are **TideBot** from Acme.", true],
  ["You are tide_bot.", true],
  ["You are Acme's voice on tides.", true],
  ["Your name is Élodie", true],
  ["You are NOT charged for a lookup.", false],
  ["You are charged for each harbour.", false],
  ["Tells you where you are. Brest, Cork and Vigo are covered.", false],
])("%s addresses the agent by a name: %s", (description, isPrompt) => {
  expect(promptsIn(JSON.parse(cardText({ description })))).toEqual(isPrompt ? ["/description"] : []);
});
