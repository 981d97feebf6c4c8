// A comparison lists every difference, and calls one safe only by a stated rule.
import fc from "fast-check";
import { expect, test } from "vitest";
import { convert, diff } from "../src/core/index.ts";
import { BEARER } from "../src/core/rules/samples.ts";
import { CARD, cardText, pretty, skill } from "./support/cards.ts";
import { cardlens, folderWith } from "./support/command.ts";

const KEY = { apiKeySecurityScheme: { location: "header", name: "X-Key", description: "From the harbour office" } };
const flow = { tokenUrl: "https://example.com/token", refreshUrl: "https://example.com/again", scopes: { read: "R" } };
const FULL = {
  ...CARD,
  provider: { organization: "Coast", url: "https://example.com", desk: "north" },
  documentationUrl: "https://example.com/docs",
  supportedInterfaces: [
    { ...CARD.supportedInterfaces[0], weight: 2 },
    { url: "https://example.com/rest", protocolBinding: "HTTP+JSON", protocolVersion: "1.0" },
  ],
  capabilities: {
    streaming: true,
    pushNotifications: false,
    extensions: [
      { uri: "https://example.com/units", description: "Units", required: true, params: { description: "m" } },
    ],
  },
  defaultInputModes: ["text/plain", "image/png"],
  securitySchemes: { main: { oauth2SecurityScheme: { flows: { clientCredentials: flow } } }, spare: KEY },
  securityRequirements: [{ schemes: { main: { list: ["read"] } } }],
  skills: [
    skill({ examples: ["When?"], inputSchema: { required: ["harbour"], description: "Where", strict: false } }),
    skill({ id: "low", name: "Low water", inputModes: ["text/csv"] }),
  ],
  pricing: { perCall: 3, notes: "", tiers: [{ name: "free", description: "Ten calls" }] },
};
const CARDS = [FULL, ...["0.3", "both"].map((to) => JSON.parse(convert(pretty(FULL), { to }).text))];

/** The rules that docs/releasing.md states, by the pointer of the value and what stands there now. */
const SAFE_RULES = {
  "text for people": (pointer) =>
    /^(\/skills\/\d+)?\/(name|description|tags\/\d+|examples\/\d+|documentationUrl|version)$/.test(pointer) ||
    /^\/(capabilities\/extensions\/\d+|securitySchemes\/.*)\/description$/.test(pointer),
  "a scope's description": (pointer, value) => pointer.endsWith("/scopes/read") && value !== undefined,
  "a flag that was off": (pointer) => pointer === "/capabilities/pushNotifications",
  "an extension that is now optional": (pointer) => pointer === "/capabilities/extensions/0/required",
  "more modes": (pointer, value) => /Modes\/\d+$/.test(pointer) && value === "*/*",
  "a scope that is no longer required": (pointer, value) =>
    /^\/security(Requirements)?\//.test(pointer) && value === undefined,
};

const leavesOf = (value, path = []) =>
  value && typeof value === "object"
    ? Object.entries(value).flatMap(([key, each]) => leavesOf(each, [...path, key]))
    : [path];

function withValue(card, path, value) {
  const copy = structuredClone(card);
  const holder = path.slice(0, -1).reduce((each, key) => each[key], copy);
  if (value === undefined && Array.isArray(holder)) holder.splice(path.at(-1), 1);
  else holder[path.at(-1)] = value;
  return copy;
}

test("any one changed value is listed, also beside another change, and is safe only by a stated rule", () => {
  const edits = CARDS.flatMap((card) => leavesOf(card).map((path) => [card, path]));
  const values = fc.constantFrom(undefined, "other", "*/*", "https://elsewhere.example.net/a2a", true, false, 7, null);
  const seen = { safe: 0, unsafe: 0 };
  fc.assert(
    fc.property(fc.constantFrom(...edits), values, fc.boolean(), ([card, path], value, addsSkill) => {
      const next = withValue(card, path, value);
      fc.pre(pretty(next) !== pretty(card));
      if (addsSkill) next.skills.push(skill({ id: "new", name: "New" }));
      const pointer = `/${path.join("/")}`;
      const changes = diff(pretty(card), pretty(next)).changes.filter(({ after }) => after !== "/skills/2");
      const isSafe = changes.every(({ impact }) => impact === "safe");
      seen[isSafe ? "safe" : "unsafe"]++;
      const isAbout = (at) => at && (`${pointer}/`.startsWith(`${at}/`) || at.startsWith(`${pointer}/`));
      const isListed = changes.some(({ before, after }) => isAbout(before) || isAbout(after));
      const hasRule = Object.values(SAFE_RULES).some((applies) => applies(pointer, value));
      expect({ pointer, value, isListed, isAllowed: !isSafe || hasRule }).toEqual({
        pointer,
        value,
        isListed: true,
        isAllowed: true,
      });
    }),
    { numRuns: fc.readConfigureGlobal().numRuns * 6 },
  );
  expect(Math.min(seen.safe, seen.unsafe)).toBeGreaterThan(50);
});

