// Slows the requests to one origin down once it has said that it is busy. Our own burst can trip a rate limit.

/** Long enough for limits of 10 requests a second, 1 a second and 30 a minute. */
export const RETRY_PAUSES_MS = [250, 1100, 2100];
const LONGEST_RETRY_AFTER_MS = 5000;

/** A request calls this when the server is busy, with its `Retry-After`, to learn whether to ask again. */
export type MayRetry = (retryAfter: string | null) => boolean;

export class Pacer {
  /** How many of the pauses have been taken up. At 0, requests go out at once and side by side. */
  private level = 0;
  private retryAfterMs = 0;
  private hasGivenUp = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly pausesMs: readonly number[],
    private readonly remainingMs: () => number,
  ) {}

  run<Result>(request: (mayRetry: MayRetry) => Promise<Result>): Promise<Result> {
    const start = (): Promise<Result> => {
      const { level } = this;
      return request((retryAfter) => this.slowDown(level, retryAfter));
    };
    if (this.level === 0) return start();
    const turn = this.queue.then(() => this.pause()).then(start);
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  private async pause(): Promise<void> {
    if (this.hasGivenUp) return;
    const ms = Math.max(this.pausesMs[this.level - 1]!, this.retryAfterMs);
    this.retryAfterMs = 0;
    await new Promise((resolve) => setTimeout(resolve, Math.min(ms, this.remainingMs())));
  }

  /** `level` is the one at which the refused request went out. */
  private slowDown(level: number, retryAfter: string | null): boolean {
    const askedMs = retryAfter === null ? 0 : 1000 * Number(retryAfter) || Date.parse(retryAfter) - Date.now() || 0;
    const pauseMs = Math.max(this.pausesMs[level] ?? Infinity, askedMs);
    this.hasGivenUp ||= askedMs > LONGEST_RETRY_AFTER_MS || pauseMs >= this.remainingMs();
    if (this.hasGivenUp) return false;
    this.level = Math.max(this.level, level + 1);
    this.retryAfterMs = Math.max(this.retryAfterMs, askedMs);
    return true;
  }
}
