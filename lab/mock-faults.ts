// The mock agents of each protocol version.
import { setTimeout as sleep } from "node:timers/promises";
import { BEARER, requiring } from "../src/core/rules/samples.ts";
import { interfaceAt } from "./agents.ts";
import { envelope, error, type Handler, http, METHODS, type Mock, result } from "./mock-agents.ts";
import { FILLER, SILENCE_MS } from "./replies.ts";
import type { Sdk } from "./sdks.ts";

type Version = Sdk["version"];
type Shape = (fields?: object) => object;

const ANSWER = "Echo: hello";
const ZONELESS = "2026-01-01T12:00:00.303497";

/** Sound results in one version's form, each with room for a fault. With `isTagged` off, they are wrapped as in 1.0. */
function shapesOf(version: Version, isTagged = version === "0.3") {
  const isLegacy = version === "0.3";
  const ids = { taskId: "t", contextId: "c" };
  const shape =
    (wrapper: string, kind: string, body: object): Shape =>
    (fields) =>
      isTagged ? { kind, ...body, ...fields } : { [wrapper]: { ...body, ...fields } };
  const parts = (text: string): object[] => [isLegacy ? { kind: "text", text } : { text }];
  const status = (state: string): object => ({ state: isLegacy ? state : `TASK_STATE_${state.toUpperCase()}` });
  const artifact = { artifactId: "a", parts: parts(ANSWER) };
  const task = { id: "t", contextId: "c", status: status("working") };
  const completed = { ...task, status: status("completed"), artifacts: [artifact] };
  const update = (state: string): Shape =>
    shape("statusUpdate", "status-update", {
      ...ids,
      status: status(state),
      ...(isLegacy && { final: state === "completed" }),
    });
  return {
    parts,
    status,
    polled: { ...completed, ...(isTagged && { kind: "task" }) },
    task: shape("task", "task", task),
    done: shape("task", "task", completed),
    message: shape("message", "message", {
      messageId: "m",
      role: isLegacy ? "agent" : "ROLE_AGENT",
      parts: parts(ANSWER),
    }),
    chunk: shape("artifactUpdate", "artifact-update", { ...ids, artifact }),
    working: update("working"),
    end: update("completed"),
  };
}

/** `frame` writes one event's JSON into the stream. */
const events =
  (
    values: object[],
    { frame = (json: string): string => `data: ${json}\n\n`, pauseMs = 0, isCut = false } = {},
  ): Handler =>
  async ({ id, response }) => {
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const value of values) await sleep(pauseMs, response.write(frame(JSON.stringify(envelope(id, value)))));
    if (isCut) response.destroy();
    else response.end();
  };

