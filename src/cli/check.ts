import { faultInClientIds } from "../core/clients/require.ts";
import { InputError } from "../inspect/address.ts";
import { type InspectOptions, prepareOptions } from "../node/options.ts";
import { checkBatch } from "./check-batch.ts";
import { type CredentialFlags, type CredentialOptions, credentialOptionsOf } from "./credentials.ts";
import { EXIT } from "./exit.ts";
import { FORMATS } from "./formats/index.ts";
import { inputsOf } from "./inputs.ts";
import { Output } from "./output.ts";
import { Summary } from "./summary.ts";

export interface CheckFlags extends Omit<InspectOptions, keyof CredentialOptions>, CredentialFlags {
  format: keyof typeof FORMATS;
  strict?: true;
  require?: string[];
}

/** Prints the results in the order of the inputs, and returns the exit code. */
export async function checkInputs(args: string[], flags: CheckFlags): Promise<number> {
  const required = flags.require ?? [];
  const fault = faultInClientIds(required);
  if (fault) throw new InputError(fault);
  const inputs = args.flatMap(inputsOf);
  const options = await prepareOptions({ ...flags, ...credentialOptionsOf(flags, inputs) });

  const settings = {
    options,
    required,
    format: flags.format,
    isStrict: flags.strict ?? false,
    isSingle: inputs.length === 1,
  };
  const reports = settings.isSingle
    ? [await checkBatch(inputs, settings)]
    : (await import("./check-many.ts")).checkMany(inputs, inputs.length, settings);

  const format = FORMATS[flags.format](settings);
  const output = new Output(inputs.length);
  const summary = new Summary();
  const deferred: string[] = [];
  let separator = "";
  let exitCode: number = EXIT.valid;
  await output.add(format.opening);
  for await (const report of reports) {
    exitCode = Math.max(exitCode, report.exitCode);
    summary.merge(report.counts);
    deferred.push(...report.deferred);
    await output.add(report.text && separator + report.text, report.size);
    if (report.text) separator = format.separator ?? "";
  }
  await output.add(format.closing(summary, deferred));
  await output.flush();
  return exitCode;
}
