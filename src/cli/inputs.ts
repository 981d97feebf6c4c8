// Works out what the arguments of a command name.
import { existsSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { plural, series } from "../core/common/words.ts";
import { InputError } from "../inspect/address.ts";
import { type Input, inputOf } from "../node/input.ts";
import { CONFIG_NAME } from "../node/project.ts";
import { STANDARD_INPUT } from "../node/read.ts";
import { searchFolder } from "./folder.ts";
import { printable } from "./printable.ts";

const OWN_NAMES = [CONFIG_NAME, "cardlens.baseline.json"];

export const isFolder = (argument: string): boolean =>
  argument !== STANDARD_INPUT && existsSync(argument) && statSync(argument).isDirectory();

/** `ownFiles` are the run's settings and baseline. They are left out, even when a shell's `*.json` matches them. */
export function findInputs(args: string[], ownFiles: (string | undefined)[] = []): Input[] {
  const ownPaths = ownFiles.flatMap((path) => (path === undefined ? [] : resolve(path)));
  const isOwn = ({ kind, argument }: Input): boolean =>
    kind === "file" &&
    (OWN_NAMES.includes(basename(argument)) || (ownPaths.length > 0 && ownPaths.includes(resolve(argument))));

  const inputs = args.flatMap((argument): Input[] => {
    if (!isFolder(argument)) return [inputOf(argument)].filter((input) => !isOwn(input));
    const { inputs, skipped } = searchFolder(argument);
    if (skipped.length > 0) console.error(printable(describeSkipped(skipped)));
    const cards = inputs.filter((input) => !isOwn(input));
    // In CI an empty folder would otherwise pass for ever.
    return cards.length > 0 ? cards : [{ kind: "unreadable", argument, fault: `${argument} holds no .json file.` }];
  });
  if (inputs.length === 0) throw new InputError("Only Cardlens's own files were given. Name the cards too.");
  return inputs;
}

function describeSkipped(paths: string[]): string {
  return `cardlens: skipped ${plural(paths.length, "likely card")}: ${series(paths)}. Clients read only JSON, and a folder is searched for .json, .jsonl and .ndjson files.`;
}
