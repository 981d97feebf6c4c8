import { once } from "node:events";
import type { SpecVersion } from "../core/spec.ts";
import { parseHeader } from "../inspect/address.ts";
import { checkInput } from "./check-input.ts";
import { EXIT } from "./exit.ts";
import { FORMATS } from "./formats/index.ts";
import { inputsOf } from "./inputs.ts";
import type { Result } from "./outcome.ts";
import { readKeys } from "./signatures.ts";

export interface CheckFlags {
  format: keyof typeof FORMATS;
  spec?: SpecVersion;
  header?: string[];
  key?: string;
  live?: true;
  send?: string;
}

/** Prints each result as it comes, and returns the exit code. */
export async function checkInputs(args: string[], flags: CheckFlags): Promise<number> {
  flags.header?.forEach(parseHeader);
  const keys = flags.key === undefined ? undefined : await readKeys(flags.key);
  const format = FORMATS[flags.format]();
  let exitCode: number = EXIT.valid;

  await print(format.opening);
  for (const input of args.flatMap(inputsOf)) {
    const outcome = await checkInput(input, flags, keys);
    exitCode = Math.max(exitCode, exitCodeOf(outcome.result));
    await print(format.entry(outcome));
  }
  await print(format.closing());
  return exitCode;
}

function exitCodeOf(result: Result): number {
  if (result.status !== "checked") return EXIT.trouble;
  return result.valid ? EXIT.valid : EXIT.invalid;
}

async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}
