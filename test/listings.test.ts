import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check } from "../src/core/index.ts";
import { readListing } from "../src/core/text/entries.ts";
import { CARD, CARD_0_3, FAULTY_CARD, pretty, serious } from "./support/cards.ts";
import { BIN, cardlens, checkJson, folderWith, withCores } from "./support/command.ts";
import { json, reply, startMock } from "./support/mock.ts";
import { running } from "./support/running.ts";

const verdictsOf = ({ results }) => results.map(({ source, valid }) => `${source} ${valid}`);
// A large listing is checked on threads, which only the built command can start.
const checkFile = (name, text, ...flags) =>
  checkJson([...flags, name], { cwd: folderWith({ [name]: text }), bin: text.length > 1e6 ? BIN : undefined });
const asLines = (...cards) => cards.map((card) => (typeof card === "string" ? card : JSON.stringify(card))).join("\n");
const marked = (text, { line, column, endColumn }) => text.split("\n")[line - 1].slice(column - 1, endColumn - 1);

describe.each([
  ["a list", [CARD, FAULTY_CARD], "/0", "/1"],
  [
    "records",
    {
      total: 2,
      agents: [
        { id: 1, card: CARD_0_3 },
        { id: 2, card: FAULTY_CARD },
      ],
    },
    "/agents/0/card",
    "/agents/1/card",
  ],
  ["a map", { "a/b": CARD, faulty: FAULTY_CARD }, "/a~1b", "/faulty"],
  [
    "text in a field",
    { items: [CARD, FAULTY_CARD].map((card) => ({ definition: { json: pretty(card) } })) },
    "/items/0/definition/json",
    "/items/1/definition/json",
  ],
])("cards kept as %s", (_kind, listing, first, second) => {
  test.each([pretty(listing), JSON.stringify(listing)])(
    "are named by place, with positions in the file",
    async (text) => {
      const run = await checkFile("all.json", text, "--each");
      expect([run.code, ...verdictsOf(run)]).toEqual([1, `all.json#${first} true`, `all.json#${second} false`]);
      expect(serious(run.results[1]).map((finding) => marked(text, finding))).toEqual(["[]"]);
    },
  );

  test("name the flag when it is missing", () => {
    expect(check(pretty(listing)).findings).toMatchObject([{ remedy: expect.stringContaining("--each") }]);
  });
});

test("an entry that is too broken to be recognised is a result too", async () => {
  const run = await checkFile("all.json", pretty([{ card: CARD }, { card: null }, { id: 3 }]), "--each");
  expect(verdictsOf(run)).toEqual(["all.json#/0/card true", "all.json#/1/card false", "all.json#/2 false"]);
});

test("--each takes one card as it is, and never passes an empty listing", async () => {
  expect(verdictsOf(await checkFile("one.json", pretty(CARD), "--each"))).toEqual(["one.json true"]);
  expect((await checkFile("all.json", "[]", "--each")).code).toBe(1);
  expect((await checkFile("all.jsonl", "\n")).code).toBe(2);
});

test("a listing may be larger than a card, up to its own limit", async () => {
  const padded = (megabytes) => pretty({ padding: " ".repeat(megabytes * 2 ** 20), agents: [CARD] });
  expect((await checkFile("all.json", padded(3), "--each")).code).toBe(0);
  expect(await checkFile("all.json", padded(32), "--each")).toMatchObject({
    code: 2,
    results: [{ message: expect.stringContaining("32 MiB") }],
  });
});

