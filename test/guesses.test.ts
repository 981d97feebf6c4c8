import { expect, test } from "vitest";
import { check, fix, upgrade } from "../src/core/index.ts";
import { CARD, cardText, olderCardText, summaryOf } from "./support/cards.ts";

const url = "https://tides.example.com/a2a";
const description = "Gives the next high tide at a harbour.";
const skill = { id: "next-tide", name: "Next tide", description, tags: ["next", "tide"] };
const guessed = (text) => JSON.parse(fix(text, { suggested: true }).text);

const GUESSES = [
  ["no version", { version: undefined }, { version: "1.0.0" }],
  ["a null version", { version: null, agentVersion: "2.1.0" }, { version: "2.1.0" }],
  ["empty modes", { defaultInputModes: [] }, { defaultInputModes: ["text/plain"] }],
  [
    "modes that only skills have",
    { defaultOutputModes: undefined, skills: [{ ...skill, outputModes: ["image/png"] }] },
    { defaultOutputModes: ["image/png"] },
  ],
  ["a summary", { description: "", info: { summary: description } }, { description }],
  ["a skill with only a name", { skills: [{ name: "Next tide", description, tags: [] }] }, { skills: [skill] }],
  ["a skill with only an id", { skills: [{ id: "next-tide", description }] }, { skills: [skill] }],
  [
    "ids that would clash",
    { skills: [{ ...skill, id: "" }, skill, skill] },
    { skills: [{ id: "next-tide-2" }, skill, { id: "next-tide-3" }] },
  ],
  ["a skill as a sentence", { skills: [description] }, { skills: [{ description }] }],
  ["skills by name", { skills: { "next-tide": description } }, { skills: [skill] }],
  ["skills as tools", { skills: [], tools: [skill] }, { skills: [skill] }],
  ["skills in capabilities", { skills: undefined, capabilities: { skills: [skill] } }, { skills: [skill] }],
  [
    "capabilities as a list",
    { skills: undefined, capabilities: ["push_notifications", skill] },
    { skills: [skill], capabilities: { pushNotifications: true } },
  ],
  [
    "extensions by name",
    { capabilities: { extensions: { [url]: { unit: "m" } } } },
    { capabilities: { extensions: [{ uri: url, params: { unit: "m" } }] } },
  ],
];

test.each(GUESSES)("%s: the guess is suggested in both layouts, and never safe", (_, faults, expected) => {
  for (const text of [cardText(faults), olderCardText(faults)]) {
    expect(fix(text).text).toBe(text);
    const mended = fix(text, { suggested: true });
    expect(JSON.parse(mended.text)).toMatchObject(expected);
    expect(mended.result.valid).toBe(true);
  }
});

test("an endpoint under another name is found among other addresses", () => {
  const endpoints = { health: `${url}/health`, api: "https://tides.example.com/api", a2a_jsonrpc: url };
  const supportedInterfaces = [{ url, protocolBinding: "JSONRPC", protocolVersion: "1.0" }];
  expect(guessed(cardText({ supportedInterfaces: undefined, endpoints }))).toMatchObject({ supportedInterfaces });
  const older = olderCardText({ url: undefined, endpoints });
  expect(guessed(older).url).toBe(url);
  expect(upgrade(older, { suggested: true }).result).toMatchObject({ valid: true, layout: "1.0" });
});

test("an interface takes its binding from its path, and its version from its neighbour", () => {
  const first = { url, protocolBinding: "JSONRPC", protocolVersion: "0.3" };
  expect(guessed(cardText({ supportedInterfaces: [first, { url: `${url}/rest` }] })).supportedInterfaces[1]).toEqual({
    url: `${url}/rest`,
    protocolBinding: "HTTP+JSON",
    protocolVersion: "0.3",
  });
});

test("no address and no description is made up", () => {
  const addresses = { homepage: url, mcpEndpoint: url, services: [{ type: "MCP", url }] };
  const text = cardText({ supportedInterfaces: undefined, description: undefined, skills: ["tides"], ...addresses });
  expect(summaryOf(fix(text, { suggested: true }).result).sort()).toEqual([
    "error missing-field /description",
    "error missing-field /skills/0/description",
    "error missing-field /supportedInterfaces",
  ]);
});

test("a record that passes for a card gives way to the card in it", () => {
  expect(guessed(JSON.stringify({ name: "Tides", description, url, agent_card: CARD }))).toEqual(CARD);
});

test("skills inside capabilities are one finding, where they stand", () => {
  const { findings } = check(cardText({ skills: undefined, capabilities: { skills: [skill] } }));
  expect(findings.map(({ pointer }) => pointer).filter((pointer) => pointer.includes("skills"))).toEqual([
    "/capabilities/skills",
  ]);
});

test.each([null, undefined])("a 0.3 card whose url is %s is still judged as 0.3", (missing) => {
  const result = check(olderCardText({ url: missing }));
  expect(result.layout).toBe("0.3");
  expect(summaryOf(result)).toEqual([expect.stringMatching(/^error \S+ \/url$/)]);
});

test("a card with no protocolVersion is mended as 0.3, on request", () => {
  const text = olderCardText({ protocolVersion: undefined });
  expect(fix(text).text).toBe(text);
  expect(fix(text, { suggested: true }).result).toMatchObject({ valid: true, layout: "0.3" });
});

const bearer = { type: "http", scheme: "bearer" };
const apiKey = { type: "apiKey", in: "header", name: "X-Key" };

test.each([
  [[bearer, apiKey, bearer], { bearer, apiKey, "bearer-3": bearer }],
  [[{ name: "staff", ...bearer }], { staff: bearer }],
  [[{ staff: bearer }, { key: apiKey }], { staff: bearer, key: apiKey }],
  [["bearer"], { bearer }],
])("securitySchemes as the list %j get names", (securitySchemes, named) => {
  const text = olderCardText({ securitySchemes });
  expect(fix(text).text).toBe(text);
  expect(guessed(text).securitySchemes).toEqual(named);
});

const json = JSON.stringify(CARD);

test.each([
  ["Python", json.replaceAll('"', "'")],
  ["JavaScript", json.replace(/"(\w+)":/g, "$1: ")],
  ["JSON with comments", json.replace("{", "{ // it's ours }\n")],
  ["curly quotes", json.replace(/"([^"]*)"/g, "“$1”")],
  ["a Python program", `card = ${json.replaceAll('"', "'")}`],
  ["a fence", `\`\`\`json\n${json.replaceAll('"', "'")}`],
])("a card in %s that was cut off is named as such, wherever the cut", (_, text) => {
  const named = (cut) => fix(cut, { suggested: true }).result.findings[0].message.includes("cut off");
  const ends = Array.from({ length: 30 }, (_, index) => text.length - 1 - index * 9);
  expect(ends.filter((end) => !named(text.slice(0, end)))).toEqual([]);
  expect(fix(text, { suggested: true }).result.valid).toBe(true);
});
