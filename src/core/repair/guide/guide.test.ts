import { describe, expect, test } from "vitest";
import { CARD, CARD_0_3, cardText, olderCardText, skill } from "../../../../test/support/cards.ts";
import { COMMAND_WORDING } from "../../common/advice.ts";
import { oauth, requiring, serving } from "../../rules/samples.ts";
import { fix } from "../repair.ts";
import { valueOf, withChoice } from "./choices.ts";
import { choicesAfterEdit, guide } from "./guide.ts";

const ENDPOINT = "https://tides.example.com/a2a";
const typing = (answers) => Object.fromEntries(Object.entries(answers).map(([key, typed]) => [key, { typed }]));
const interfaceIn = ({ text }) => JSON.parse(text).supportedInterfaces[0];
const URL_KEY = "/supportedInterfaces/0/url";

/** The guidance once the one suggestion that waits for a tick has it. */
function ticking(text, choices = {}) {
  const waiting = guide("fix", text, choices).suggestions.filter(({ isTicked }) => !isTicked);
  expect(waiting).toHaveLength(1);
  return guide("fix", text, withChoice(choices, waiting[0].key, { isTicked: true }));
}

const asked = ({ questions }) => questions.map(({ asks }) => asks);

test.each(["", " \n", "{}"])("five answers make a valid card of %j, in the spec's order", (text) => {
  const answers = {
    "/name": "Tides",
    "/description": "Tells the times of high and low water.",
    "/supportedInterfaces/0/url": ENDPOINT,
    "/skills/0/name": "Tide times",
    "/skills/0/description": "Lists the tides of a harbour for a day.",
  };
  const opening = guide("fix", text);
  expect(opening.questions.map(({ key }) => key)).toEqual(Object.keys(answers));
  expect(opening.notes.filter(({ kind }) => kind === "todo")).toEqual([]);

  const done = guide("fix", text, typing(answers), { spec: "0.3" });
  expect(done).toMatchObject({ result: { valid: true, layout: "1.0" }, keepsPin: false });
  expect(asked(done)).toEqual(asked(opening));
  expect(Object.keys(JSON.parse(done.text)).slice(0, 4)).toEqual([
    "name",
    "description",
    "supportedInterfaces",
    "version",
  ]);
  expect(done.suggestions).toContainEqual(
    expect.objectContaining({ followsAnswer: true, editable: expect.objectContaining({ pointer: "/skills/0/id" }) }),
  );
});

describe("questions", () => {
  test.each([
    ["missing", "fix", cardText({ supportedInterfaces: undefined })],
    ["an empty list", "fix", cardText({ supportedInterfaces: [] })],
    ["empty", "fix", cardText(serving({ url: "" }))],
    ["relative", "fix", cardText(serving({ url: "/a2a" }))],
    ["missing in 0.3", "fix", olderCardText({ url: undefined })],
    ["empty in 0.3", "fix", olderCardText({ url: "" })],
    ["a template in an upgrade", "1.0", olderCardText({ url: "https://{host}/a2a" })],
  ])("ask for an endpoint that is %s", (_, kind, text) => {
    const opening = guide(kind, text);
    expect(asked(opening)).toEqual(["Where does the agent answer?"]);
    const done = guide(kind, text, typing({ [opening.questions[0].key]: ENDPOINT }));
    expect(done.result.valid).toBe(true);
    expect(done.text).toContain(ENDPOINT);
  });

  test("keep a bad answer's question, and say why it is bad", () => {
    const { questions, result } = guide(
      "fix",
      cardText({ supportedInterfaces: [] }),
      typing({ "/supportedInterfaces/0/url": "/a2a" }),
    );
    expect(result.valid).toBe(false);
    expect(questions).toMatchObject([
      { objection: { severity: "error", message: expect.stringContaining("relative") } },
    ]);
  });

  test("let a suggestion mend an answer", () => {
    const { text } = ticking(
      cardText(serving({ url: "" })),
      typing({ "/supportedInterfaces/0/url": "tides.example.com/a2a" }),
    );
    expect(JSON.parse(text).supportedInterfaces[0].url).toBe(ENDPOINT);
  });

  test("go on from a first skill's name to its description", () => {
    const text = cardText({ skills: [] });
    const name = { "/skills/0/name": "Tide times" };
    expect(asked(guide("fix", text, typing(name)))).toEqual([
      "What is the first skill called?",
      'What does the skill "Tide times" do?',
    ]);
    expect(guide("fix", text, typing({ ...name, "/skills/0/description": "Lists tides." })).result.valid).toBe(true);
  });

  test("ask for a token address", () => {
    const text = cardText(requiring(oauth({ clientCredentials: { scopes: {} } })));
    const [{ key, asks }] = guide("fix", text).questions;
    expect(asks).toBe("Where do clients get a token?");
    expect(guide("fix", text, typing({ [key]: "https://auth.example.com/token" })).result.valid).toBe(true);
  });
});

