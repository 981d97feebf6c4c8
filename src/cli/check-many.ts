// Schedules a run of several inputs: the network on this thread, and the computing on a pool of others.
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { pMapIterable } from "p-map";
import { STANDARD_INPUT } from "../node/read.ts";
import { type BatchReport, checkBatch, type RunSettings } from "./check-batch.ts";
import { hasColour } from "./formats/colours.ts";
import type { Input } from "../node/input.ts";

type Inputs = Iterable<Input> | AsyncIterable<Input>;

/** `backpressure` is how far the work may run ahead of a slow input, which bounds the reports held in memory. */
const ON_THIS_THREAD = { concurrency: 6, backpressure: 64 };
/** Below this, starting the threads takes longer than they save. */
const FEWEST_FOR_POOL = 2000;
const BATCH_SIZE = 100;
/** Each thread has a heap of its own. */
const MOST_THREADS = 4;
/** The build puts it beside this file. */
const WORKER = "./check-worker.js";

/** Yields reports in the order of the inputs. `expected` is their number, or Infinity for a stream. */
export function checkMany(inputs: Inputs, expected: number, settings: RunSettings): AsyncIterable<BatchReport> {
  const threads = Math.min(availableParallelism(), MOST_THREADS);
  const { live, send } = settings.options;
  const callsAgents = live || send !== undefined;
  return expected >= FEWEST_FOR_POOL && threads > 1 && !callsAgents
    ? checkInPool(inputs, threads, settings)
    : pMapIterable(inputs, (input) => checkBatch([input], settings), ON_THIS_THREAD);
}

async function* checkInPool(inputs: Inputs, threads: number, settings: RunSettings): AsyncGenerator<BatchReport> {
  // Each thread optimises the engine anew, and with inlining that takes longer than it saves.
  setFlagsFromString("--no-turbo-inlining");
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: new URL(WORKER, import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    // A thread cannot see whether the output goes to a terminal.
    env: { ...process.env, FORCE_COLOR: hasColour ? "1" : "0" },
  });
  // Two stages, so that addresses and batches each have their own limit.
  const batchesAndReports = pMapIterable(
    inBatches(inputs),
    async (item) => (Array.isArray(item) ? item : checkBatch([item], settings)),
    ON_THIS_THREAD,
  );
  try {
    yield* pMapIterable(
      batchesAndReports,
      async (item): Promise<BatchReport> => (Array.isArray(item) ? pool.run({ inputs: item, settings }) : item),
      { concurrency: 3 * threads },
    );
  } finally {
    await pool.destroy();
  }
}

/** Addresses and standard input stay on this thread, and are yielded singly. */
async function* inBatches(inputs: Inputs): AsyncGenerator<Input[] | Input> {
  const batch: Input[] = [];
  for await (const input of inputs) {
    const staysHere = input.kind === "address" || input.argument === STANDARD_INPUT;
    if (!staysHere) batch.push(input);
    if (batch.length >= (staysHere ? 1 : BATCH_SIZE)) yield batch.splice(0);
    if (staysHere) yield input;
  }
  if (batch.length > 0) yield batch;
}
