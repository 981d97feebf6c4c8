// Rewrites several files in place. Nobody has looked at each, so a file is touched only if it is plainly one card.
import { basename, resolve } from "node:path";
import { plural } from "../core/common/words.ts";
import { NO_CARD } from "../core/text/contents.ts";
import { isJsonLinesName } from "../core/text/entries.ts";
import { findCard } from "../core/text/find-in-text.ts";
import { InputError } from "../inspect/address.ts";
import type { Input } from "../node/input.ts";
import type { PreparedOptions } from "../node/options.ts";
import { CONFIG_NAME, policyFor } from "../node/project.ts";
import { findInputs, isFolder } from "./inputs.ts";
import { EXIT } from "./output.ts";
import { printable } from "./printable.ts";
import { replaceFile } from "./replace-file.ts";
import {
  describeObstacle,
  describeRewrite,
  exitCodeOfRepair,
  obstacleIn,
  readCardText,
  type RewriteStep,
} from "./rewrite-step.ts";

/** What became of a file, as the closing count words it. */
const OUTCOMES = {
  mended: { words: "mended", exitCode: EXIT.valid },
  sound: { words: "needed no change", exitCode: EXIT.valid },
  unfinished: { words: "left for a person", exitCode: EXIT.invalid },
  more: { words: "with more than a card, left alone", exitCode: EXIT.valid },
  other: { words: "with other JSON, left alone", exitCode: EXIT.valid },
  failed: { words: "could not be read or written", exitCode: EXIT.trouble },
};
type FileOutcome = keyof typeof OUTCOMES;

const NEVER_CARDS = new Set([CONFIG_NAME, "package.json", "package-lock.json"]);

export async function rewriteMany(args: string[], options: PreparedOptions, step: RewriteStep): Promise<number> {
  const inputs = args.flatMap((argument): Input[] =>
    isFolder(argument) ? findInputs([argument]) : [{ kind: "file", argument }],
  );
  const outcomes: FileOutcome[] = [];
  for (const input of new Map(inputs.map((each) => [resolve(each.argument), each])).values()) {
    try {
      outcomes.push(await rewriteFile(input, options, step));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`cardlens: ${printable(error.message)}\n`);
      outcomes.push("failed");
    }
  }
  console.error(tally(outcomes));
  return outcomes.reduce<number>((worst, outcome) => Math.max(worst, OUTCOMES[outcome].exitCode), EXIT.valid);
}

async function rewriteFile(input: Input, options: PreparedOptions, step: RewriteStep): Promise<FileOutcome> {
  if (input.kind === "unreadable") throw new InputError(input.fault);
  const path = input.argument;
  if (NEVER_CARDS.has(basename(path))) return "other";
  const before = isJsonLinesName(path) ? "" : await readCardText(path);
  const obstacle = obstacleIn(path, before);
  if (obstacle === NO_CARD) return "other";
  if (obstacle) {
    console.error(`${printable(describeObstacle(path, obstacle))}\n`);
    return "more";
  }

  const repair = await step({ text: before }, policyFor(options.project, path), options);
  if (repair.result.layout === "unknown" && !findCard(before)) return "other";
  const isChanged = repair.text !== before;
  const isDone = exitCodeOfRepair(repair) === EXIT.valid;
  if (isDone && !isChanged) return "sound";
  if (isChanged) replaceFile(path, repair.text, before);
  console.error(`${printable(path)}\n${describeRewrite(repair, isChanged ? "Written" : "Nothing changed")}\n`);
  return isDone ? "mended" : "unfinished";
}

function tally(outcomes: FileOutcome[]): string {
  const counts = Object.entries(OUTCOMES).flatMap(([outcome, { words }]) => {
    const { length } = outcomes.filter((each) => each === outcome);
    if (outcome === "mended") return `${plural(length, "card")} ${words}`;
    return length > 0 ? `${length} ${words}` : [];
  });
  return `${plural(outcomes.length, "file")}: ${counts.join(" · ")}`;
}
