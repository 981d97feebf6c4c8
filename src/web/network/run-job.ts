// Runs an inspection through the relay, or directly where the page has none.
import type { LiveEvidence, Sent } from "../../core/agent/evidence.ts";
import { type JobContext, type JobEvent, type JobName, type Jobs, prepareJob } from "../../inspect/jobs.ts";
import {
  type LiveCheckRequest,
  type RunJob,
  runLiveCheck,
  runTestMessage,
  type TestMessageRequest,
} from "../../inspect/plans.ts";
import { browserTransport } from "./browser-transport.ts";
import { RELAY_MODE } from "./relay-mode.ts";

type Progress = Required<Pick<JobContext, "signal" | "onStep" | "onAnswer">>;

/** What the page can start: one job, or a plan of several. */
export interface Tasks extends Omit<Jobs, "live" | "authEndpoints" | "send"> {
  liveCheck: { request: LiveCheckRequest; result: LiveEvidence };
  testMessage: { request: TestMessageRequest; result: Sent };
}

export type TaskName = keyof Tasks;

const TASKS: { [Name in TaskName]: (request: Tasks[Name]["request"], run: RunJob) => Promise<Tasks[Name]["result"]> } =
  {
    fetch: (request, run) => run("fetch", request),
    token: (request, run) => run("token", request),
    keys: (request, run) => run("keys", request),
    liveCheck: runLiveCheck,
    testMessage: runTestMessage,
  };

export function runTask<Name extends TaskName>(
  name: Name,
  request: Tasks[Name]["request"],
  progress: Progress,
): Promise<Tasks[Name]["result"]> {
  return TASKS[name](request, (job, jobRequest) => runJob(job, jobRequest, progress));
}

async function runJob<Name extends JobName>(
  name: Name,
  request: Jobs[Name]["request"],
  progress: Progress,
): Promise<Jobs[Name]["result"]> {
  if (!RELAY_MODE) return prepareJob(name, request, { transport: browserTransport, reach: "local", ...progress })();
  const body = JSON.stringify(request);
  const headers = { "content-type": "application/json" };
  const response = await fetch(`api/${name}`, { method: "POST", headers, body, signal: progress.signal }).catch(() => {
    throw new Error("The Cardlens server does not answer. Is it still running?");
  });
  if (!response.headers.get("content-type")?.includes("json")) {
    throw new Error(`The Cardlens server answered with HTTP status ${response.status}.`);
  }
  for await (const line of linesOf(response.body!)) {
    const event = JSON.parse(line) as JobEvent<Jobs[Name]["result"]>;
    if ("result" in event) return event.result;
    if ("error" in event) throw new Error(event.error);
    if ("answer" in event) progress.onAnswer(event.answer);
    else progress.onStep(event.step);
  }
  throw new Error("The Cardlens server broke off its reply.");
}

async function* linesOf(body: ReadableStream<BufferSource>): AsyncGenerator<string> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const lines = (rest + next.value).split("\n");
    rest = lines.pop()!;
    yield* lines;
  }
  if (rest) yield rest;
}
