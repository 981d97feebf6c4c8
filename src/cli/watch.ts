// `check --watch`: one run at a time, and another whenever a card, the settings or the baseline is saved.
import { once } from "node:events";
import { basename, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { watch } from "chokidar";
import { InputError } from "../inspect/address.ts";
import { inputOf } from "../node/input.ts";
import { isFileInput } from "../node/inspect.ts";
import { CONFIG_NAME } from "../node/project.ts";
import { fileError } from "../node/read.ts";
import { type CheckFlags, checkInputs } from "./check.ts";
import { isJsonName, isSearched } from "./folder.ts";
import { OutputError } from "./output.ts";
import { printable } from "./printable.ts";

/** A save is often several writes, and a checkout many saves. Chokidar also drops a change within 50 ms of the last. */
const SETTLING_MS = 100;

export async function watchInputs(args: string[], flags: CheckFlags): Promise<never> {
  if (!args.every((argument) => isFileInput(inputOf(argument))))
    throw new InputError("--watch takes files and folders, not addresses or standard input.");
  const named = [...args, flags.config ?? CONFIG_NAME, flags.baseline ?? [], flags.key ?? []]
    .flat()
    .map((path) => resolve(path));
  const watcher = watch(named, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ignored: (path, stats) =>
      stats !== undefined && !named.includes(path) && !(stats.isDirectory() ? isSearched : isJsonName)(basename(path)),
  });
  const failure = new Promise<never>((_resolve, reject) =>
    watcher.on("error", (error) => reject(fileError("Cannot watch the files", error))),
  );
  await Promise.race([once(watcher, "ready"), failure]);

  for (;;) {
    // Listening starts first, so that a save during a run starts another run.
    const saved = new Promise((resolve) => watcher.once("all", resolve));
    await checkOnce(args, flags);
    await Promise.race([saved, failure]);
    await setTimeout(SETTLING_MS);
  }
}

/** The documented problem matcher waits for the first and the last line. */
async function checkOnce(args: string[], flags: CheckFlags): Promise<void> {
  if (process.stdout.isTTY) console.clear();
  console.error("cardlens: checking…");
  try {
    await checkInputs(args, flags);
  } catch (error) {
    // Keep watching after bad settings, which the next save may mend. Stop if the output is closed.
    if (!(error instanceof InputError) || error instanceof OutputError) throw error;
    console.error(`cardlens: ${printable(error.message)}`);
  }
  console.error("cardlens: waiting for changes. Ctrl+C stops.");
}
