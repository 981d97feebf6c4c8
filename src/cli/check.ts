import { Summary } from "../core/summary.ts";
import { InputError } from "../inspect/address.ts";
import type { Input } from "../node/input.ts";
import { isListing } from "../node/listings.ts";
import { type InspectOptions, prepareOptions } from "../node/options.ts";
import type { Baseline } from "./baseline.ts";
import { type BatchReport, checkBatch, type RunSettings } from "./check-batch.ts";
import { type CredentialFlags, type CredentialOptions, credentialOptionsOf } from "./credentials.ts";
import { EXIT } from "./exit.ts";
import { type FormatName, FORMATS } from "./formats/index.ts";
import { findInputs } from "./inputs.ts";
import { Output } from "./output.ts";

export interface CheckFlags extends Omit<InspectOptions, keyof CredentialOptions>, CredentialFlags {
  format: FormatName;
  strict?: true;
  each?: true;
  quiet?: true;
  watch?: true;
  baseline?: string;
  updateBaseline?: true;
}

/** Prints the results in the order of the inputs, and returns the exit code. */
export async function checkInputs(args: string[], flags: CheckFlags): Promise<number> {
  const { each = false, updateBaseline = false } = flags;
  const inputs = findInputs(args, [flags.config, flags.baseline]);
  const hasListing = inputs.some((input) => isListing(input, each));
  const options = await prepareOptions({ ...flags, ...credentialOptionsOf(flags, inputs, hasListing) });
  const baseline = await baselineOf(flags);
  const settings: RunSettings = {
    options,
    format: flags.format,
    isStrict: flags.strict ?? false,
    isQuiet: flags.quiet ?? false,
    isSingle: inputs.length === 1 && !hasListing,
    baseline: baseline && { folder: baseline.folder, known: updateBaseline ? undefined : baseline.known },
  };

  const format = FORMATS[flags.format](settings);
  const output = new Output(hasListing ? undefined : inputs.length);
  const summary = new Summary();
  let separator = "";
  let exitCode: number = EXIT.valid;
  await output.add(format.opening);
  for await (const report of await reportsOn(inputs, each, settings)) {
    exitCode = Math.max(exitCode, report.exitCode);
    summary.merge(report.counts);
    for (const part of report.deferred) format.keep!(part);
    for (const sighting of report.sightings) baseline!.note(sighting);
    for (const key of report.unchecked) baseline!.noteUnchecked(key);
    await output.add(report.text && separator + report.text, report.size);
    if (report.text) separator = format.separator ?? "";
  }
  summary.baseline = baseline?.finish(updateBaseline);
  await output.add(format.closing(summary));
  await output.flush();
  return summary.baseline?.repeated.some(({ finding }) => fails(finding, settings))
    ? Math.max(exitCode, EXIT.invalid)
    : exitCode;
}

async function baselineOf({ baseline, updateBaseline }: CheckFlags): Promise<Baseline | undefined> {
  if (baseline !== undefined) return (await import("./baseline.ts")).Baseline.read(baseline, updateBaseline === true);
  if (updateBaseline) throw new InputError("--update-baseline needs --baseline FILE, to know where to record.");
  return undefined;
}

async function reportsOn(
  inputs: Input[],
  each: boolean,
  settings: RunSettings,
): Promise<Iterable<BatchReport> | AsyncIterable<BatchReport>> {
  if (settings.isSingle) return [await checkBatch(inputs, settings)];
  return (await import("./check-many.ts")).checkMany(inputs, each, settings);
}

/** A fingerprint starts with its rule's own severity and id. */
function fails(fingerprint: string, { isStrict, options }: RunSettings): boolean {
  const [severity, rule] = fingerprint.split(" ", 2);
  const level = options.project.config.rules?.[rule!] ?? severity;
  return level === "error" || (isStrict && level === "warning");
}
