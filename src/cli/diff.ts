import { placedDiff } from "../core/compare/diff.ts";
import type { FetchEvidence } from "../core/compare/side.ts";
import { InputError } from "../inspect/address.ts";
import { type Input, inputOf } from "../node/input.ts";
import { policyOfRun, prepareOptions } from "../node/options.ts";
import { withPublicAddresses } from "../node/published-at.ts";
import { STANDARD_INPUT } from "../node/read.ts";
import { type CardSource, readCardSource } from "./card-source.ts";
import { type CredentialFlags, credentialOptionsOf } from "./credentials.ts";
import { COMPARISON_FORMATS } from "./formats/comparison.ts";
import { EXIT, print } from "./output.ts";

export interface DiffFlags extends CredentialFlags {
  format: keyof typeof COMPARISON_FORMATS;
  strict?: true;
  config?: string;
  require?: string[];
  wait?: number;
  publishedAt?: string;
}

/** Returns the exit code. */
export async function diffInputs(args: [old: string, next: string], flags: DiffFlags): Promise<number> {
  if (args.every((argument) => argument === STANDARD_INPUT))
    throw new InputError("Standard input can give the old card or the new one, not both.");
  const inputs = args.map(inputOf);
  const { config, require, wait, publishedAt } = flags;
  const options = await prepareOptions({ config, require, wait, publishedAt, ...credentialOptionsOf(flags, inputs) });
  const read = (input: Input): Promise<CardSource> => readCardSource(input, options, "cannot be compared");
  const [old, fetched] = [await read(inputs[0]!), await read(inputs[1]!)];
  const published = options.publishedAt ? withPublicAddresses(fetched.found, options.publishedAt) : undefined;
  const next = published ? { ...fetched, text: published.text!, found: published } : fetched;

  const served = ({ found }: CardSource): FetchEvidence => ({
    unversioned: found?.delivery?.unversioned,
    echoes: found?.echoes,
  });
  const policy = policyOfRun(options, [next, old].find(({ isFile }) => isFile)?.name);
  const comparison = placedDiff(old.text, next.text, [served(old), served(next)], policy);
  await print(COMPARISON_FORMATS[flags.format](comparison, old, next));
  const { breaking, risky } = comparison.counts;
  return breaking > 0 || (flags.strict && risky > 0) ? EXIT.invalid : EXIT.valid;
}
