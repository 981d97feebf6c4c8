import { resolve } from "node:path";
import { type BaselineFinding, Summary } from "../core/report/summary.ts";
import { InputError } from "../inspect/address.ts";
import type { Input } from "../node/input.ts";
import { isListing } from "../node/listings.ts";
import { type InspectOptions, prepareOptions } from "../node/options.ts";
import { policyFor } from "../node/project.ts";
import { STANDARD_INPUT } from "../node/read.ts";
import type { Baseline } from "./baseline.ts";
import { inputIn } from "./card-key.ts";
import { type BatchReport, checkBatch, type RunSettings } from "./check-batch.ts";
import { type CredentialFlags, type CredentialOptions, credentialOptionsOf } from "./credentials.ts";
import { shortSource } from "./formats/format.ts";
import { type FormatName, FORMATS } from "./formats/index.ts";
import { findInputs } from "./inputs.ts";
import { EXIT, Output } from "./output.ts";

export interface CheckFlags extends Omit<InspectOptions, keyof CredentialOptions>, CredentialFlags {
  format: FormatName;
  strict?: true;
  each?: true;
  quiet?: true;
  verbose?: true;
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
  if (flags.wait !== undefined && !inputs.some(({ kind }) => kind === "address"))
    console.error("cardlens: --wait has no effect, as no input is an agent's address.");
  const baseline = await baselineOf(flags);
  const settings: RunSettings = {
    options,
    format: flags.format,
    isStrict: flags.strict ?? false,
    isQuiet: flags.quiet ?? false,
    isVerbose: flags.verbose ?? false,
    isSingle: inputs.length === 1 && !hasListing,
    baseline: baseline && { folder: baseline.folder, known: updateBaseline ? undefined : baseline.known },
  };

  const format = FORMATS[flags.format](settings);
  const output = new Output(hasListing ? undefined : inputs.length);
  const summary = new Summary();
  let separator = "";
  let exitCode: number = EXIT.valid;
  await output.add(format.opening);
  for await (const report of await reportsOn(inputs, each, settings, summary)) {
    exitCode = Math.max(exitCode, report.exitCode);
    summary.merge(report.counts);
    for (const part of report.deferred) format.keep!(part);
    for (const card of report.checked) baseline!.note(card);
    for (const key of report.unchecked) baseline!.noteUnchecked(key);
    await output.add(report.text && separator + report.text, report.size);
    if (report.text) separator = format.separator ?? "";
  }
  summary.baseline = baseline?.finish(updateBaseline);
  await output.add(format.closing(summary));
  await output.flush();
  return summary.baseline?.repeated.some((finding) => fails(finding, settings))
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
  summary: Summary,
): Promise<Iterable<BatchReport> | AsyncIterable<BatchReport>> {
  if (settings.isSingle) return [await checkBatch(inputs, settings)];
  return (await import("./check-many.ts")).checkMany(inputs, each, settings, {
    skipped: (count) => void (summary.skipped += count),
    otherPages: (argument, sign) => void summary.partial.set(shortSource(argument), sign),
  });
}

/** Whether a finding fails the run. Its fingerprint starts with the rule's default severity and id. */
function fails({ card, finding }: BaselineFinding, { isStrict, options, baseline }: RunSettings): boolean {
  const [severity, rule] = finding.split(" ", 2);
  const input = inputIn(card);
  const isFile = input !== STANDARD_INPUT && !input.includes("://");
  const level =
    policyFor(options.project, isFile ? resolve(baseline!.folder, input) : undefined).rules?.[rule!] ?? severity;
  return level === "error" || (isStrict && level === "warning");
}
