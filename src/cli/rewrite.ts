// Runs `fix`, `upgrade` and `convert`. Each passes its repair as `step`.
import { reportNotFound } from "../core/analyze.ts";
import { withRemedy } from "../core/report/report.ts";
import { cardIn } from "../core/card/card.ts";
import { formatJson } from "../core/json/format.ts";
import { parseText } from "../core/json/parse.ts";
import { decodePermalink, permalinkFragmentOf } from "../core/share/permalink.ts";
import { NO_CARD } from "../core/text/contents.ts";
import { InputError } from "../inspect/address.ts";
import { type Input, inputOf } from "../node/input.ts";
import { isFileInput } from "../node/inspect.ts";
import { type PreparedOptions, prepareOptions } from "../node/options.ts";
import { policyFor } from "../node/project.ts";
import { type CredentialFlags, credentialOptionsOf } from "./credentials.ts";
import { findInputs, isFolder } from "./inputs.ts";
import { print } from "./output.ts";
import { replaceFile } from "./replace-file.ts";
import { rewriteMany } from "./rewrite-many.ts";
import {
  describeObstacle,
  describeRewrite,
  exitCodeOfRepair,
  obstacleIn,
  readCardText,
  type RewriteStep,
  type Source,
} from "./rewrite-step.ts";

export interface RewriteFlags extends CredentialFlags {
  write?: true;
  suggested?: true;
  live?: true;
  config?: string;
}

/** Returns the exit code. */
export async function rewrite(args: string[], flags: RewriteFlags, step: RewriteStep): Promise<number> {
  const { write, live, config } = flags;
  const inputs = args.map(inputOf);
  if (write && !inputs.every(isFileInput))
    throw new InputError("--write needs files, not standard input or an address.");
  const { header, query, allowOrigin, clientCredentials, cert, certKey } = flags;
  if (
    !live &&
    inputs[0]!.kind !== "address" &&
    (header ?? query ?? allowOrigin ?? clientCredentials ?? cert ?? certKey)
  )
    throw new InputError("Credentials are for calling the agent, so they need --live or its address.");
  const options = await prepareOptions({
    live,
    config,
    ...credentialOptionsOf(flags, live ? findInputs(args) : inputs),
  });
  if (args.length > 1 || args.some(isFolder)) {
    if (write) return rewriteMany(args, options, step);
    throw new InputError("Only one card can be printed. Add --write to change several files or a folder in place.");
  }
  const input = inputs[0]!;
  const path = input.argument;
  const source = await read(input, options);
  const obstacle = write && obstacleIn(path, source.text);
  if (obstacle && obstacle !== NO_CARD)
    throw new InputError(`${describeObstacle(path, obstacle)} Without --write, the result is printed.`);

  const policy = policyFor(options.project, isFileInput(input) ? path : undefined);
  const repair = await step(source, { ...policy, origin: source.fetched?.found }, options);
  const { layout, findings } = repair.result;
  // What a server sent in place of a card could be anything, such as commands to a terminal.
  if (input.kind !== "file" && layout === "unknown")
    throw new InputError(`That gives no card. ${withRemedy(findings[0]!)}`);
  const isChanged = repair.text !== source.text;
  if (obstacle && isChanged && !cardIn(source.text)) throw new InputError(describeObstacle(path, obstacle));
  if (!write) await print(repair.text);
  else if (isChanged) replaceFile(path, repair.text, source.text);
  console.error(describeRewrite(repair, !isChanged ? "Nothing changed" : write ? `Wrote ${path}` : "Result"));
  return exitCodeOfRepair(repair);
}

async function read({ kind, argument: address }: Input, options: PreparedOptions): Promise<Source> {
  if (kind === "permalink") return decodePermalink(permalinkFragmentOf(address)!);
  if (kind !== "address") return { text: await readCardText(address) };
  const found = await (await import("../node/gather.ts")).fetchCard(address, options);
  if (found.status !== "found") throw new InputError(reportNotFound(found).message);
  if (found.text === undefined) throw new InputError("The card at that address is not UTF-8 text.");
  // Servers tend to send a card as one line.
  const text = parseText(found.text).state === "parsed" ? formatJson(found.text) : found.text;
  return { text, fetched: { address, found } };
}
