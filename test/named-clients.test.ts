// What the reports for people say of clients and frameworks, with and without the user's own.
import { expect, test } from "vitest";
import { analyze } from "../src/core/analyze.ts";
import { check, diff } from "../src/core/index.ts";
import { clientDiscovery } from "../src/core/rules/delivery/client-discovery.ts";
import { replyFlaw } from "../src/core/rules/live/reply-flaw.ts";
import { exampleText } from "../src/core/rules/samples.ts";
import { signatureForm } from "../src/core/rules/signature/signature-form.ts";
import { CARD, cardText, olderCardText, pretty } from "./support/cards.ts";
import { cardlens, checkJson, folderWith } from "./support/command.ts";
import { markupOf, rendered } from "./support/markdown.ts";
import { current, error, MESSAGE, rpc, startMockAgent, WORDS } from "./support/mock-agents.ts";
import { running } from "./support/running.ts";

const [FIRST] = CARD.supportedInterfaces;
/** ADK for Python refuses an interface on another origin, which its SDK takes. */
const TWO_ORIGINS = cardText({
  supportedInterfaces: [FIRST, { ...FIRST, url: "https://rest.example.com/a2a", protocolBinding: "HTTP+JSON" }],
});
const FOR_PEOPLE = ["text", "markdown"];

const reportOn = async (input, ...flags) => (await cardlens(["check", ...flags, "-"], { input })).stdout;

async function liveReport(answers, ...flags) {
  const { url } = await running(startMockAgent({ card: current(), agent: rpc(answers) }));
  return cardlens(["check", "--live", "--send", "When is low tide?", ...flags, url]);
}
const saying = (text) => ({ SendMessage: { result: { message: { ...MESSAGE.message, parts: [{ text }] } } } });

test.each(FOR_PEOPLE)("%s gives the failing frameworks one line, and all in full on request", async (format) => {
  expect(await reportOn(cardText(), "--format", format)).not.toMatch(/ADK|AG2|CrewAI/);
  expect((await reportOn(TWO_ORIGINS, "--format", format)).match(/.*(ADK|AG2|CrewAI).*/g)).toEqual([
    expect.stringMatching(/ADK for Python fails although its SDK works.*--verbose/),
  ]);
  expect(await reportOn(TWO_ORIGINS, "--format", format, "--verbose")).toMatch(/Frameworks[^]*AG2[^]*`agent_card`/);
});

test.each(FOR_PEOPLE)("%s speaks only of the named clients", async (format) => {
  const { stdout, code } = await liveReport({}, "--format", format, "--verbose", "--require", "python-1,ag2");
  expect([code, stdout]).toEqual([0, expect.stringMatching(/Required clients[^]*Python 1\.x[^]*AG2/)]);
  expect(stdout).not.toMatch(/\bJS\b|Rust|Java|\.NET|Python 0\.3|CrewAI/);
});

test.each([["--format=text"], ["--format=markdown"], ["--quiet"]])("%s tells a failure once", async (flag) => {
  const { stdout, code } = await liveReport({}, flag, "--require", "js-0.3,go");
  expect([code, stdout.match(/finds no endpoint/g).length]).toEqual([1, 1]);
  expect(stdout).toContain(": Fails for JS 0.3 · Valid card");
  expect(stdout).not.toContain("Works");
});

test("a finding names only the named clients that it stops, and the JSON keeps every prediction", async () => {
  const input = cardText({ supportedInterfaces: [{ ...FIRST, url: "/a2a" }] });
  const [result] = (await checkJson(["--require", "go,adk-python", "-"], { input })).results;
  expect(result.findings[0].message).toMatch(/This stops Go and ADK for Python\.$/);
  expect(result.findings[0].costs).toEqual(expect.arrayContaining(["js-1", "go", "adk-python"]));
  expect([result.required, result.clients.length]).toEqual([["go", "adk-python"], check(input).clients.length]);
});

test.each([replyFlaw, signatureForm])("$id is still found when it costs only others", ({ id, bad }) => {
  const messageFor = (require) =>
    analyze(exampleText(bad), bad.evidence, { require }).findings.find(({ rule }) => rule === id).message;
  expect(messageFor(undefined)).toMatch(/JS|Python|Go|Rust/);
  expect(messageFor(["python-0.3"])).toContain("that you do not require");
  expect(messageFor(["python-0.3"])).not.toMatch(/JS|Python|Go|Rust/);
});

test("an address that misleads only other clients is no finding", () => {
  const { id, bad } = clientDiscovery;
  const isFoundFor = (require) =>
    analyze(exampleText(bad), bad.evidence, { require }).findings.some(({ rule }) => rule === id);
  expect([undefined, ["js-1"], ["python-0.3"]].map(isFoundFor)).toEqual([true, true, false]);
});

test("the tally follows each card's own settings, and one input has none", async () => {
  const config = { require: ["go"], overrides: [{ files: ["old.json"], require: ["crewai"] }] };
  const cwd = folderWith({
    "cardlens.config.json": pretty(config),
    "new.json": cardText(),
    "old.json": olderCardText(),
  });
  expect((await cardlens(["check", "."], { cwd })).stdout).toContain("usable: 1 of 1 by Go, 1 of 1 by CrewAI.");
  for (const format of [...FOR_PEOPLE, "github", "compact"])
    expect(await reportOn(cardText(), "--quiet", "--format", format)).not.toContain("Predicted usable");
});

test("--quiet still gives the conclusion, of one agent and of each among several", async () => {
  expect((await liveReport({}, "--quiet")).stdout).toMatch(/^\S+: Works · [^\n]+\n$/);
  const { url } = await running(startMockAgent({ card: current(), agent: rpc() }));
  expect((await cardlens(["check", "--live", "--quiet", url, url])).stdout.match(/: Works/g)).toHaveLength(2);
});

test("the Markdown of a live run has the answer, bounded and inert", async () => {
  const markdownOf = async (answers) => (await liveReport(answers, "--format", "markdown")).stdout;
  const plain = await markdownOf({});
  expect(plain).toContain(`| ${WORDS}`);
  for (const text of ["```\n<b>@team</b>\r```\n".repeat(500), "a".repeat(50_000)]) {
    const markdown = await markdownOf(saying(text));
    expect(markupOf(markdown)).toEqual(markupOf(plain));
    expect(markdown).toContain("The answer goes on.");
    expect(markdown.length).toBeLessThan(plain.length + 2000);
  }
  const failed = rendered(await markdownOf({ SendMessage: error(-32603, "<b>broken</b>") }));
  expect([failed.includes("broken"), failed.includes("<b>")]).toEqual([true, false]);
});

test("diff reports a lost framework only if it is named", async () => {
  expect(diff(cardText(), TWO_ORIGINS).clientsLost).toEqual([]);
  expect(diff(cardText(), TWO_ORIGINS, { require: ["adk-python", "ag2"] }).clientsLost).toEqual(["adk-python"]);
  const cwd = folderWith({ "a.json": cardText(), "b.json": TWO_ORIGINS, "c.json": '{"require": ["adk-python"]}' });
  const codeOf = async (...flags) => (await cardlens(["diff", ...flags, "a.json", "b.json"], { cwd })).code;
  expect([
    await codeOf(),
    await codeOf("--require", "adk-python"),
    await codeOf("--config", "c.json"),
    await codeOf("--require", "cobol"),
  ]).toEqual([0, 1, 1, 2]);
});
