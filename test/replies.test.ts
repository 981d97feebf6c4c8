// How the reply to a test message is judged: by its schema, for each client, and by where its answer is.
import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import { describe, expect, test } from "vitest";
import { nameOf, sampledReplies, wireReplyOf } from "../lab/generate-replies.ts";
import { sentWith } from "../lab/reply-trials.ts";
import { REQUEST_ID, SOUND_REPLIES } from "../lab/sound-replies.ts";
import { Flaws } from "../src/core/agent/message/flaws.ts";
import { replyFormOf, ReplySchema } from "../src/core/agent/message/reply-schema.ts";
import { Turn } from "../src/core/agent/message/turn.ts";
import { analyze } from "../src/core/analyze.ts";
import { CLIENTS } from "../src/core/clients/index.ts";
import { flawThatStops } from "../src/core/clients/unreadable-replies.ts";
import { Place } from "../src/core/json/place.ts";
import { serving } from "../src/core/rules/samples.ts";
import { CARD, CARD_0_3, pretty } from "./support/cards.ts";

const ANSWER = "High water is at 12:04.";
const IDS = { taskId: "t", contextId: "c" };

const said = (text, role = "ROLE_AGENT") => ({ messageId: `m-${text}`, role, parts: [{ text }] });
const status = (state, text) => ({ state: `TASK_STATE_${state}`, ...(text !== undefined && { message: said(text) }) });
const task = (state, more) => ({ task: { id: "t", contextId: "c", status: status(state), ...more } });
const update = (state, text) => ({ statusUpdate: { ...IDS, status: status(state, text) } });
const holding = (...parts) => ({ artifacts: [{ artifactId: "a", parts }] });
const done = (more) => task("COMPLETED", { ...holding({ text: ANSWER }), ...more });
const envelope = (result, more) => ({ jsonrpc: "2.0", id: REQUEST_ID, result, ...more });

const plain = (result, more) => ({
  version: "1.0",
  binding: "JSONRPC",
  isStream: false,
  bodies: [envelope(result, more)],
});
const stream = (...results) => ({ ...plain(), isStream: true, bodies: results.map((result) => envelope(result)) });
const legacy = (reply) => ({ ...reply, version: "0.3" });

const oldTask = (state, more) => ({ kind: "task", id: "t", contextId: "c", status: { state }, ...more });
const oldUpdate = (state, final) => ({ kind: "status-update", ...IDS, status: { state }, final });
const OLD_ARTIFACT = { artifactId: "a", parts: [{ kind: "text", text: ANSWER }] };

/** `failing` holds the ids of the clients that speak the version and cannot read the reply. */
async function judged(reply) {
  const sent = await sentWith(reply);
  const { url, binding } = sent.target;
  const card =
    reply.version === "1.0"
      ? { ...CARD, ...serving({ url, protocolBinding: binding }) }
      : { ...CARD_0_3, url, preferredTransport: binding };
  const report = analyze(pretty(card), { origin: { url: "http://127.0.0.1/", zone: "loopback" }, sent });
  const findings = report.findings.filter(({ rule }) =>
    ["reply-flaw", "answer-location", "test-message"].includes(rule),
  );
  return {
    sent,
    failing: CLIENTS.filter((client) => flawThatStops(client, sent)).map(({ id }) => id),
    findings: findings.map(({ severity, rule }) => `${severity} ${rule}`),
    words: findings.map(({ message }) => message).join("\n"),
  };
}

