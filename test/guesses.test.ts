import { expect, test } from "vitest";
import { contentsOf } from "../src/core/card/contents.ts";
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

const json = JSON.stringify(CARD);

test.each([
  ["card", json.slice(0, -20)],
  ["card", JSON.stringify(json)],
  ["card", `[${json}]`],
  ["several", `${json}\n${json}`],
  ["several", `[{ "card": ${json} }, { "card": null }]`],
  ["several", `{ "tides": ${json}, "draft": { "name": "Draft" } }`],
  ["other", JSON.stringify({ author: { name: "Ann", url, description, email: "" } })],
])("a file's contents are told apart (%#: %s)", (contents, text) => {
  expect(contentsOf(text)).toBe(contents);
});
