import type { SpecVersion } from "../core/spec/tables.ts";
import { quote } from "../core/words.ts";
import { InputError, parseHeader } from "../inspect/address.ts";
import { ALL_RULES } from "../core/rules/examples.ts";
import { checkInput } from "./check-input.ts";
import { EXIT } from "./exit.ts";
import { FORMATS } from "./formats/index.ts";
import { inOrder } from "./in-order.ts";
import { inputsOf } from "./inputs.ts";
import type { Result } from "./outcome.ts";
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

  const format = FORMATS[flags.format]({ isSingle: inputs.length === 1 });
  const output = new Output(inputs.length);
  const summary = new Summary();
  let exitCode: number = EXIT.valid;
  await output.add(format.opening);
  for await (const outcome of inOrder(inputs, (input) => checkInput(input, flags, keys))) {
    exitCode = Math.max(exitCode, exitCodeOf(outcome.result, flags));
    summary.add(outcome.result);
    await output.addResult(format.entry(outcome));
  }
  await output.add(format.closing(summary));
  await output.flush();
  return exitCode;
}

function exitCodeOf(result: Result, { strict }: CheckFlags): number {
  if (result.status !== "checked") return EXIT.trouble;
  return result.valid && !(strict && result.counts.warning > 0) ? EXIT.valid : EXIT.invalid;
}
