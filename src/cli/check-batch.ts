// Checks and formats some inputs, on whichever thread. What goes in and what comes out can be cloned.
import type { PublicKey } from "../core/signatures/keys.ts";
import { checkInput } from "./check-input.ts";
import type { CheckFlags } from "./check.ts";
import { EXIT } from "./exit.ts";
import { FORMATS } from "./formats/index.ts";
import type { Input } from "./inputs.ts";
import type { Result } from "./outcome.ts";
import { type Counts, Summary } from "./summary.ts";

/** What holds for every input of one run. */
export interface RunSettings {
  flags: CheckFlags;
  keys?: PublicKey[];
  isSingle: boolean;
}

export interface BatchReport {
  size: number;
  /** The entries, with the format's separator between them. */
  text: string;
  /** What the format keeps for its closing. */
  deferred: string[];
  counts: Counts;
  exitCode: number;
}

export async function checkBatch(inputs: Input[], { flags, keys, isSingle }: RunSettings): Promise<BatchReport> {
  const format = FORMATS[flags.format]({ isSingle });
  const summary = new Summary();
  const entries: string[] = [];
  const deferred: string[] = [];
  let exitCode: number = EXIT.valid;
  for (const input of inputs) {
    const outcome = await checkInput(input, flags, keys);
    exitCode = Math.max(exitCode, exitCodeOf(outcome.result, flags));
    summary.add(outcome.result);
    entries.push(format.entry(outcome));
    deferred.push(...(format.defer?.(outcome) ?? []));
  }
  const text = entries.filter((entry) => entry !== "").join(format.separator ?? "");
  return { size: inputs.length, text, deferred, counts: summary.counts, exitCode };
}

function exitCodeOf(result: Result, { strict }: CheckFlags): number {
  if (result.status !== "checked") return EXIT.trouble;
  return result.valid && !(strict && result.counts.warning > 0) ? EXIT.valid : EXIT.invalid;
}
