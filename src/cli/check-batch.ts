// Checks and formats some inputs, on whichever thread. What goes in and what comes out can be cloned.
import { unmetRequirements } from "../core/clients/require.ts";
import { inspectInput, type InspectResult } from "../node/inspect.ts";
import type { PreparedOptions } from "../node/options.ts";
import { EXIT } from "./exit.ts";
import { FORMATS } from "./formats/index.ts";
import type { Input } from "../node/input.ts";
import { type Counts, Summary } from "./summary.ts";

/** What holds for every input of one run. */
export interface RunSettings {
  options: PreparedOptions;
  format: keyof typeof FORMATS;
  /** The ids of the clients that every card must serve. */
  required: string[];
  isStrict: boolean;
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

export async function checkBatch(inputs: Input[], settings: RunSettings): Promise<BatchReport> {
  const format = FORMATS[settings.format](settings);
  const summary = new Summary();
  const entries: string[] = [];
  const deferred: string[] = [];
  let exitCode: number = EXIT.valid;
  for (const input of inputs) {
    const inspection = await inspectInput(input, settings.options);
    const { result } = inspection;
    const unmet = result.status === "checked" ? unmetRequirements(result, settings.required) : [];
    exitCode = Math.max(exitCode, unmet.length > 0 ? EXIT.invalid : exitCodeOf(result, settings));
    summary.add(result);
    entries.push(format.entry(inspection, unmet));
    deferred.push(...(format.defer?.(inspection) ?? []));
  }
  const text = entries.filter((entry) => entry !== "").join(format.separator ?? "");
  return { size: inputs.length, text, deferred, counts: summary.counts, exitCode };
}

function exitCodeOf(result: InspectResult, { isStrict }: RunSettings): number {
  if (result.status !== "checked") return EXIT.trouble;
  return result.valid && !(isStrict && result.counts.warning > 0) ? EXIT.valid : EXIT.invalid;
}
