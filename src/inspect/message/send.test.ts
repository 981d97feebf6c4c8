import { text as readText } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { ANSWER, EXCUSE, LONG_ANSWER, pause, QUESTION, startAgent } from "../../../test/support/agents.ts";
import { CARD, pretty, summaryOf } from "../../../test/support/cards.ts";
import { json, reply, startMock } from "../../../test/support/mock.ts";
import { running } from "../../../test/support/running.ts";
import { planOf } from "../../core/agent/live/targets.ts";
import { analyze } from "../../core/analyze.ts";
import { cardIn } from "../../core/card/card.ts";
import { withRemedy } from "../../core/report/report.ts";
import { serving } from "../../core/rules/samples.ts";
import { inspect } from "../../node/inspect.ts";
import { guardedTransport } from "../../node/transport.ts";
import { prepareJob } from "../jobs.ts";

const origin = { url: "http://127.0.0.1/", zone: "loopback" };
const targetsOf = (card) => planOf(cardIn(pretty(card))).targets;
const artifactText = ({ artifacts }) => artifacts.flatMap(({ parts }) => parts.map(({ text }) => text)).join("|");

async function ask(card, request, context) {
  const message = { target: targetsOf(card)[0], text: "When?", ...request };
  const sent = await prepareJob("send", message, { transport: guardedTransport(), reach: "local", ...context })();
  const report = analyze(pretty(card), { origin, sent });
  return {
    ...report.sent,
    findings: summaryOf(report),
    messages: report.findings.map(withRemedy),
    clients: report.clients,
    evidence: sent,
  };
}

describe.each([
  ["1.0", true],
  ["1.0", false],
  ["0.3", true],
  ["0.3", false],
])("on every binding of a %s agent with streaming %s", (version, isStream) => {
  async function onEachBinding(options, check) {
    const { card } = await running(startAgent({ version, flags: { streaming: isStream }, ...options }));
    expect(targetsOf(card)).toHaveLength(3);
    for (const target of targetsOf(card)) await check((request) => ask(card, { target, isStream, ...request }));
  }

  test("a long answer arrives whole", () =>
    onEachBinding({ behaviour: "long" }, async (send) => {
      const sent = await send();
      expect(sent).toMatchObject({ outcome: "confirmed", state: "completed", findings: [] });
      expect(artifactText(sent)).toBe(LONG_ANSWER);
    }));

  test("a slow answer is waited for", () =>
    onEachBinding({ behaviour: "slow" }, async (send) => expect(artifactText(await send())).toBe(ANSWER)));

  test("a task that never ends is an error", () =>
    onEachBinding({ behaviour: "slow", resumed: new Promise(() => {}) }, async (send) => {
      expect((await send({ timeout: 0.2 })).findings).toEqual([expect.stringMatching(/^error test-message/)]);
    }));

  test("a late failure is an error, in the agent's words", () =>
    onEachBinding({ behaviour: "fails late" }, async (send) => {
      expect(await send()).toMatchObject({
        state: "failed",
        text: EXCUSE,
        reason: expect.stringContaining(EXCUSE),
        findings: [expect.stringMatching(/^error test-message/)],
      });
    }));

  test("a question is no fault, and is answered on the same task", () =>
    onEachBinding({ behaviour: "asks back" }, async (send) => {
      const { taskId, contextId, ...first } = await send();
      expect(first).toMatchObject({ state: "input-required", text: QUESTION, findings: [] });
      const second = await send({ text: "Brest", replyTo: { taskId, contextId } });
      expect(second).toMatchObject({ taskId, state: "completed", text: "", findings: [] });
      expect(artifactText(second)).toBe(`Brest: ${ANSWER}`);
    }));
});

test("the answer is told while it grows", async () => {
  const { resumed, resume } = pause();
  const { card } = await running(startAgent({ flags: { streaming: true }, behaviour: "slow", resumed }));
  const onAnswer = (answer) => artifactText(answer) === "High water " && resume();
  expect(artifactText(await ask(card, { isStream: true, showsProgress: true }, { onAnswer }))).toBe(ANSWER);
});