describe("suggestions", () => {
  test("can be unticked or edited", () => {
    const text = cardText({ defaultInputModes: undefined });
    const [{ key, isTicked, editable }] = guide("fix", text).suggestions;
    expect([isTicked, editable.value]).toEqual([true, "text/plain"]);
    expect(guide("fix", text, { [key]: { isTicked: false } }).text).toBe(text);
    const edited = guide("fix", text, typing({ [key]: "image/png, text/csv," }));
    expect(JSON.parse(edited.text).defaultInputModes).toEqual(["image/png", "text/csv"]);
  });

  test("that drop a value wait for a tick", () => {
    const text = cardText().replace("{", '{"name": "Earlier",');
    const opening = guide("fix", text);
    expect(opening).toMatchObject({
      text,
      questions: [],
      suggestions: [{ isTicked: false, caution: expect.stringContaining("Earlier") }],
    });
    expect(JSON.parse(guide("fix", text, { [opening.suggestions[0].key]: { isTicked: true } }).text)).toEqual(CARD);
  });

  test("word their advice from the caller's table", () => {
    const wording = { ...COMMAND_WORDING, "upgrade-to-current": () => "Press the button." };
    const { suggestions } = guide("fix", olderCardText({ protocolVersion: "1.0" }), {}, { wording });
    expect(suggestions[0].caution).toMatch(/only if the agent speaks A2A 0\.3\. Press the button\.$/);
  });

  test("never change who gets in unless they are ticked", () => {
    const text = olderCardText({
      securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
      security: [{ bearr: [] }],
    });
    expect(guide("fix", text)).toMatchObject({ text, suggestions: [{ isTicked: false }] });
  });
});

test.each([
  ["has no interface", cardText({ supportedInterfaces: undefined })],
  ["names no binding", cardText(serving({ url: "localhost:9999", protocolBinding: undefined }))],
])("localhost:9999 is an http address in a card that %s", (_, text) => {
  const { supportedInterfaces } = JSON.parse(
    ticking(text, typing({ "/supportedInterfaces/0/url": "localhost:9999" })).text,
  );
  expect(supportedInterfaces).toMatchObject([{ url: "http://localhost:9999", protocolBinding: "JSONRPC" }]);
});

test.each([
  ["a label of 1.0 on the older layout", olderCardText({ protocolVersion: "1.0" }), /only if the agent speaks/],
  ["an undefined scheme", olderCardText({ security: [{ main: [] }] }), /only if callers sign in/],
  ["a broken signature", cardText({ signatures: [{ protected: "x", signature: "kept" }] }), /"kept"/],
  ["an optional field of the wrong type", cardText({ provider: 14 }), /Its value was `14`/],
  ["a path in a gRPC address", cardText(serving({ url: `${ENDPOINT}/x`, protocolBinding: "GRPC" })), /drops the path/],
])("the way out of %s says what it costs, and waits for a tick", (_, text, caution) => {
  const opening = guide("fix", text);
  expect(opening).toMatchObject({ text, suggestions: [{ isTicked: false, caution: expect.stringMatching(caution) }] });
  const ticked = guide("fix", text, { [opening.suggestions[0].key]: { isTicked: true } });
  expect([ticked.result.valid, ticked.text === text]).toEqual([true, false]);
});

test("with nothing to decide, the result is that of fix", () => {
  const text = JSON.stringify({ ...CARD_0_3, capabilities: { streaming: "true" } });
  expect(guide("fix", text)).toMatchObject({ ...fix(text), suggestions: [], questions: [] });
});

describe("after an edit", () => {
  const [low, high] = ["Low", "High"].map((name) => skill({ id: name, name, description: undefined }));
  const answers = typing({ "/name": "Tides", "/skills/0/description": "Ebb.", "/skills/1/description": "Flood." });
  const listed = (...skills) => ({ skills });
  const moved = (...tools) => ({ skills: undefined, tools });

  test.each([
    ["the first is deleted", listed(low, high), listed(high), ["Flood."]],
    ["they swap", listed(low, high), listed(high, low), ["Flood.", "Ebb."]],
    ["one is put first", listed(low, high), listed({ ...low, id: "x", name: "X" }, low), [undefined, "Ebb."]],
    ["one is renamed", listed(low, high), listed({ ...high, name: "Higher" }), ["Flood."]],
    ["they share an id", listed(low, { ...high, id: "Low" }), listed({ ...high, id: "Low", tags: ["x"] }), ["Flood."]],
    ["they are only names", listed("Low", "High"), listed("High"), ["Flood."]],
    ["the repair finds them elsewhere", moved(low, high), moved(high), ["Flood."]],
    ["they cannot be told apart", listed(low, low), listed(low), [undefined]],
  ])("an answer stays with its skill when %s", (_, before, after, descriptions) => {
    const [earlier, text] = [before, after].map((fields) => cardText({ name: undefined, ...fields }));
    const card = JSON.parse(guide("fix", text, choicesAfterEdit(answers, earlier, text)).text);
    expect([card.name, card.skills.map(({ description }) => description)]).toEqual(["Tides", descriptions]);
  });

  test("an edited suggestion stays with its skill, and an answer that starts a list stays", () => {
    const untagged = [low, high].map((each) => ({ ...each, tags: undefined }));
    const [earlier, text] = [untagged, untagged.slice(1)].map((skills) =>
      cardText({ skills, supportedInterfaces: [] }),
    );
    const [first, second] = guide("fix", earlier).suggestions;
    const choices = typing({ [first.key]: "ebb", [second.key]: "flood", [URL_KEY]: ENDPOINT });
    expect(JSON.parse(guide("fix", text, choicesAfterEdit(choices, earlier, text)).text)).toMatchObject({
      skills: [{ tags: ["flood"] }],
      supportedInterfaces: [{ url: ENDPOINT }],
    });
  });

  test("what was typed over one value does not overwrite another", () => {
    const [earlier, text] = ["a.example.com", "b.example.com"].map((url) => cardText(serving({ url })));
    const choices = { [guide("fix", earlier).suggestions[0].key]: { isTicked: true, typed: ENDPOINT } };
    expect(guide("fix", text, choicesAfterEdit(choices, earlier, text)).text).toBe(text);
  });
});

