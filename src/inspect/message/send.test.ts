import { text as readText } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { ANSWER, EXCUSE, LONG_ANSWER, pause, QUESTION, startAgent } from "../../../test/support/agents.ts";
import { CARD, pretty, summaryOf } from "../../../test/support/cards.ts";
import { json, reply, startMock } from "../../../test/support/mock.ts";
import { running } from "../../../test/support/running.ts";
import { analyze } from "../../core/analyze.ts";
import { cardIn } from "../../core/card/card.ts";
import { planOf } from "../../core/live/targets.ts";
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
  return { ...report.sent, findings: summaryOf(report), evidence: sent };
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

  test("a task that never ends is a warning", () =>
    onEachBinding({ behaviour: "slow", resumed: new Promise(() => {}) }, async (send) => {
      expect((await send({ timeout: 0.2 })).findings).toEqual([expect.stringMatching(/^warning test-message/)]);
    }));

  test("a late failure is a warning, in the agent's words", () =>
    onEachBinding({ behaviour: "fails late" }, async (send) => {
      expect(await send()).toMatchObject({
        state: "failed",
        text: EXCUSE,
        reason: expect.stringContaining(EXCUSE),
        findings: [expect.stringMatching(/^warning test-message/)],
        evidence: { hasFailed: true },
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
const chunk = (text) => ({
  artifactUpdate: { taskId: "t/1", append: true, artifact: { artifactId: "a", parts: [{ text }] } },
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
  ["lost its stream", true, events(WORKING, envelope(chunk("High ")))],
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
  [/not sent as `text.event-stream`/, true, json(envelope(message({ text: "Noon" })))],
  [/is sent as `text.event-stream`/, false, events(envelope(message({ text: "Noon" })))],
  [/`id` is `"1"`/, false, json({ ...envelope(message({ text: "Noon" })), id: "1" })],
  [/not wrapped/, false, json(envelope(DONE))],
  [/not wrapped/, false, json(envelope({ kind: "message", messageId: "m", role: "agent", parts: [] }))],
  [/no state/, false, json(envelope({ task: { ...DONE, status: { state: "completed" } } }))],
  [/holds no text/, false, json(envelope(message({ content: "Noon" })))],
  [/changes the task's id/, true, events(WORKING, envelope({ task: { ...DONE, id: "other" } }))],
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
