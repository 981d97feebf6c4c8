// Schedules a run of several inputs: the network on this thread, and the computing on a pool of others.
import { existsSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { pMapIterable } from "p-map";
import type { Input } from "../node/input.ts";
import { isFileInput } from "../node/inspect.ts";
import { cardsOf, isListing, type Omissions } from "../node/listings.ts";
import { STANDARD_INPUT } from "../node/read.ts";
import { type BatchReport, checkBatch, type RunSettings } from "./check-batch.ts";
import { hasColour } from "./formats/colours.ts";

type Inputs = AsyncIterable<Input>;

/** `backpressure` is how far the work may run ahead of a slow input, which bounds the reports held in memory. */
const ON_THIS_THREAD = { concurrency: 6, backpressure: 64 };
/** Below this, starting the threads takes longer than they save. */
const FEWEST_FOR_POOL = 2000;
const BATCH = { cards: 100, characters: 1_000_000 };
/** For guessing how many a listing holds. */
const USUAL_CARD_BYTES = 2000;
/** Each thread has a heap of its own. */
const MOST_THREADS = 4;
/** Nothing outlives the check of one card, so a larger young heap costs memory and saves little time. */
const YOUNG_HEAP_MB = 12;
/** Twice what the costliest card needs. With no bound, a heap grows far beyond what it holds. */
const OLD_HEAP_MB = 1024;
/** The build puts it beside this file. */
const WORKER = "./check-worker.js";

/** Yields reports in the order of the inputs, and of the cards in each listing. */
export function checkMany(
  given: Input[],
  each: boolean,
  settings: RunSettings,
  omissions: Omissions,
): AsyncIterable<BatchReport> {
  const inputs = cardsOf(given, each, settings.options, omissions);
  const expected = given.reduce((sum, input) => sum + (isListing(input, each) ? likelyCardsIn(input) : 1), 0);
  const threads = Math.min(availableParallelism(), MOST_THREADS);
  const { live, send } = settings.options;
  const callsAgents = live || send !== undefined;
  return expected >= FEWEST_FOR_POOL && threads > 1 && !callsAgents
    ? checkInPool(inputs, threads, settings)
    : pMapIterable(inputs, (input) => checkBatch([input], settings), ON_THIS_THREAD);
}

function likelyCardsIn(input: Input): number {
  const isThere = isFileInput(input) && existsSync(input.argument);
  return isThere ? Math.ceil(statSync(input.argument).size / USUAL_CARD_BYTES) : 1;
}

async function* checkInPool(inputs: Inputs, threads: number, settings: RunSettings): AsyncGenerator<BatchReport> {
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: new URL(WORKER, import.meta.url).href,
    // Once for each thread, as a baseline may be large.
    workerData: settings,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB, maxOldGenerationSizeMb: OLD_HEAP_MB },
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
      async (item): Promise<BatchReport> => (Array.isArray(item) ? pool.run(item) : item),
      { concurrency: 3 * threads },
    );
  } finally {
    await pool.destroy();
  }
}

/** Addresses and standard input stay on this thread, and are yielded singly. */
async function* inBatches(inputs: Inputs): AsyncGenerator<Input[] | Input> {
  const batch: Input[] = [];
  let characters = 0;
  for await (const input of inputs) {
    const runsOnThisThread = !input.part && (input.kind === "address" || input.argument === STANDARD_INPUT);
    if (!runsOnThisThread) batch.push(input);
    characters += input.part?.entry?.written.length ?? 0;
    if (batch.length >= (runsOnThisThread ? 1 : BATCH.cards) || characters > BATCH.characters) {
      yield batch.splice(0);
      characters = 0;
    }
    if (runsOnThisThread) yield input;
  }
  if (batch.length > 0) yield batch;
}