test.each(["new.example.com/a2a", "old.example.com/a2a", ENDPOINT])(
  "the corrected answer %s stands, whatever was typed into its suggestion before",
  (typed) => {
    const text = cardText(serving({ url: "" }));
    const answered = typing({ [URL_KEY]: "old.example.com/a2a" });
    const [{ key }] = guide("fix", text, answered).suggestions;
    const edited = withChoice(answered, key, { isTicked: true, typed: "https://stale.example.com" });
    expect(interfaceIn(guide("fix", text, edited)).url).toBe("https://stale.example.com");
    expect(interfaceIn(guide("fix", text, withChoice(edited, URL_KEY, { typed }))).url).toBe(typed);
  },
);

test("a bad value that is typed into a suggestion gets an objection, and no second box", () => {
  const text = cardText(serving({ url: "a.example.com" }));
  const [{ key }] = guide("fix", text).suggestions;
  expect(guide("fix", text, { [key]: { isTicked: true, typed: "b.example.com" } }).suggestions).toMatchObject([
    { key, objection: { severity: "error" } },
  ]);
});

test.each([
  [
    olderCardText(serving({ url: "local://tides", protocolVersion: "0.3" })),
    { label: "`url`", before: `"${CARD_0_3.url}"`, after: '"local://tides"' },
  ],
  [cardText(requiring({ httpAuthSecurityScheme: { scheme: "JWT" } })), { before: '"JWT"', after: '"Bearer"' }],
  [cardText({ skills: [skill({ id: "a" }), skill({ id: "a", name: "B" })] }), { before: '"a"', after: '"a-2"' }],
])("a suggestion that replaces a value has the old and the new, and waits for a tick: %#", (text, replacement) => {
  expect(guide("fix", text)).toMatchObject({ text, suggestions: [{ isTicked: false, replaces: [replacement] }] });
});

describe("what is typed", () => {
  test.each(["grpc.example.com:443", "tides.example.com:8443", "127.0.0.1:50051", "[::1]:50052"])(
    "%s is a gRPC address",
    (url) => {
      for (const text of ["", cardText({ supportedInterfaces: undefined })]) {
        const done = guide("fix", text, typing({ [URL_KEY]: url }));
        expect(interfaceIn(done)).toEqual({ url, protocolBinding: "GRPC", protocolVersion: "1.0" });
        expect(done.suggestions.filter(({ isTicked }) => !isTicked)).toEqual([]);
      }
    },
  );

  test("a gRPC address under another binding is offered the binding", () => {
    const url = "grpc.example.com:443";
    const listed = ticking(cardText(serving({ url: "" })), typing({ [URL_KEY]: url }));
    expect(interfaceIn(listed)).toMatchObject({ url, protocolBinding: "GRPC" });
    const main = ticking(olderCardText({ url: "" }), typing({ "/url": url }));
    expect(JSON.parse(main.text)).toMatchObject({ url, preferredTransport: "GRPC" });
  });

  test.each([
    '["sea", "high tide"]',
    "['sea', 'high tide',]",
    "[sea, high tide]",
    '"sea", "high tide"',
    '[“sea”, "high tide"',
  ])("%s is a list of two", (typed) => expect(valueOf(typed, true)).toEqual(["sea", "high tide"]));

  test("quotes and commas that belong to a value stay", () => {
    expect(valueOf('["a, b"]', true)).toEqual(["a, b"]);
    expect(valueOf("[beta] tides, sea", true)).toEqual(["[beta] tides", "sea"]);
    expect(valueOf('text/csv; header="a,b"', true)).toEqual(['text/csv; header="a,b"']);
    expect([valueOf('"header"'), valueOf('"Ebb" and "flood"'), valueOf("[]", true)]).toEqual([
      "header",
      '"Ebb" and "flood"',
      undefined,
    ]);
  });
});
