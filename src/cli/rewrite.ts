// The commands that rewrite cards. What is done to each card is passed in.
import { InputError } from "../inspect/address.ts";
import { policyFor, readProject } from "../node/project.ts";
import { STANDARD_INPUT } from "../node/read.ts";
import { isFolder } from "./inputs.ts";
import { print } from "./print.ts";
import { replaceFile } from "./replace-file.ts";
import { rewriteMany } from "./rewrite-many.ts";
import { describeRewrite, exitCodeOf, readCardText, type RewriteStep } from "./rewrite-step.ts";

export interface RewriteFlags {
  write?: true;
  config?: string;
}

/** Returns the exit code. */
export async function rewrite(args: string[], { write, config }: RewriteFlags, step: RewriteStep): Promise<number> {
  if (write && args.includes(STANDARD_INPUT)) throw new InputError("--write needs a file, not standard input.");
  const project = await readProject(config);
  if (args.length > 1 || args.some(isFolder)) {
    if (write) return rewriteMany(args, project, step);
    throw new InputError("Only one card can be printed. Add --write to change several files or a folder in place.");
  }

  const path = args[0]!;
  const before = await readCardText(path);
  const repair = await step(before, policyFor(project, path === STANDARD_INPUT ? undefined : path));
  const isChanged = repair.text !== before;
  if (!write) await print(repair.text);
  else if (isChanged) replaceFile(path, repair.text);
  console.error(describeRewrite(repair, !isChanged ? "Nothing changed" : write ? `Wrote ${path}` : "Result"));
  return exitCodeOf(repair);
}
