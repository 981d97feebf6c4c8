// One fact has one answer, in every command and format.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { causesOf } from "../src/core/clients/describe.ts";
import { meetsRequirement, obstacleOf } from "../src/core/clients/standing.ts";
import { COMMAND_WORDING, inWords } from "../src/core/common/advice.ts";
import { check, convert, diff, fix, upgrade } from "../src/core/index.ts";
import { foldRepeats } from "../src/core/report/report.ts";
import { BEARER, offering, requiring, serving } from "../src/core/rules/samples.ts";
import { snippetFor } from "../src/inspect/snippet/snippet.ts";
import { cardIn } from "../src/core/card/card.ts";
import { inspect } from "../src/node/index.ts";
import { PAGE_WORDING } from "../src/web/analysis/page-wording.ts";
import { mangledCard } from "./support/arbitraries.ts";
import { CARD, CARD_0_3, cardText, olderCardText, pretty, summaryOf } from "./support/cards.ts";
import { cardlens, checkJson } from "./support/command.ts";
import { fixturesIn } from "./support/fixtures.ts";
import { defaultCardOf } from "./support/frameworks.ts";
import { current, error, guarded, rpc, rpc03, startMockAgent } from "./support/mock-agents.ts";
import { running } from "./support/running.ts";

const FRAMEWORK_CARDS = ["adk-js", "adk-python", "agno", "js-sdk", "langgraph", "mastra"].map((name) => ({
  name,
  text: defaultCardOf(name),
}));
const FIXTURES = [...fixturesIn("cases"), ...FRAMEWORK_CARDS];
const RECORDED = readFileSync("test/fixtures/clients.jsonl", "utf8")
  .trim()
  .split("\n")
  .flatMap((line) => JSON.parse(line).text ?? []);
const ALL_TEXTS = [...FIXTURES.map(({ text }) => text), ...RECORDED];

const printedAs = async (format, input, ...flags) =>
  (await cardlens(["check", "--format", format, ...flags, "-"], { input })).stdout;

/** Undoes each format's own escapes. */
const AS_TEXT = {
  text: (output) => output,
  compact: (output) => output,
  markdown: (output) => output,
  github: (output) => output.replaceAll("%25", "%"),
  sarif: (output) =>
    JSON.parse(output)
      .runs[0].results.map(({ message }) => message.text.replace(/([{}])\1/g, "$1"))
      .join("\n"),
};

test.each(FIXTURES)("every format carries the findings and remedies of $name", async ({ text }) => {
  const [{ findings }] = JSON.parse(await printedAs("json", text)).results;
  const listed = foldRepeats(findings).map(([first]) => first);
  for (const [format, asText] of Object.entries(AS_TEXT)) {
    const output = asText(await printedAs(format, text));
    const sentences = listed.flatMap(({ message, remedy }) => [message, remedy ?? []].flat());
    expect([format, sentences.filter((sentence) => !output.includes(sentence))]).toEqual([format, []]);
  }
});

const REPAIRS = [
  (text) => fix(text, { suggested: true }),
  (text) => upgrade(text),
  (text) => convert(text, { to: "both" }),
  (text) => convert(text, { to: "0.3" }),
];

function expectAgreementOnLosses(text) {
  const before = check(text);
  if (before.layout === "unknown") return;
  for (const repair of REPAIRS) {
    const { text: repaired, notes } = repair(text);
    const after = check(repaired).clients;
    const idsWhere = (isLost) => before.clients.flatMap((old, index) => (isLost(old, after[index]) ? old.client : []));
    const cannotUse = idsWhere((old, next) => old.usable && !next.usable);
    const failRequire = idsWhere((old, next) => meetsRequirement(old) && !meetsRequirement(next));
    const byCheck = new Set([...cannotUse, ...failRequire]);
    const { clientsLost, changes } = diff(text, repaired);

    expect(new Set(notes.flatMap(({ clients = [] }) => clients))).toEqual(byCheck);
    expect(clientsLost).toEqual(expect.arrayContaining(cannotUse));
    expect(clientsLost.filter((client) => !byCheck.has(client))).toEqual([]);
    // A client that keeps some way in is a risk to `diff`, and never safe.
    if (byCheck.size > 0) expect(changes.some(({ impact }) => impact !== "safe")).toBe(true);
  }
}

