import type { SpecVersion } from "../core/spec/tables.ts";
import { quote } from "../core/words.ts";
import { InputError, parseHeader } from "../inspect/address.ts";
import { ALL_RULES } from "../core/rules/examples.ts";
import { checkBatch } from "./check-batch.ts";
import { EXIT } from "./exit.ts";
import { FORMATS } from "./formats/index.ts";
import { inputsOf } from "./inputs.ts";
import { Output } from "./output.ts";
import { readKeys } from "./signatures.ts";
import { Summary } from "./summary.ts";

export interface CheckFlags {
  format: keyof typeof FORMATS;
  spec?: SpecVersion;
  strict?: true;
  ignore?: string[];
  header?: string[];
  key?: string;
  live?: true;
  send?: string;
}

/** Prints the results in the order of the inputs, and returns the exit code. */
export async function checkInputs(args: string[], flags: CheckFlags): Promise<number> {
  flags.header?.forEach(parseHeader);
  const unknownRule = flags.ignore?.find((id) => !ALL_RULES.some((rule) => rule.id === id));
  if (unknownRule !== undefined)
    throw new InputError(`There is no rule ${quote(unknownRule)}. Each finding names its rule.`);
  const keys = flags.key === undefined ? undefined : await readKeys(flags.key);
  const inputs = args.flatMap(inputsOf);
  if (flags.header && !inputs.some(({ kind }) => kind === "address")) {
    console.error("cardlens: --header goes only to an address given on the command line, so it is not sent.");
  }

  const settings = { flags, keys, isSingle: inputs.length === 1 };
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
