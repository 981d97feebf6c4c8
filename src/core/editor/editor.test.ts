import fc from "fast-check";
import { expect, test } from "vitest";
import { CARD, CARD_0_3, summaryOf } from "../../../test/support/cards.ts";
import "../../../test/support/seed.ts";
import { EXAMPLES } from "../../web/examples.ts";
import { check } from "../index.ts";
import { applyEdits } from "../json/edits.ts";
import { completionsAt } from "./completion.ts";
import { hoverAt } from "./hover.ts";

/** `|` marks the caret. */
const at = (feature, text, pinned) => feature(text.replace("|", ""), text.indexOf("|"), pinned);
const labels = (text, pinned) => at(completionsAt, text, pinned).map(({ label }) => label);

test("hover names the field under a key or a value", () => {
  expect(at(hoverAt, '{"skills": [{"ta|gs": []}]}').field).toMatchObject({ name: "tags", required: true });
  expect(at(hoverAt, '{"provider": {"url": "ht|tps://example.com"}}').field.table.name).toBe("AgentProvider");
});

test("hover marks another version's field, and says nothing inside free-form values", () => {
  expect(at(hoverAt, '{"supportedInterfaces": [], "secu|rity": []}').isForeign).toBe(true);
  expect(at(hoverAt, '{"capabilities": {"extensions": [{"params": {"na|me": 1}}]}}')).toBeUndefined();
});

test("completion offers the fields that the object lacks, by version", () => {
  const text = '{"capabilities": {"streaming": true, "|"}}';
  expect(labels(text)).toEqual(["pushNotifications", "extensions", "extendedAgentCard"]);
  expect(labels(text, "0.3")).toEqual(["pushNotifications", "extensions", "stateTransitionHistory"]);
});

test("completion offers known values and the card's own scheme names", () => {
  expect(labels('{"supportedInterfaces": [{"protocolBinding": |}]}')).toEqual(['"JSONRPC"', '"HTTP+JSON"', '"GRPC"']);
  expect(labels('{"capabilities": {"streaming": |}}')).toEqual(["true", "false"]);
  expect(labels('{"securitySchemes": {"key": {}}, "securityRequirements": [{"schemes": {|}}]}')).toEqual(["key"]);
});

function accept(text, { snippet, span, commaAt }) {
  const plain = snippet.replace(/\\(.)|\$0|\$\{0:(\w+)\}/g, "$1$2");
  const commas = commaAt === undefined ? [] : [{ start: commaAt, end: commaAt, text: "," }];
  return applyEdits(text, [...commas, { ...span, text: plain }]);
}

test.each([
  ['{"name": "A"\n  |\n}', "version", '{"name": "A",\n  "version": ""\n}'],
  ['{"name": "A"\n  "ver|"\n}', "version", '{"name": "A",\n  "version": ""\n}'],
  ['{\n  |"skills": []}', "version", '{\n  "version": "","skills": []}'],
  ['{\n  "|"skills": []}', "version", '{\n  "version": "","skills": []}'],
  ['{"capabilities": {"str|},\n"name": ""}', "streaming", '{"capabilities": {"streaming": true},\n"name": ""}'],
  ['{"ver|sion": "1"}', "version", '{"version": "1"}'],
  ['{"defaultInputModes": [|]}', '"text/plain"', '{"defaultInputModes": ["text/plain"]}'],
  ['{"skills": [{"tags": [|]}]}', '""', '{"skills": [{"tags": [""]}]}'],
  [
    '{"skills": [|]}',
    "AgentSkill",
    '{"skills": [{\n\t"id": "",\n\t"name": "",\n\t"description": "",\n\t"tags": []\n}]}',
  ],
  [
    '{"url": "", "securitySchemes": {"a": {"type": "http|"}}}',
    '"oauth2"',
    '{"url": "", "securitySchemes": {"a": {"type": "oauth2"}}}',
  ],
])("%j completes with %s", (text, label, expected) => {
  const completion = at(completionsAt, text).find((each) => each.label === label);
  expect(accept(text.replace("|", ""), completion)).toBe(expected);
});

test.each(['{"name": "A"|}', '{"name"| : 1}', '{"capabilities": {"streaming": | true}}', "{ // a |\n}", "{} |"])(
  "completion offers nothing at %j",
  (text) => expect(labels(text)).toEqual([]),
);

test("an empty text is offered a valid card of each version", () => {
  const reports = completionsAt("", 0).map((completion) => check(accept("", completion)));
  expect(reports).toMatchObject([
    { valid: true, layout: "1.0" },
    { valid: true, layout: "0.3" },
  ]);
  expect(labels("|", "0.3")).toEqual(["Minimal 0.3 card"]);
});

test("completion leaves valid JSON wherever it is accepted, and loses nothing beside what was typed", () => {
  const texts = Object.values(EXAMPLES).flatMap((text) => [text, JSON.stringify(JSON.parse(text))]);
  const typings = fc.constantFrom("|", "\n|", "s|", '"|', '"s|', '"s|"', '\n"|"');
  let accepted = 0;
  fc.assert(
    fc.property(fc.constantFrom(...texts), fc.nat(), typings, (card, choice, typing) => {
      const edges = [...card.matchAll(/"(?:[^"\\]|\\.)*"|[{}[\],]/g)].flatMap(({ 0: token, index }) => [
        index,
        index + token.length,
      ]);
      const edge = edges[choice % edges.length];
      const text = card.slice(0, edge) + typing.replace("|", "") + card.slice(edge);
      for (const completion of completionsAt(text, edge + typing.indexOf("|"))) {
        expect(() => JSON.parse(accept(text, completion))).not.toThrow();
        // A boolean at the caret is the one thing that a completion may take the place of.
        const replaced = text.slice(completion.span.start, completion.span.end).replace(/true|false/, "");
        expect(replaced).toBe(typing.replace(/[|\n]/g, ""));
        accepted++;
      }
    }),
  );
  expect(accepted).toBeGreaterThan(50);
});

test.each([
  ["1.0", CARD],
  ["0.3", CARD_0_3],
])("completion offers whole schemes in %s shape", (_, card) => {
  const text = JSON.stringify({ ...card, securitySchemes: "|" });
  for (const slot of ["{|}", '{"main": |}']) {
    const marked = text.replace('"|"', slot);
    expect(labels(marked)).toEqual(expect.arrayContaining(["bearer", "apiKey", "oauthClient", "mutualTLS"]));
    for (const completion of at(completionsAt, marked)) {
      const filled = accept(marked.replace("|", ""), completion).replaceAll('""', '"https://example.com"');
      expect(summaryOf(check(filled))).toEqual([expect.stringContaining("warning unused-scheme")]);
    }
  }
});