export function mocksFor(version: Version): Record<string, Mock> {
  const { parts, status, polled, task, done, message, chunk, working, end } = shapesOf(version);
  const isLegacy = version === "0.3";
  const misshapen = shapesOf(version, !isLegacy);
  const otherVersion = isLegacy ? "1.0" : "0.3";
  const { get, send, stream } = METHODS[version];
  const mock = (answers: Mock["answers"], more?: Partial<Mock>): Mock => ({ version, answers, ...more });
  const knowsTask: Handler = (call) => (call.params.at("id").value === "t" ? result(polled) : error(-32001))(call);
  // Each mock has one fault, so it keeps its task, and one that streams also answers a plain call.
  const replying = (value: object, more?: Partial<Mock>): Mock =>
    mock({ [send]: result(value), [get]: knowsTask }, more);
  const streamingBy = (handler: Handler): Mock => mock({ [stream]: handler, [send]: result(done()), [get]: knowsTask });
  const streaming = (...how: Parameters<typeof events>): Mock => streamingBy(events(...how));
  const sound = [task(), chunk(), end()];
  const signIn = http(401, {}, { "www-authenticate": "Bearer" });
  const inOtherVersion = {
    [METHODS[otherVersion].get]: error(-32001),
    [METHODS[otherVersion].send]: result(shapesOf(otherVersion).message()),
  };
  const said = {
    messageId: "m",
    role: isLegacy ? "agent" : "ROLE_AGENT",
    parts: parts(ANSWER),
    ...(isLegacy && { kind: "message" }),
  };
  const finalStatus = { ...status("completed"), message: said };
  const zoneless = { status: { ...status("completed"), timestamp: ZONELESS } };

  return {
    sound: replying(done()),
    "gives every call a 503": mock({ "*": http(503, {}) }),
    "gives the message a 500": mock({ [send]: http(500, { detail: "Internal Server Error" }) }),
    "gives a missing task an internal error": mock({ [get]: error(-32603), [send]: result(message()) }),
    "demands a token with a 500": mock({ "*": error(-32603, "Missing Authorization: Bearer credential", 500) }),
    "demands a token in secret": mock({ "*": signIn }),
    "speaks only the other version": mock({ [get]: error(-32601), ...inOtherVersion }),
    "must be polled": mock({ [send]: result(task()), [get]: knowsTask }),
    "is silent for 6 s": streamingBy(async (call) => events(sound)(await sleep(SILENCE_MS, call))),
    "forgets its task": mock({ [send]: result(done()) }),
    "has no call for a task": mock({ [send]: result(done()), [get]: error(-32601) }),
    "answers in its final status": replying(done({ artifacts: undefined, status: finalStatus })),
    "answers in its history": replying(done({ artifacts: undefined, history: [said] })),
    "answers in its final status and its history": replying(
      done({ artifacts: undefined, status: finalStatus, history: [said] }),
    ),

    "answers under another id": mock({ [send]: http(200, envelope("other", done())) }),
    "leaves out jsonrpc": mock({ [send]: (call) => http(200, { id: call.id, result: done() })(call) }),
    "leaves out the envelope": mock({ [send]: http(200, done()) }),
    "answers in the other version's wrapping": replying(misshapen.done()),
    "answers with an update": mock({ [send]: result(chunk()), [get]: knowsTask }),
    "stamps no zone": replying(done(zoneless)),
    "stamps a number": replying(done({ status: { ...status("completed"), timestamp: 1 } })),
    "spells a state as the other version does": replying(done({ status: shapesOf(otherVersion).status("completed") })),
    "leaves out messageId": replying(message({ messageId: undefined })),
    "adds an empty part": replying(message({ parts: [{}, ...parts(ANSWER)] })),
    "calls its parts content": replying(message({ parts: undefined, content: parts(ANSWER) })),
    "streams to a plain call": mock({ [send]: events([done()]) }),

    "streams no event": streaming([]),
    "streams plain JSON": streamingBy(result(done())),
    "streams only a finished task": streaming([done()]),
    "streams its task last": streaming([working(), chunk(), done()]),
    "appends to no artifact": streaming([task(), chunk({ append: true }), end()]),
    "streams chunks as messages": streaming([
      task(),
      ...["Echo: ", "hello"].map((text) => message({ parts: parts(text) })),
      end(),
    ]),
    "streams a state after the final one": streaming([...sound, working()]),
    "wraps only its first event rightly": streaming([task(), misshapen.chunk(), misshapen.end()]),
    "puts stray bytes in each event": streaming(sound, { frame: (json) => `data: \x1e${json}\n\n` }),
    "puts stray bytes before each event": streaming(sound, { frame: (json) => `\x1edata: ${json}\n\n` }),
    "ends its stream with [DONE]": streaming([done()], { frame: (json) => `data: ${json}\n\ndata: [DONE]\n\n` }),
    "ends its event with no blank line": streaming([done()], { frame: (json) => `data: ${json}` }),
    "spreads each event over several lines": streaming(sound, {
      frame: (json) => `data: ${json.replace("{", "{\ndata: ")}\n\n`,
    }),
    "streams an event of more than 4 MiB": streaming([done({ metadata: { filler: FILLER } })]),
    "cuts the connection": streaming(sound, { pauseMs: 30, isCut: true }),

    ...(isLegacy
      ? {
          "streams no final": streaming([task(), chunk(), end({ final: undefined })]),
          "never sets final": streaming([task(), chunk(), end({ final: false })]),
          "leaves out kind": replying(done({ kind: undefined })),
        }
      : {
          "demands the token that it announces": mock({ "*": signIn }, { card: requiring(BEARER) }),
          "gives its card only with a version": replying(done(), { unversionedStatus: 500 }),
          "claims an extended card": replying(done(), { card: { capabilities: { extendedAgentCard: true } } }),
          "lists 0.3, and speaks 1.0 too": mock(
            { [send]: result(done()), ...inOtherVersion },
            { card: { supportedInterfaces: [interfaceAt("0.3")] } },
          ),
          "has a url, and speaks 0.3 there unlisted": mock(
            { [send]: result(done()), ...inOtherVersion },
            { card: { url: "$BASE/rpc" } },
          ),
          "streams an event every second": streaming([task(), working(), working(), working(), chunk(), end()], {
            pauseMs: SILENCE_MS / 6,
          }),
        }),
  };
}
