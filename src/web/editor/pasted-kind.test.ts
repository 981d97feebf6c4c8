import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CARD, CARD_0_3, cardText, pretty, skill } from "../../../test/support/cards.ts";
import { kindOfPasted } from "./pasted-kind.ts";

const FULL = readFileSync("test/fixtures/cases/cards/ok-full.json", "utf8");
const text = cardText();

test.each([
  ["a 0.3 card on one line", JSON.stringify(CARD_0_3)],
  ["a card with no skills or capabilities", '{"name": "A", "description": "B", "version": "1", "url": "C"}'],
  ["a card that is cut short", text.slice(0, text.indexOf('"skills"'))],
  ["a card with no commas", text.replaceAll(",", "")],
  ["a card in curly quotes", text.replace(/"([^"]*)"/g, "“$1”")],
  ["a Python dict", "{'name': 'A', 'capabilities': {'streaming': True}, 'default_input_modes': []}"],
  ["a Python call", 'card = AgentCard(name="A", skills=[AgentSkill(id="b", tags=[])])'],
  ["a JavaScript object", "const card = { name: 'A', skills: [] };"],
  ["YAML", "name: A\nskills:\n  - id: b\n    tags: [c]\n"],
  ["a fence", `Here it is:\n\`\`\`json\n${text}\n\`\`\``],
  ["the output of curl", `$ curl -i localhost\nHTTP/1.1 200 OK\ncontent-type: application/json\n\n${text}`],
  ["a card in a string", JSON.stringify(JSON.stringify(CARD))],
  ["a listing", pretty({ agents: [{ tags: [], card: CARD }, { card: CARD_0_3 }] })],
])("%s is a card", (_what, pasted) => expect(kindOfPasted(pasted)).toBe("card"));

test("a card is still one with any bracket or quote dropped or doubled", () => {
  const slips = [...FULL.matchAll(/[{}[\]"]/g)].flatMap(({ 0: mark, index }) =>
    ["", mark + mark].map((slip) => FULL.slice(0, index) + slip + FULL.slice(index + 1)),
  );
  expect(slips.filter((slip) => kindOfPasted(slip) !== "card")).toEqual([]);
});

const partsOf = (value) =>
  Object.entries(value)
    .filter(([, member]) => member && typeof member === "object")
    .flatMap(([key, member]) => [pretty(member), `"${key}": ${pretty(member)},`, ...partsOf(member)]);

test("no part of a card is a card", () => {
  const parts = [
    ...partsOf(JSON.parse(FULL)),
    text.slice(1, -1),
    text.slice(text.indexOf('"capabilities"')),
    pretty(skill({ capabilities: [], defaultInputModes: [], description: "Lists, skills: all." })),
    pretty(skill({ examples: [JSON.stringify(CARD)] })),
    pretty({ uri: "urn:example", params: { delegate: CARD } }),
    pretty({ name: "Harbour", description: "Tides", url: "https://example.com" }),
    pretty({ name: "main", url: "https://example.com", protocolBinding: "GRPC", protocolVersion: "1.0" }),
  ];
  expect(parts.filter((part) => kindOfPasted(part) !== "fragment")).toEqual([]);
});

test.each([
  [
    "link",
    ["https://example.com/#v=1&card=eJw\n", "<http://localhost:1/#card=eJw&v=1>", "https://example.com/#v=1&ca"],
  ],
  ["address", [" https://example.com/a#card=3 ", "agent.example.com/a2a", "localhost:9999", "[::1]:80", "tides:8080"]],
  ["fragment", ["1.0.0", "text/plain", "tides", '"https://example.com"', "see example.com", "{".repeat(3_000_000)]],
])("these are of the kind %s", (kind, texts) => expect(texts.map(kindOfPasted)).toEqual(texts.map(() => kind)));
