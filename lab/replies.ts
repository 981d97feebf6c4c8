// Records what an agent answers to Cardlens, and plays that back with no network.
import { setImmediate } from "node:timers/promises";
import { liveCheckOf } from "../src/core/agent/live/targets.ts";
import { sendingPlanOf } from "../src/core/agent/live/test-message.ts";
import type { FailureCause } from "../src/core/agent/evidence.ts";
import { analyze } from "../src/core/analyze.ts";
import { cardIn } from "../src/core/card/card.ts";
import { Place } from "../src/core/json/place.ts";
import { canonicalText, tryParse } from "../src/core/json/value.ts";
import type { Report } from "../src/core/report/report.ts";
import { prepareJob } from "../src/inspect/jobs.ts";
import { type RunJob, runLiveCheck, runTestMessage } from "../src/inspect/plans.ts";
import { type HttpRequest, NetworkError } from "../src/inspect/transport.ts";
import { guardedTransport } from "../src/node/transport.ts";

export interface Reply {
  /** Set when no reply came. */
  failure?: FailureCause;
  status?: number;
  headers?: Record<string, string>;
  body?: string;
  /** No byte came for longer than the Python clients wait. */
  wasSilent?: true;
  /** The connection was cut before the body ended. */
  wasCut?: true;
}

/** By request. `$BASE` stands for the agent's address and `$HOST` for its host. Ids and times are made constant. */
export type Replies = Record<string, Reply>;

/** Stands for the prefix under which nginx served the agent. */
export const PREFIX = "/agents/echo";
export const SILENCE_MS = 6000;
/** Makes an event larger than the JS 1.x client takes. A recording holds `$FILLER` in its place. */
export const FILLER = "x".repeat(4 * 1024 * 1024);
const PYTHON_WAITS_MS = 5000;
const KEPT_HEADERS = ["content-type", "location", "www-authenticate"];

export async function recordReplies(base: string): Promise<Replies> {
  const replies: Replies = {};
  const transport = guardedTransport();
  async function fetchWhole(request: HttpRequest): Promise<Reply> {
    let last = performance.now();
    const reply: Reply = {};
    function noteBytes(): void {
      if (performance.now() - last > PYTHON_WAITS_MS) reply.wasSilent = true;
      last = performance.now();
    }
    const { status, headers, body } = (await transport.http(request)).response;
    noteBytes();
    const chunks: Uint8Array[] = [];
    const sink = new WritableStream<Uint8Array>({ write: (chunk) => void (noteBytes(), chunks.push(chunk)) });
    await body?.pipeTo(sink).catch(() => (reply.wasCut = true));
    const kept = [...headers].filter(([name]) => KEPT_HEADERS.includes(name));
    const text = Buffer.concat(chunks).toString();
    // Rust writes the keys of an error in a new order each time.
    const error = status >= 400 ? tryParse(text) : undefined;
    return { status, headers: Object.fromEntries(kept), body: error ? canonicalText(error) : text, ...reply };
  }
  await checkAgent(base, async (key, request) => {
    const reply = await fetchWhole(request).catch((error: unknown): Reply => {
      if (error instanceof NetworkError) return { failure: error.cause };
      throw error;
    });
    replies[key] = JSON.parse(madeConstant(JSON.stringify(reply), base));
    return reply;
  });
  return Object.fromEntries(Object.entries(replies).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The report of `check --live --send` on an agent that gave these replies. */
export function replay(replies: Replies, base: string): Promise<Report> {
  return checkAgent(base, async (key) => {
    if (!replies[key]) throw new Error(`No reply to "${key}" is recorded. Run the lab again.`);
    const text = JSON.stringify(replies[key]).replaceAll("$BASE", base).replaceAll("$HOST", new URL(base).host);
    return JSON.parse(text.replaceAll("$FILLER", FILLER));
  });
}

const madeConstant = (text: string, base: string): string =>
  text
    .replaceAll(FILLER, "$FILLER")
    .replaceAll(base, "$BASE")
    .replaceAll(new URL(base).host, "$HOST")
    .replace(/\/agents\/\d+/g, PREFIX)
    .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, "id")
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+/g, "2026-01-01T12:00:00");

async function checkAgent(
  base: string,
  replyTo: (key: string, request: HttpRequest) => Promise<Reply>,
): Promise<Report> {
  let time = 0;
  let hasSent = false;
  async function http(request: HttpRequest): Promise<{ response: Response; zone: "loopback" }> {
    const { method, url, headers, body } = request;
    const rpcMethod = Place.root(tryParse(body ?? "") ?? null).at("method").text;
    // A poll is the same request as the one for a missing task.
    const parts = [hasSent && "then", method, url.href, headers["a2a-version"], rpcMethod];
    const reply = await replyTo(madeConstant(parts.filter(Boolean).join(" "), base), request);
    hasSent ||= body?.includes("messageId") === true;
    if (reply.failure) throw new NetworkError(reply.failure, `The request failed: ${reply.failure}.`);
    if (reply.wasSilent) time += SILENCE_MS;
    return { response: new Response(bodyOf(reply), reply), zone: "loopback" };
  }
  const context = { transport: { http }, reach: "local", now: () => time, retryPausesMs: [0] } as const;

  const found = await prepareJob("fetch", { address: `${base}/` }, context)();
  if (found.status !== "found") throw new Error(found.message);
  const card = cardIn(found.text!, { origin: found })!;
  const run: RunJob = (name, request) => prepareJob(name, request, context)();
  const live = await runLiveCheck(liveCheckOf(card, found), run);
  const sent = await runTestMessage({ ...sendingPlanOf(card)!, text: "hello", timeout: 20, readsBack: true }, run);
  return analyze(found.text!, { found, live, sent });
}

function bodyOf({ body, wasCut }: Reply): ReadableStream<Uint8Array> | null {
  if (!body && !wasCut) return null;
  return new ReadableStream({
    start: (stream) => stream.enqueue(Buffer.from(body ?? "")),
    async pull(stream) {
      if (!wasCut) return stream.close();
      // A stream that fails drops whatever has not been read yet.
      await setImmediate();
      stream.error(new Error("The connection was cut."));
    },
  });
}