const kindsOf = (before, after, settings) =>
  diff(cardText(before), cardText(after), settings).changes.map(({ impact, kind }) => `${impact} ${kind}`);
const demanding = (inputSchema) => ({ skills: [skill({ inputSchema })] });

test.each([
  ["changed", demanding({ required: ["harbour"] }), demanding({ required: ["port"] }), "risky value-changed"],
  ["added to", demanding({}), demanding({ required: ["port"] }), "risky value-changed"],
  ["removed", { rating: 5 }, {}, "risky value-changed"],
  ["reordered", demanding({ tiers: ["a", "b"] }), demanding({ tiers: ["b", "a"] }), "risky value-changed"],
  ["new in a skill", demanding(undefined), demanding({ required: ["port"] }), "risky value-changed"],
  ["new at the top", {}, { rating: 5 }, "safe detail-changed"],
])("a vendor's value that is %s", (_how, before, after, kind) => expect(kindsOf(before, after)).toEqual([kind]));

test("a scheme that nothing requires still counts", () => {
  const [bearer, key] = [{ securitySchemes: { main: BEARER } }, { securitySchemes: { key: KEY } }];
  expect(kindsOf(bearer, key)).toContain("risky scheme-removed");
  expect(kindsOf({}, key)).toEqual(["risky sign-in-changed"]);
});

test("default modes that no skill uses are listed beside another change", () => {
  const skills = [skill({ inputModes: ["text/plain"] })];
  const next = { defaultInputModes: ["image/png"], skills: [...skills, skill({ id: "low" })] };
  expect(diff(cardText({ skills }), cardText(next)).changes.map(({ after }) => after)).toContain("/defaultInputModes");
});

test("the settings can call a vendor's field harmless, but no field of the spec", async () => {
  const cwd = folderWith({
    "old.json": cardText({ build: { at: 1 } }),
    "new.json": cardText({ build: { at: 2 } }),
    "team.json": pretty({ harmlessFields: ["build"] }),
  });
  const run = async (...flags) =>
    (await cardlens(["diff", "--strict", ...flags, "old.json", "new.json"], { cwd })).code;
  expect([await run(), await run("--config", "team.json")]).toEqual([1, 0]);
  const extension = (params) => ({ capabilities: { extensions: [{ uri: "urn:units", params }] } });
  const [before, after] = [extension({ unit: "m" }), extension({ unit: "ft" })];
  expect(kindsOf(before, after, { harmlessFields: ["params"] })).toEqual(["risky value-changed"]);
  expect(kindsOf(before, after, { harmlessFields: ["unit"] })).toEqual(["safe detail-changed"]);
});

test("a message shows the part of a long value that differs, and no secret's end", () => {
  const messageOf = (before, after) => diff(cardText(before), cardText(after)).changes[0].message;
  const long = "Gives the tides of every harbour. ".repeat(9);
  expect(messageOf({ description: `${long}In metres.` }, { description: `${long}In feet.` })).toMatch(
    /In feet.*In metres/,
  );
  const at = (end) => ({
    supportedInterfaces: [{ ...CARD.supportedInterfaces[0], url: `https://example.com/${"a/".repeat(60)}${end}` }],
  });
  expect(messageOf(at("north"), at("south"))).toMatch(/north.*south/);
  const token = (end) => ({ accessToken: `${"Zq81xPw7Lm22Kd90".repeat(8)}${end}` });
  expect(messageOf(token("aa11"), token("bb22"))).not.toMatch(/Kd90|aa11|bb22/);
});