const envelope = (result) => ({ jsonrpc: "2.0", id: 1, result });
const message = (...parts) => ({ message: { messageId: "m", role: "ROLE_AGENT", parts } });
const task = (state, more) => ({ id: "t/1", contextId: "c", status: { state: `TASK_STATE_${state}` }, ...more });
const IDS = { taskId: "t/1", contextId: "c" };
const chunk = (text, append = true) => ({
  artifactUpdate: { ...IDS, append, artifact: { artifactId: "a", parts: [{ text }] } },
});
const events = (...values) =>
  reply(200, values.map((value) => `data: ${JSON.stringify(value)}\n\n`).join(""), {
    "content-type": "text/event-stream",
  });
const WORKING = envelope({ task: task("WORKING") });
const DONE = task("COMPLETED", { artifacts: [{ artifactId: "a", parts: [{ text: ANSWER }] }] });

async function askMock(answer, request, polled) {
  const { url } = await running(
    startMock({
      "*": async (incoming, response) =>
        (JSON.parse(await readText(incoming)).method === "GetTask" ? polled : answer)(incoming, response),
    }),
  );
  return ask({ ...CARD, ...serving({ url }) }, { address: url, ...request });
}

test.each([
  ["is still working", false, json(WORKING)],
  ["lost its stream", true, events(WORKING, envelope(chunk("High ", false)))],
])("a task that %s is polled", async (_name, isStream, answer) => {
  const sent = await askMock(answer, { isStream }, json(envelope(DONE)));
  expect(sent).toMatchObject({
    state: "completed",
    findings: [],
    lastPoll: { request: expect.stringContaining("t/1") },
  });
  expect(artifactText(sent)).toBe(ANSWER);
});

test.each([
  [/is sent as `text.event-stream`/, false, events(envelope(message({ text: "Noon" })))],
  [/not wrapped/, false, json(envelope(DONE))],
  [/not wrapped/, false, json(envelope({ kind: "message", messageId: "m", role: "ROLE_AGENT", parts: [] }))],
  [/holds no text/, false, json(envelope(message({ content: "Noon" })))],
  [
    /Out of memory/,
    true,
    events(WORKING, { jsonrpc: "2.0", id: 1, error: { code: -32603, message: "Out of memory" } }),
  ],
  [/asking for it again failed/, false, json(WORKING)],
])("a reply is an error that says %s", async (reason, isStream, answer) => {
  const notFound = json({ jsonrpc: "2.0", id: 1, error: { code: -32001, message: "No such task" } });
  expect(await askMock(answer, { isStream }, notFound)).toMatchObject({
    reason: expect.stringMatching(reason),
    findings: ["error test-message /supportedInterfaces/0"],
  });
});

const said = (text) => ({
  statusUpdate: { ...IDS, status: { state: "TASK_STATE_WORKING", ...message({ text }) } },
});
const ENDED = envelope({ statusUpdate: { ...IDS, status: { state: "TASK_STATE_COMPLETED" } } });

