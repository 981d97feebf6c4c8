import { fstatSync, writeFileSync } from "node:fs";
import { isatty } from "node:tty";
import type { Report, UncheckedReport } from "../core/report/report.ts";
import { InputError } from "../inspect/address.ts";
import { fileError } from "../node/read.ts";

const BUFFERED_CHARACTERS = 1 << 16;
const PROGRESS_INTERVAL_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

/** Standard output in few large writes, with a line of progress on standard error if that is a terminal. */
export class Output {
  private pending = "";
  private done = 0;
  private shownAt = 0;
  private readonly showsProgress: boolean;
  private readonly isTerminal: boolean;

  /** The total is unknown when listings are streamed. */
  constructor(private readonly total: number | undefined) {
    this.showsProgress = total !== 1 && isatty(2);
    this.isTerminal = this.showsProgress || isatty(1);
  }

  /** `inputs` is the number of inputs that the text reports on. */
  async add(text: string, inputs = 0): Promise<void> {
    this.pending += text;
    this.done += inputs;
    const isDue = this.isTerminal && Date.now() - this.shownAt > PROGRESS_INTERVAL_MS;
    if (!isDue && this.pending.length < BUFFERED_CHARACTERS) return;
    await this.flush();
    if (this.showsProgress) process.stderr.write(`Checked ${this.done}${this.total ? ` of ${this.total}` : ""}…`);
    this.shownAt = Date.now();
  }

  async flush(): Promise<void> {
    const text = this.pending;
    this.pending = "";
    if (this.showsProgress) process.stderr.write(CLEAR_LINE);
    await print(text);
  }
}

/** A run exits with the highest code of any of its inputs. */
export const EXIT = { valid: 0, invalid: 1, trouble: 2 } as const;

/** A result that did not pass has either a fault, or could not be read, reached or tried. */
export function exitCodeOf(result: Report | UncheckedReport): number {
  if (result.passed) return EXIT.valid;
  if (result.status !== "checked") return EXIT.trouble;
  const isOnlyUntried = result.conclusion?.outcome === "untried" && result.counts.error === 0 && !result.unmet;
  return isOnlyUntried ? EXIT.trouble : EXIT.invalid;
}

const STANDARD_OUTPUT = 1;

export class OutputError extends InputError {}

/** All standard output goes through here. Resolves once the whole text is written, and otherwise rejects with the cause. */
export async function print(text: string): Promise<void> {
  if (text === "") return;
  try {
    // When redirected to a file, process.stdout does not notice a partial write.
    if (fstatSync(STANDARD_OUTPUT).isFile()) writeFileSync(STANDARD_OUTPUT, text);
    else await writeTo(process.stdout, text);
  } catch (error) {
    throw new OutputError(fileError("Cannot write the output", error).message);
  }
}

function writeTo(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    stream.once("error", reject).write(text, (error) => {
      if (error) return reject(error);
      stream.off("error", reject);
      resolve();
    });
  });
}