describe("a fault of the schema", () => {
  test.each([
    ["a null error", plain(done(), { error: null }), "the JSON-RPC `error` is null", ["js-1"]],
    [
      "a numeric task id",
      plain(done({ id: 7 })),
      "`task.id` is `7`, and should be a string",
      ["python-1", "go", "rust"],
    ],
    [
      "a part with two contents",
      plain(done(holding({ text: ANSWER, data: { hour: 12 } }))),
      "`task.artifacts[0].parts[0]` holds `text` and `data`",
      ["python-1", "go", "rust"],
    ],
    [
      "a fault in the caller's own message in the history",
      plain(done({ history: [{ ...said("When?", "ROLE_USER"), metadata: [] }] })),
      "`task.history[0].metadata` is a list, and should be an object",
      ["python-1", "go", "rust"],
    ],
    [
      "a state by its number",
      plain(done({ status: { state: 3 } })),
      "`task.status.state` is `3`, and should be a name",
      ["go"],
    ],
    [
      "a state of the other version",
      plain(done({ status: { state: "completed" } })),
      'no state of A2A 1.0 (write "TASK_STATE_COMPLETED")',
      ["rust"],
    ],
    [
      "an event in snake_case",
      stream(
        task("WORKING"),
        { artifact_update: { ...IDS, artifact: holding({ text: ANSWER }).artifacts[0] } },
        update("COMPLETED"),
      ),
      "the result has `artifact_update` in place of `artifactUpdate`",
      ["go"],
    ],
    ["a missing id", plain(done({ artifacts: [{ parts: [{ text: ANSWER }] }] })), "has no `artifactId`", []],
  ])("%s is one warning, which names the field and the clients", async (_name, reply, words, tested) => {
    const result = await judged(reply);
    expect(result.findings).toEqual(["warning reply-flaw"]);
    expect(result.words).toContain(words);
    expect(result.words).toContain(".NET and Java are untested, and assumed to fail.");
    expect(result.failing.toSorted()).toEqual([...tested, "dotnet", "java"].toSorted());
  });

  test("on which every client fails is an error", async () => {
    const { findings, words } = await judged(plain(done(holding(ANSWER))));
    expect(findings).toEqual(["error test-message"]);
    expect(words).toContain(`\`task.artifacts[0].parts[0]\` is \`"${ANSWER}"\`, and should be an object`);
  });

  test("that hides the answer stops a client which would otherwise skip the value", async () => {
    const asObject = { parts: { text: ANSWER } };
    expect((await judged(plain({ message: { ...said(ANSWER), ...asObject } }))).failing).toContain("js-1");
    const history = [{ ...said("When?", "ROLE_USER"), ...asObject }];
    expect((await judged(plain(done({ history })))).failing).not.toContain("js-1");
  });

  test("in many fields is reported once", async () => {
    const { findings } = await judged(
      plain(done({ id: 1, contextId: 2, artifacts: [{ artifactId: 3, parts: [{ text: ANSWER }] }] })),
    );
    expect(findings).toEqual(["warning reply-flaw"]);
  });

  test("that no model has heard of stops every client", () => {
    const sent = { target: { version: "1.0", binding: "JSONRPC" }, flaws: [{ kind: "unforeseen", detail: "" }] };
    const speakers = CLIENTS.filter(({ failsOn }) => failsOn["1.0"]);
    expect(speakers.filter((client) => flawThatStops(client, sent))).toHaveLength(6);
  });
});

describe("a legal reply", () => {
  test.each(Object.entries(SOUND_REPLIES))("%s has no flaw", async (_name, reply) => {
    expect((await sentWith(reply)).flaws).toEqual([]);
  });

  test.each([
    ["an unknown field", plain(done({ vendor: { cost: 1 } }))],
    ["null for an optional object", plain(done({ metadata: null, history: null }))],
    ["0.3's state `unknown`", legacy(plain(oldTask("unknown", { artifacts: [OLD_ARTIFACT] })))],
    [
      "0.3's state `unknown` in a stream",
      legacy(
        stream(
          oldTask("submitted"),
          oldUpdate("unknown", false),
          { kind: "artifact-update", ...IDS, artifact: OLD_ARTIFACT },
          oldUpdate("completed", true),
        ),
      ),
    ],
  ])("with %s gets no finding, and stops no client", async (_name, reply) => {
    expect(await judged(reply)).toMatchObject({ findings: [], failing: [] });
  });

  test("that stops a client is a warning, and the untested clients are trusted with it", async () => {
    const large = stream(done({ metadata: { filler: "x".repeat(4 * 1024 * 1024) } }));
    expect(await judged(large)).toMatchObject({ findings: ["warning reply-flaw"], failing: ["js-1"] });
    expect(await judged(plain(done({ contextId: null })))).toMatchObject({
      findings: ["warning reply-flaw"],
      failing: ["rust"],
    });
  });

  test("whose task is in no known state does not end its stream", () => {
    const turn = new Turn({ version: "0.3", binding: "JSONRPC" }, false);
    turn.hear(envelope(oldTask("unknown"), { id: 1 }), true, "event", 0);
    expect(turn.isOver).toBe(false);
  });
});

