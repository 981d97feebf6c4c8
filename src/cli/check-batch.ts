// Checks and formats some inputs, on whichever thread. What goes in and what comes out can be cloned.
import type { Severity } from "../core/common/severity.ts";
import { type Counts, Summary } from "../core/report/summary.ts";
import type { Settings } from "../core/settings/settings.ts";
import type { Input } from "../node/input.ts";
import { inspectInput, type InspectResult } from "../node/inspect.ts";
import type { PreparedOptions } from "../node/options.ts";
import type { CardFingerprints } from "./baseline.ts";
import { type CardKey, keyOf, type Known } from "./card-key.ts";
import type { Run } from "./formats/format.ts";
import { type FormatName, FORMATS } from "./formats/index.ts";
import { EXIT, exitCodeOf } from "./output.ts";

/** What holds for every input of one run. */
export interface RunSettings extends Run {
  options: PreparedOptions;
  format: FormatName;
  isStrict: boolean;
  /** `known` is absent while the baseline is recorded anew. */
  baseline?: { folder: string; known?: Known };
}

export interface BatchReport {
  size: number;
  /** The entries, with the format's separator between them. */
  text: string;
  /** What the format keeps for its closing. */
  deferred: unknown[];
  counts: Counts;
  exitCode: number;
  /** For the baseline. */
  checked: CardFingerprints[];
  unchecked: CardKey[];
}

export async function checkBatch(inputs: Input[], settings: RunSettings): Promise<BatchReport> {
  const { options, baseline, isQuiet, isStrict } = settings;
  const format = FORMATS[settings.format](settings);
  const failing: Severity[] = isStrict ? ["error", "warning"] : ["error"];
  const display: Settings = {
    listed: isQuiet ? failing : undefined,
    omitsFixes: !format.showsFixes,
    fingerprints: format.needsFingerprints,
    strict: isStrict,
  };
  const summary = new Summary();
  const entries: string[] = [];
  const batch = { deferred: [] as unknown[], checked: [] as CardFingerprints[], unchecked: [] as CardKey[] };
  let exitCode: number = EXIT.valid;

  for (const input of inputs) {
    const key = (baseline ?? format.needsFingerprints) ? keyOf(input, baseline?.folder ?? ".", options) : "";
    const known = baseline && (baseline.known ? (baseline.known.get(key) ?? []) : "all");
    const inspection = await inspectInput(input, options, known ? { ...display, known } : display);
    const { result, entry } = inspection;
    if (baseline && result.status === "checked") {
      batch.checked.push({ key, identity: key + (entry?.fragment ?? ""), fingerprints: result.fingerprints! });
      delete result.fingerprints;
    } else if (baseline) batch.unchecked.push(key);

    exitCode = Math.max(exitCode, exitCodeOf(result));
    summary.add(result);
    if (format.isForPeople && hasNothingToShow(result, settings)) continue;
    entries.push(format.entry(inspection));
    if (format.defer) batch.deferred.push(...format.defer(inspection, key));
  }
  const text = entries.filter((entry) => entry !== "").join(format.separator ?? "");
  return { ...batch, size: inputs.length, text, counts: summary.counts, exitCode };
}

/** Whether `--quiet` or the baseline has left nothing to say of one card among many. A called agent has its conclusion. */
function hasNothingToShow(result: InspectResult, { isQuiet, isSingle, baseline }: RunSettings): boolean {
  if (isSingle || !(isQuiet || baseline) || result.status !== "checked" || result.conclusion) return false;
  return result.passed && result.findings.length === 0;
}