test.each([
  [/not sent as `text.event-stream`. JS 1.x, Go and Rust fail/, true, json(envelope(message({ text: "Noon" })))],
  [/`id` is `"1"`.* JS 1.x fails/, false, json({ ...envelope(message({ text: "Noon" })), id: "1" })],
  [/no state.* Rust fails/, false, json(envelope({ task: { ...DONE, status: { state: "completed" } } }))],
  [/changes the task's id[^.]*\.$/, true, events(WORKING, envelope({ task: { ...DONE, id: "other" } }))],
  [/starts with an update/, true, events(envelope(said("Looking")), envelope({ task: DONE }))],
  [/a message follows/, true, events(WORKING, envelope(message({ text: "Noon" })))],
  [/never started/, true, events(WORKING, envelope(chunk("Noon")), ENDED)],
  [/working comes after the final state/, true, events(WORKING, envelope({ task: DONE }), envelope(said("Looking")))],
])("a reply that some client reads is a warning that says %s", async (words, isStream, answer) => {
  const { outcome, findings, messages } = await askMock(answer, { isStream });
  expect([outcome, findings]).toEqual(["confirmed", ["warning reply-flaw /supportedInterfaces/0"]]);
  expect(messages[0]).toMatch(words);
});

test("separate parts and remarks stay apart, and tokens are joined", async () => {
  const parts = [{ text: "12" }, { text: "18" }];
  const plain = await askMock(json(envelope({ task: task("COMPLETED", { artifacts: [{ artifactId: "a", parts }] }) })));
  expect(artifactText(plain)).toBe("12|18");
  const stream = (...values) => askMock(events(WORKING, ...values.map(envelope), ENDED), { isStream: true });
  expect(artifactText(await stream(chunk("12", false), chunk("18")))).toBe("1218");
  expect((await stream(said("Looking"), said("Writing"))).text).toBe("Looking\nWriting");
  expect((await stream(said("In"), said(" Br"), said("est"))).text).toBe("In Brest");
});

describe("on a clock that the agent moves", () => {
  /** The agent works for `workMs`, and then sends events that it stamped `stampedMs` apart. */
  async function timed(workMs, stampedMs) {
    let time = 0;
    const stamped = (state, ms) => ({ state: `TASK_STATE_${state}`, timestamp: new Date(ms).toISOString() });
    const answer = events(
      envelope({ task: task("WORKING", { status: stamped("WORKING", 0) }) }),
      envelope({ task: { ...DONE, status: stamped("COMPLETED", stampedMs) } }),
    );
    const { url } = await running(startMock({ "*": (...call) => ((time = workMs), answer(...call)) }));
    return ask({ ...CARD, ...serving({ url }) }, { isStream: true }, { now: () => time });
  }

  test("events that were stamped apart and come together were buffered", async () => {
    expect((await timed(4000, 4000)).messages[0]).toMatch(/4 s apart.*buffers.*proxy_buffering off/);
    expect((await timed(100, 4000)).findings).toEqual([]);
  });

  test("Python gives up on a long silence, which is no finding", async () => {
    const python = ({ clients }) => clients.find(({ client }) => client === "python-1");
    const slow = await timed(5200, 0);
    expect([slow.findings, python(slow).usable, python(await timed(4800, 0)).usable]).toEqual([[], false, true]);
    expect(python(slow).reasons[0].remedy).toContain("timeout=60");
  });
});

test("data is held against the output modes, and is not mistaken for a state", async () => {
  const sent = await askMock(json(envelope(message({ data: { state: "failed" }, mediaType: "application/yaml" }))));
  expect(sent).toMatchObject({ outcome: "confirmed", findings: ["warning output-mode /defaultOutputModes"] });
});

test("a credential is masked even when it is echoed in pieces", async () => {
  const answer = events(WORKING, ...["Your key is open-", "sesame-42."].map((text) => envelope(chunk(text))));
  const request = { isStream: true, headers: ["X-Key: open-sesame-42"] };
  const { evidence } = await askMock(answer, request, json(envelope(task("COMPLETED"))));
  expect(artifactText(evidence.answer)).toBe("Your key is ….");
});

test("the card's required extensions go with the message", async () => {
  const uri = "https://example.com/ext/units/v1";
  const agent = await running(startMock({ "*": json(envelope(message({ text: "Noon" }))) }));
  await ask({ ...CARD, ...serving({ url: agent.url }), capabilities: { extensions: [{ uri, required: true }] } });
  expect(agent.requests.map(({ headers }) => headers["a2a-extensions"])).toEqual([uri]);
});

test.each([0, -1, Number.NaN, 4000, "5"])("a timeout of %j is refused", async (timeout) => {
  await expect(inspect("card.json", { send: "When?", timeout })).rejects.toThrow(/number of seconds/);
});
