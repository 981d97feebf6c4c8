import { once } from "node:events";

const BATCH_CHARACTERS = 1 << 16;
const PROGRESS_INTERVAL_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

/** Standard output in few large writes, with a line of progress on standard error while a person is watching. */
export class Output {
  private pending = "";
  private done = 0;
  private shownAt = 0;
  private readonly showsProgress: boolean;

  constructor(private readonly total: number) {
    this.showsProgress = process.stderr.isTTY && total > 1;
  }

  async add(text: string): Promise<void> {
    this.pending += text;
    const isDue =
      (this.showsProgress || process.stdout.isTTY) && performance.now() - this.shownAt > PROGRESS_INTERVAL_MS;
    if (!isDue && this.pending.length < BATCH_CHARACTERS) return;
    await this.flush();
    if (this.showsProgress) process.stderr.write(`Checked ${this.done} of ${this.total}…`);
    this.shownAt = performance.now();
  }

  addResult(text: string): Promise<void> {
    this.done++;
    return this.add(text);
  }

  async flush(): Promise<void> {
    const text = this.pending;
    this.pending = "";
    if (this.showsProgress) process.stderr.write(CLEAR_LINE);
    if (!process.stdout.write(text)) await once(process.stdout, "drain");
  }
}
