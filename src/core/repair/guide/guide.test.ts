import { describe, expect, test } from "vitest";
import { CARD, CARD_0_3, cardText, olderCardText } from "../../../../test/support/cards.ts";
import { COMMAND_WORDING } from "../../common/advice.ts";
import { oauth, requiring, serving } from "../../rules/samples.ts";
import { fix } from "../repair.ts";
import { guide } from "./guide.ts";

const ENDPOINT = "https://tides.example.com/a2a";
const typing = (answers) => Object.fromEntries(Object.entries(answers).map(([key, typed]) => [key, { typed }]));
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
    ["a template in an upgrade", "upgrade", olderCardText({ url: "https://{host}/a2a" })],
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
    const { text } = guide(
      "fix",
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
    guide("fix", text, typing({ "/supportedInterfaces/0/url": "localhost:9999" })).text,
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