describe("check, diff and the repairs agree on lost clients", () => {
  test.each(FIXTURES)("for $name", ({ text }) => expectAgreementOnLosses(text));
  test("for generated cards", () => fc.assert(fc.property(mangledCard, expectAgreementOnLosses), { numRuns: 60 }));
  test("for a card whose address no client could call", () => {
    const { notes } = upgrade(olderCardText({ url: "https://tides.example.com/.well-known/agent-card.json" }));
    expect(notes.filter(({ id }) => id === "client-lost")).toEqual([]);
  });
});

test("clients that share a reason's id share its words", () => {
  for (const text of ALL_TEXTS) {
    const reasons = check(text).clients.flatMap(causesOf);
    for (const reason of reasons) expect(reasons.find(({ id }) => id === reason.id)).toEqual(reason);
  }
});

test("findings that are listed as one differ only in their places", () => {
  const withoutPlaces = ({ message }) => message.replace(/`.*?`| This (stops|hides) .*/g, "");
  const groups = ALL_TEXTS.flatMap((text) => foldRepeats(check(text).findings)).filter(({ length }) => length > 1);
  expect(groups.length).toBeGreaterThan(0);
  expect(groups.filter((group) => new Set(group.map(withoutPlaces)).size > 1)).toEqual([]);
});

test("a fault in many places is listed once, and marked in each", async () => {
  const skills = ["a", "b", "c"].map((id) => ({ id, inputModes: ["text"], outputModes: ["text"] }));
  const input = cardText(offering(...skills));
  const countIn = async (format) => (await printedAs(format, input)).split("is not a media type").length - 1;
  expect([await countIn("text"), await countIn("markdown"), await countIn("github")]).toEqual([1, 1, 6]);
  expect((await cardlens(["check", "-"], { input })).stdout).toMatch(/The same fault is at (\d+:\d+, ){3}\d+:\d+ and/);
});

test("a finding names the clients that it costs", () => {
  const [finding] = check(cardText(serving({ protocolBinding: "jsonrpc" }))).findings;
  expect(finding.costs).toEqual(["python-1", "go", "java", "rust"]);
  expect(finding.message).toContain("This stops Python 1.x, Go, Java and Rust.");
});

test("in the sample cards, every client that a change to the card could gain has its finding", () => {
  // A server must change for another version or binding. No card shows its sign-in to both JS releases.
  const isBeyondCard = ({ id, needsVersion, sdkFault }, client, layout) =>
    needsVersion ||
    sdkFault ||
    /^(binding-not|no-known-version|byte-order-mark)/.test(id) ||
    (layout === "hybrid" && client.startsWith("js-"));
  const unexplained = FIXTURES.flatMap(({ name, text }) => {
    const { clients, layout } = check(text);
    return clients.flatMap((prediction) => {
      const reason = layout === "unknown" ? undefined : obstacleOf(prediction);
      const isExplained = !reason || reason.finding !== undefined || isBeyondCard(reason, prediction.client, layout);
      return isExplained ? [] : `${name}: ${prediction.client}`;
    });
  });
  expect(unexplained).toEqual([]);
});

test.each([
  ["0.3", { type: "http", scheme: "Bearer" }],
  ["1.0", BEARER],
])("a hybrid whose scheme is only in %s shape is offered the other beside it", (_version, main) => {
  const hybrid = { ...CARD_0_3, ...CARD, ...serving({}, { protocolVersion: "0.3" }) };
  const text = pretty({ ...hybrid, ...requiring(main), security: [{ main: [] }] });
  const servedIn = ({ clients }) => clients.filter(meetsRequirement).length;
  expect(check(text).findings.find(({ rule }) => rule === "scheme-shape").costs).not.toEqual([]);
  const { text: mended, result } = fix(text, { suggested: true });
  expect(JSON.parse(mended).securitySchemes.main).toEqual({ ...BEARER, type: "http", scheme: "Bearer" });
  expect(result.clients.filter(({ usable }) => !usable)).toEqual([]);
  expect(servedIn(result)).toBe(7);
});