describe("JSON Lines", () => {
  test("are found in a folder, with blank lines and Windows' marks", async () => {
    const cwd = folderWith({ "all.ndjson": `\ufeff${asLines(CARD, "", FAULTY_CARD, "").replaceAll("\n", "\r\n")}` });
    expect(verdictsOf(await checkJson(["."], { cwd }))).toEqual(["all.ndjson#L1 true", "all.ndjson#L3 false"]);
  });

  test.each([
    ["json-syntax", '{"name": "Cut'],
    ["limit-exceeded", JSON.stringify({ ...CARD, description: "a".repeat(2 ** 21) })],
    ["text-encoding", Buffer.from('{"name": "Café"}', "latin1")],
  ])("give one result for a line with %s, and hide no other", async (rule, broken) => {
    const bytes = Buffer.concat([asLines(CARD, ""), broken, asLines("", CARD)].map((part) => Buffer.from(part)));
    const run = await checkFile("all.jsonl", bytes);
    expect(verdictsOf(run)).toEqual(["all.jsonl#L1 true", "all.jsonl#L2 false", "all.jsonl#L3 true"]);
    expect(run.results[1].findings).toMatchObject([{ rule, line: 2 }]);
  });

  test("give the same report and baseline on two cores as on one", async () => {
    const cards = Array.from({ length: 2100 }, (_, index) => ({
      ...(index % 100 === 0 ? FAULTY_CARD : CARD),
      name: `Agent ${index}`,
      description: CARD.description.repeat(25),
    }));
    const cwd = folderWith({ "all.jsonl": asLines(...cards), "more.jsonl": asLines(FAULTY_CARD) });
    const run = (cores, ...args) =>
      cardlens(["check", "--baseline", "known.json", "all.jsonl", ...args], { cwd, env: withCores(cores) });
    expect(await run(2, "--update-baseline")).toMatchObject({ code: 0, stderr: "thread\nthread\n" });
    const [alone, pooled] = [await run(1, "more.jsonl"), await run(2, "more.jsonl")];
    expect(pooled).toEqual({ ...alone, code: 1, stderr: "thread\nthread\n" });
    expect(pooled.stdout.match(/^\S+#L\d+/gm)).toEqual(["more.jsonl#L1"]);
  });
});

test("standard input may be either kind of listing", async () => {
  const verdictsFor = async (input) => verdictsOf(await checkJson(["--each", "-"], { input }));
  expect(await verdictsFor(pretty([CARD, FAULTY_CARD]))).toEqual(["-#/0 true", "-#/1 false"]);
  expect(await verdictsFor(asLines("{", CARD))).toEqual(["-#L1 false", "-#L2 true"]);
});

test("a listing is fetched from the address given, with the user's headers", async () => {
  const registry = await running(
    startMock({ "/agents": json({ agents: [CARD, FAULTY_CARD] }), "/private": reply(401) }),
  );
  const [open, closed] = [`${registry.url}/agents`, `${registry.url}/private`];
  const run = await checkJson(["--each", "--header", "X-Key: 8f3a9c71", open, closed]);
  expect(verdictsOf(run)).toEqual([`${open}#/agents/0 true`, `${open}#/agents/1 false`, `${closed} null`]);
  expect(run.results[2].status).toBe("protected");
  expect(registry.requests.map(({ path, headers }) => `${path} ${headers["x-key"]}`)).toEqual([
    "/agents 8f3a9c71",
    "/private 8f3a9c71",
  ]);
});

test.each([(card) => card, JSON.stringify])("a listed card's secret is not shown", async (store) => {
  const input = JSON.stringify([{ card: store({ ...CARD, apiKey: "f3A9x7Qp21", iconUrl: 5 }) }, { card: store(CARD) }]);
  const { stdout } = await cardlens(["check", "--each", "-"], { input });
  expect([stdout.includes("(secret)"), stdout.includes("f3A9")]).toEqual([true, false]);
});

describe("every entry that is meant as a card", () => {
  const BROKEN = { name: "Broken", description: "Lacks nearly everything.", url: "https://broken.example.com" };
  const placesIn = (listing) => readListing(JSON.stringify(listing)).entries.map(({ fragment }) => fragment);

  test.each([
    ["in a map", { agents: { a: CARD, b: BROKEN } }, ["#/agents/a", "#/agents/b"]],
    ["in a second group", { verified: [CARD], pending: [BROKEN] }, ["#/verified/0", "#/pending/0"]],
    ["around another card", { ...FAULTY_CARD, parentCard: CARD }, ["", "#/parentCard"]],
    ["but not a publisher", { agents: [{ card: CARD, publisher: BROKEN }], publishers: [BROKEN] }, ["#/agents/0/card"]],
  ])("is found %s", (_where, listing, places) => expect(placesIn(listing)).toEqual(places));

  test("is found in a listing of any shape", () => {
    const RECORDS = [
      (card) => card,
      (card) => ({ id: 7, card }),
      (card) => ({ data: { json: JSON.stringify(card) }, rank: 1 }),
    ];
    const byKey = (items, prefix) => Object.fromEntries(items.map((item, index) => [prefix + index, item]));
    const GROUPS = [(entries) => entries, (entries, index) => byKey(entries, `agent-${index}-`)];
    const WHOLES = [
      (groups) => byKey(groups, "group"),
      (groups) => ({ total: 9, ids: [1, 2], data: byKey(groups, "group") }),
      (groups) => groups.map((agents, index) => ({ title: `Group ${index}`, agents })),
    ];
    const groups = fc.array(
      fc.array(fc.constantFrom(CARD, CARD_0_3, FAULTY_CARD, BROKEN), { minLength: 1, maxLength: 3 }),
      { minLength: 1, maxLength: 3 },
    );
    fc.assert(
      fc.property(
        groups,
        ...[RECORDS, GROUPS, WHOLES].map((shapes) => fc.constantFrom(...shapes)),
        (cards, record, group, whole) => {
          const listing = whole(cards.map((each, index) => group(each.map(record), index)));
          expect(placesIn(listing)).toHaveLength(cards.flat().length);
        },
      ),
      { numRuns: fc.readConfigureGlobal().numRuns * 4 },
    );
  });

  test("and no other: a catalog's other entries and search summaries are counted as skipped", async () => {
    const entries = [
      { mediaType: "application/a2a-agent-card+json", data: CARD },
      { mediaType: "application/mcp-server-card+json", url: "https://m.example.com/server-card.json" },
      { ...BROKEN, skills: ["tides"], score: 0.9 },
    ];
    const { code, stdout } = await cardlens(["check", "--each", "-"], { input: pretty({ entries }) });
    expect([code, stdout]).toEqual([0, expect.stringMatching(/1 valid, and 2 entries skipped/)]);
  });

  test("within the limit on entries", () => {
    expect(() => readListing(`[${JSON.stringify(CARD)}${",0".repeat(200_000)}]`)).toThrow(/limit of 200,000 entries/);
  });
});
