import { type Remote, wrap } from "comlink";

/** How long an aborted call may run before its worker is terminated. Waiting is often quicker than a new worker. */
const GRACE_MS = 250;
const CRASHED = "A background worker stopped or could not be loaded, perhaps because you are offline.";

interface Thread<Api> {
  worker: Worker;
  api: Remote<Api>;
  /** Aborts once the worker is gone, since its calls then never settle. */
  ended: AbortController;
  loaded: Promise<void>;
}

/** Runs one call at a time in a worker, which starts on first use and is replaced when it crashes or is stopped. */
export class WorkerClient<Api> {
  private thread?: Thread<Api>;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly createWorker: () => Worker) {}

  /** When `signal` aborts, a queued call is dropped, and a running one is stopped by terminating the worker. */
  run<Result>(call: (api: Remote<Api>) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const result = this.queue.then(() => this.perform(call, signal));
    this.queue = result.catch(() => {});
    return result;
  }

  start(): Thread<Api> {
    if (this.thread) return this.thread;
    const worker = this.createWorker();
    const loaded = new Promise<void>((resolve) => worker.addEventListener("message", () => resolve(), { once: true }));
    const thread = { worker, api: wrap<Api>(worker), ended: new AbortController(), loaded };
    for (const type of ["error", "messageerror"])
      worker.addEventListener(type, () => this.end(thread, new Error(CRASHED)));
    return (this.thread = thread);
  }

  private async perform<Result>(call: (api: Remote<Api>) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    const thread = this.start();
    // A worker that is still loading is left alone, or steady typing on a slow network would never let it finish.
    await unlessAborted(thread.loaded, thread.ended.signal);
    signal?.throwIfAborted();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const endSoon = (): void => void (timer = setTimeout(() => this.end(thread, signal!.reason), GRACE_MS));
    signal?.addEventListener("abort", endSoon);
    try {
      return await unlessAborted(call(thread.api), thread.ended.signal);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", endSoon);
    }
  }

  private end(thread: Thread<Api>, reason: unknown): void {
    if (this.thread === thread) this.thread = undefined;
    thread.worker.terminate();
    thread.ended.abort(reason);
  }
}

function unlessAborted<Result>(promise: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(signal.reason);
    signal.addEventListener("abort", fail);
    void promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", fail));
  });
}