test("inside a misshapen scheme, a legal field is not blamed on another version", () => {
  const flow = { authorizationUrl: "https://a.example/in", tokenUrl: "https://a.example/t", scopes: {} };
  const scheme = { type: "oauth2", flows: { authorizationCode: { ...flow, pkceRequired: true } } };
  expect(summaryOf(check(cardText(requiring(scheme))))).toEqual(["error scheme-shape /securitySchemes/main"]);
});

test.each([
  [[], true],
  [["--strict"], false],
  [["--require", "js-0.3"], false],
])("with %j, passed is %s, as the exit code says", async (flags, passed) => {
  const { code, results } = await checkJson([...flags, "-"], { input: cardText({ defaultInputModes: ["text"] }) });
  expect([results[0].passed, code === 0]).toEqual([passed, passed]);
});

test.each(["text", "markdown"])("the quiet %s report keeps the next step", async (format) => {
  const { url } = await running(startMockAgent({ card: current(), agent: rpc03() }));
  const { stdout } = await cardlens(["check", "--live", "--quiet", "--format", format, url]);
  expect(stdout).toContain("Next: Change the version to 0.3");
});

describe("advice", () => {
  const actions = Object.keys(COMMAND_WORDING).map((kind) => ({ kind, origin: "https://a.example", title: "Mend it" }));

  test("names no flag in the page, and nothing of the page in the command", () => {
    expect(inWords(actions, PAGE_WORDING)).not.toMatch(/--\w|`cardlens /);
    expect(inWords(actions)).not.toMatch(/\btab\b|\bpress\b|\bbutton\b/i);
  });

  test("on the sample cards names no flag in the page", () => {
    const options = { wording: PAGE_WORDING };
    const texts = [...FIXTURES.map(({ text }) => text), "https://a.example", pretty([CARD, CARD])];
    const said = texts.map((text) => JSON.stringify([check(text, options), upgrade(text, options).notes]));
    expect(said.filter((words) => / --[a-z]|cardlens /.test(words))).toEqual([]);
  });

  test("on a protected agent names the flag in the command", async () => {
    const { url } = await running(startMockAgent({ card: current(), agent: guarded(rpc()) }));
    const { stdout } = await cardlens(["check", "--live", "--verbose", url]);
    expect([stdout.includes("--header"), /\btab\b/.test(stdout)]).toEqual([true, false]);
  });
});

test.each(["agent", "a2a", "error"])("the password %s is masked in the server's words alone", async (password) => {
  const agent = rpc({ GetTask: error(-32603, `Bad password ${password}`) });
  const card = (url) => current({}, { url: `${url}/${password}` })(url);
  const { url } = await running(startMockAgent({ card, agent }));
  const headers = [`Authorization: Basic ${btoa(`me:${password}`)}`];
  const [plain, signedIn] = [await inspect(url, { live: true }), await inspect(url, { live: true, headers })];

  const wordsOf = ({ findings, conclusion }) => JSON.stringify([findings.map(({ message }) => message), conclusion]);
  expect(wordsOf(signedIn)).toBe(wordsOf(plain).replaceAll(`Bad password ${password}`, "Bad password …"));
  expect(signedIn.clients[0].interface.url).toBe(`${url}/${password}`);
  expect((await cardlens(["snippet", "--header", headers[0], url])).stdout).toBe(
    snippetFor(cardIn(pretty(card(url))), "curl"),
  );
});

describe("a card with more than 10,000 faults", () => {
  const text = olderCardText({ defaultInputModes: Array(10_001).fill("text") });

  test("fails the check by name, whatever is ignored", () => {
    const { passed, findings } = check(text, { ignore: ["media-type", "limit-exceeded"] });
    expect([passed, findings[0].message]).toEqual([false, expect.stringContaining("more than 10,000 faults")]);
  });

  test("offers no fix, as no repair would apply it", () => {
    expect(check(text).findings.filter((finding) => finding.fix)).toEqual([]);
  });

  test.each(REPAIRS)("is left as it is by repair %#", (repair) => {
    const { text: after, isComplete, notes } = repair(text);
    expect([after === text, isComplete]).toEqual([true, false]);
    expect(notes[0].message).toContain("limit");
  });

  test("is repaired once it has fewer", () => {
    const { result } = fix(olderCardText({ defaultInputModes: Array(10_000).fill("text") }));
    expect(summaryOf(result)).toEqual([]);
  });
});
