// Rewriting never destroys what is not the card, never drops a value unnamed, and never sends a client elsewhere.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, convert, fix, upgrade } from "../src/core/index.ts";
import { BEARER, requiring, serving } from "../src/core/rules/samples.ts";
import { obstacleToWriting } from "../src/core/text/contents.ts";
import { CARD, CARD_0_3, cardText, olderCardText, pretty, skill } from "./support/cards.ts";
import { cardlens, folderWith } from "./support/command.ts";
import { json, redirect, reply, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const FIXABLE = cardText({ defaultInputModes: ["text"] });
const FRONT_MATTER = "---\nlayout: none\npermalink: /.well-known/agent-card.json\n---\n";
const YAML = "# Keep the address in step with the ingress.\nname: Tide Tables\nskills:\n  - id: next-tide\n";
const RECORD = pretty({ agentCard: CARD, attestations: { bundle: "MEUCIQ-proof" } });
const WELL_KNOWN = "/.well-known/agent-card.json";
const NO_TASK = json({ jsonrpc: "2.0", id: 1, error: { code: -32001, message: "Task not found" } });
const messagesOf = ({ notes }) => notes.map(({ message }) => message).join("\n");

test.each([
  ["all.jsonl", `${JSON.stringify(CARD)}\n`.repeat(2), "JSON Lines"],
  ["two.json", `${FIXABLE}\n${FIXABLE}`, "several cards"],
  ["server.py", `import uvicorn\nCARD = ${JSON.stringify(CARD)}\nuvicorn.run(app)\n`, "program code"],
  ["README.md", `# Tides\n\n\`\`\`json\n${FIXABLE}\n\`\`\`\n`, "Markdown"],
  ["agent-card.yaml", YAML, "YAML"],
  ["record.json", RECORD, "other JSON around the card"],
])("--write leaves %s as it is, and says what it holds", async (name, text, what) => {
  const cwd = folderWith({ [name]: text });
  const { code, stderr } = await cardlens(["fix", "--suggested", "--write", name], { cwd });
  expect([code, stderr, readFileSync(join(cwd, name), "utf8")]).toEqual([2, expect.stringContaining(what), text]);
});

test("YAML is named, even under a comment", () => expect(check(YAML).findings[0].message).toContain("YAML"));

test("front matter is named and kept, and the card below it is mended", () => {
  expect(check(FRONT_MATTER + cardText()).findings[0]).toMatchObject({ rule: "front-matter", severity: "warning" });
  expect([obstacleToWriting(FRONT_MATTER + FIXABLE), fix(FRONT_MATTER + FIXABLE).text]).toEqual([
    undefined,
    FRONT_MATTER + cardText(),
  ]);
});

test("unwrapping a card names what it drops", () => {
  expect(messagesOf(fix(RECORD, { suggested: true }))).toMatch(/attestations.*MEUCIQ-proof/);
});

test("a brace too many is removed, and all that follows it stays", () => {
  const whole = cardText(requiring(BEARER));
  const broken = whole.replace('],\n  "securitySchemes"', ']},\n  "securitySchemes"');
  expect([obstacleToWriting(broken), fix(broken, { suggested: true }).text]).toEqual([undefined, whole]);
  expect(fix(`${whole}}`).text).toBe(whole);
});

test("a text that may be written loses no value that its notes do not name", () => {
  // Each word is put in once, so a word that is in neither the result nor the notes has been lost.
  const additions = {
    vendorField: (card, word) => ({ ...card, rating: word }),
    olderField: (card, word) => ({ ...card, preferredTransport: "JSONRPC", protocolVersions: [word] }),
    skillsAsMap: (card, word) => ({ ...card, skills: { [word]: skill() } }),
    capabilityList: (card, word) => ({ ...card, capabilities: ["streaming", word] }),
    homePage: (card, word) => ({ ...card, url: `https://tides.example.com/${word}`, protocolVersion: "1.0" }),
    authentication: (card, word) => ({ ...card, authentication: { schemes: ["Bearer"], note: word } }),
  };
  const surroundings = {
    lineComment: (text, word) => text.replace("{", `{ // ${"long ".repeat(30)}${word}\n`),
    blockComment: (text, word) => `/* ${word} */ ${text}`,
    repeatedKey: (text, word) => text.replace("{", `{"name": "${word}",`),
    wrapper: (text, word) => `{"card": ${text}, "owner": "${word}"}`,
    list: (text, word) => `[${text}, "${word}"]`,
    prose: (text, word) => `${text}\n${"long ".repeat(30)}${word}`,
    code: (text, word) => `const ${word} = ${text};`,
    frontMatter: (text, word) => `---\ntitle: ${word}\n---\n${text}`,
    strayBrace: (text, word) => text.replace(/\}$/, `}, "last": "${word}"}`),
  };
  const repairs = [fix, upgrade, (text, options) => convert(text, { ...options, to: "both" })];
  const seen = { written: 0, refused: 0, dropped: 0 };
  const some = (table) => fc.shuffledSubarray(Object.keys(table), { maxLength: 2 });
  fc.assert(
    fc.property(
      fc.constantFrom(CARD, CARD_0_3),
      some(additions),
      some(surroundings),
      fc.constantFrom(...repairs),
      (card, added, around, repair) => {
        const wordOf = (name) => `zz${name.toLowerCase()}`;
        const value = added.reduce((each, name) => additions[name](each, wordOf(name)), card);
        const text = around.reduce((each, name) => surroundings[name](each, wordOf(name)), pretty(value));
        seen[obstacleToWriting(text) ? "refused" : "written"]++;
        const repaired = repair(text, { suggested: true });
        const gone = [...added, ...around]
          .map(wordOf)
          .filter((word) => text.includes(word) && !repaired.text.includes(word));
        seen.dropped += gone.length;
        expect(gone.filter((word) => !messagesOf(repaired).includes(word))).toEqual([]);
      },
    ),
    { numRuns: fc.readConfigureGlobal().numRuns * 2 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(30);
});

describe("a client that works", () => {
  const OTHER = "https://other.example.net/a2a";
  const CARDS = {
    "a leftover home page": cardText({ url: "https://tides.example.com", protocolVersion: "1.0" }),
    "a misspelt binding on a first interface elsewhere": cardText(
      serving({ url: OTHER, protocolBinding: "json-rpc" }, {}),
    ),
    "halves that disagree": olderCardText({ ...serving({}, { protocolVersion: "0.3" }), url: OTHER }),
  };
  const REPAIRS = { fix, upgrade, convert: (text, options) => convert(text, { ...options, to: "both" }) };
  const cases = Object.keys(CARDS).flatMap((card) => Object.keys(REPAIRS).map((repair) => [repair, card]));

  test.each(cases)("keeps its address through %s, with %s", (repair, card) => {
    const before = check(CARDS[card]).clients;
    const after = REPAIRS[repair](CARDS[card], { suggested: true }).result.clients;
    const kept = (clients) =>
      clients.filter((_, index) => before[index].usable && after[index].usable).map((each) => each.interface.url);
    expect(kept(before)).not.toEqual([]);
    expect(kept(after)).toEqual(kept(before));
  });

  test("is left after an upgrade, or the upgrade fails", async () => {
    const input = olderCardText({ preferredTransport: "queue" });
    expect(await cardlens(["upgrade", "-"], { input })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("No official client"),
    });
  });
});

describe("with an agent", () => {
  const at = (url, fields) => cardText({ ...serving({ url }), ...fields });
  const addressIn = ({ stdout }) => JSON.parse(stdout).supportedInterfaces[0].url;

  test("an edit that is saved meanwhile is not overwritten", async () => {
    const path = join(folderWith(), "card.json");
    const agent = await running(startMock());
    const text = at(`${agent.url}/rpc`, { defaultInputModes: ["text"] });
    writeFileSync(path, text);
    agent.routes["/rpc"] = (request, response) => {
      writeFileSync(path, text.replace("Tide Tables", "Edited"));
      NO_TASK(request, response);
    };
    const { code, stderr } = await cardlens(["fix", "--live", "--write", path]);
    expect([code, stderr, readFileSync(path, "utf8")]).toEqual([
      2,
      expect.stringContaining("changed since"),
      expect.stringContaining("Edited"),
    ]);
  });

  test("an address that holds a credential is not adopted", async () => {
    const moved = "/s/Zq81xPw7Lm22Kd90/rpc";
    const agent = await running(startMock({ "/rpc": redirect(moved, 307) }));
    agent.routes["*"] = (request, response) =>
      (request.url.startsWith("/s/") ? NO_TASK : reply(404))(request, response);
    const args = [
      "fix",
      "--live",
      "--suggested",
      "--allow-origin",
      agent.url,
      "--header",
      "X-Key: Zq81xPw7Lm22Kd90",
      "-",
    ];
    expect(addressIn(await cardlens(args, { input: at(`${agent.url}/rpc`) }))).toBe(`${agent.url}/rpc`);
  });

  test("an address on another origin is adopted only once that is named", async () => {
    const other = await running(startMock({ "/rpc": NO_TASK }));
    const agent = await running(startMock({ "/rpc": redirect(`${other.url}/rpc`, 307) }));
    const run = (...flags) =>
      cardlens(["fix", "--live", "--suggested", ...flags, "-"], { input: at(`${agent.url}/rpc`) });
    const unnamed = await run();
    expect([addressIn(unnamed), unnamed.stderr]).toEqual([
      `${agent.url}/rpc`,
      expect.stringContaining("--allow-origin"),
    ]);
    expect(addressIn(await run("--allow-origin", other.url))).toBe(`${other.url}/rpc`);
  });

  test("convert takes its address, and prints no reply that is not a card", async () => {
    const agent = await running(startMock({ [WELL_KNOWN]: json(CARD_0_3) }));
    expect(addressIn(await cardlens(["convert", "--to", "both", agent.url]))).toBe(CARD_0_3.url);
    agent.routes[WELL_KNOWN] = reply(200, "\u001b[2J\n::error::from the server\n", {
      "content-type": "application/json",
    });
    expect(await cardlens(["fix", "--live", agent.url])).toMatchObject({ code: 2, stdout: "" });
  });
});

const LINE = JSON.stringify(CARD);

test.each([
  [undefined, LINE.slice(0, -20)],
  [undefined, JSON.stringify(LINE)],
  [undefined, `[${LINE}]`],
  ["several cards", `${LINE}\n${LINE}`],
  ["several cards", `[{ "card": ${LINE} }, { "card": null }]`],
  ["several cards", `{ "tides": ${LINE}, "draft": { "name": "Draft" } }`],
  ["no card", JSON.stringify({ author: { name: "Ann", url: CARD_0_3.url, description: CARD.description, email: "" } })],
])("a file's contents are told apart (%#: %s)", (obstacle, text) => expect(obstacleToWriting(text)).toBe(obstacle));