describe("the answer", () => {
  const asked = said("When?", "ROLE_USER");
  const WARNING = ["warning answer-location"];

  test.each([
    [
      "artifact",
      "in an artifact, after a remark",
      stream(task("SUBMITTED"), update("WORKING", "Thinking…"), done()),
      [],
    ],
    ["artifact", "as a file", plain(done(holding({ raw: "aGk=" }))), []],
    ["message", "in a message", plain({ message: said(ANSWER) }), []],
    [
      "final-status",
      "in the last update",
      stream(task("SUBMITTED"), update("COMPLETED", ANSWER)),
      ["hint answer-location"],
    ],
    [
      "final-status",
      "in the status and the history",
      plain(task("COMPLETED", { status: status("COMPLETED", ANSWER), history: [asked, said(ANSWER)] })),
      ["hint answer-location"],
    ],
    [
      "progress",
      "in a passing update",
      stream(task("SUBMITTED"), update("WORKING", "Thinking…"), update("COMPLETED")),
      WARNING,
    ],
    [
      "progress",
      "in a passing update that the history repeats",
      stream(task("SUBMITTED"), update("WORKING", ANSWER), task("COMPLETED", { history: [asked, said(ANSWER)] })),
      WARNING,
    ],
    ["history", "in the history", plain(task("COMPLETED", { history: [asked, said(ANSWER)] })), WARNING],
    ["nowhere", "absent", plain(task("COMPLETED")), WARNING],
    ["nowhere", "absent from a 0.3 task", legacy(plain(oldTask("completed"))), WARNING],
    ["nowhere", "blank", plain(done(holding({ text: " " }))), WARNING],
    ["nowhere", "an empty message", plain({ message: said("") }), WARNING],
    ["nowhere", "only that of an earlier turn", plain(task("COMPLETED", { history: [said(ANSWER), asked] })), WARNING],
    [undefined, "a question", stream(task("SUBMITTED"), update("INPUT_REQUIRED", "Which harbour?")), []],
  ])("is at %s when it is %s", async (answerIn, _name, reply, findings) => {
    const result = await judged(reply);
    expect([result.sent.answerIn, result.findings]).toEqual([answerIn, findings]);
  });

  test("is said to be missing, or in the history, in so many words", async () => {
    expect((await judged(plain(task("COMPLETED")))).words).toMatch(/is empty.*callers get nothing/);
    expect((await judged(plain(task("COMPLETED", { history: [said(ANSWER)] })))).words).toContain("`history`");
  });
});

test("a result has a fault exactly when Ajv refuses it whole by the published schema", () => {
  const ajv = addFormats(new Ajv({ strict: false }));
  for (const form of ["1.0", "0.3", "0.3-protojson"])
    ajv.addSchema(JSON.parse(readFileSync(`schemas/generated/reply-${form}.strict.schema.json`, "utf8")), form);
  for (const generated of sampledReplies(1000, 1)) {
    const reply = wireReplyOf(generated);
    for (const body of reply.bodies) {
      const result = reply.binding === "JSONRPC" ? (body?.result ?? null) : body;
      const flaws = new Flaws();
      new ReplySchema(reply, flaws).judge(Place.root(result), "StreamResponse");
      expect(flaws.all.length === 0, nameOf(generated)).toBe(ajv.validate(replyFormOf(reply), result));
      for (const { detail } of flaws.all) expect(detail).not.toMatch(/must |undefined|The card|#\//);
    }
  }
});

test("a huge reply keeps few flaws, and a large file is read", () => {
  const flawsOf = (result) => {
    const turn = new Turn({ version: "1.0", binding: "HTTP+JSON" }, false);
    turn.hear(result, false, "reply", 0);
    return turn.facts.flaws.map(({ kind }) => kind);
  };
  const parts = Array.from({ length: 20_000 }, (_, index) => ({ text: index, [`key${index}`]: 1 }));
  expect(flawsOf(done({ artifacts: [{ artifactId: "a", parts }] }))).toEqual(["wrong-type", "unknown-field"]);
  const raw = "aGVs".repeat(2_000_000);
  expect(flawsOf(done(holding({ raw })))).toEqual([]);
  expect(flawsOf(done(holding({ raw: `${raw}!` })))).toEqual(["malformed-base64"]);
});
