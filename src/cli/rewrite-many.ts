// Rewrites several files in place. A folder may hold any JSON, so only files that are clearly one card are written.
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

/** What can happen to a file, with its words in the summary line. */
const OUTCOMES = {
  mended: { words: "mended", exitCode: EXIT.valid },
  unchanged: { words: "needed no change", exitCode: EXIT.valid },
  unfinished: { words: "left for a person", exitCode: EXIT.invalid },
  moreThanCard: { words: "with more than a card, left alone", exitCode: EXIT.valid },
  notCard: { words: "with other JSON, left alone", exitCode: EXIT.valid },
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
  console.error(describeOutcomes(outcomes));
  return outcomes.reduce<number>((worst, outcome) => Math.max(worst, OUTCOMES[outcome].exitCode), EXIT.valid);
}

async function rewriteFile(input: Input, options: PreparedOptions, step: RewriteStep): Promise<FileOutcome> {
  if (input.kind === "unreadable") throw new InputError(input.fault);
  const path = input.argument;
  if (NEVER_CARDS.has(basename(path))) return "notCard";
  const before = isJsonLinesName(path) ? "" : await readCardText(path);
  const obstacle = obstacleIn(path, before);
  if (obstacle === NO_CARD) return "notCard";
  if (obstacle) {
    console.error(`${printable(describeObstacle(path, obstacle))}\n`);
    return "moreThanCard";
  }

  const repair = await step({ text: before }, policyFor(options.project, path), options);
  if (repair.result.layout === "unknown" && !findCard(before)) return "notCard";
  const isChanged = repair.text !== before;
  const isDone = exitCodeOfRepair(repair) === EXIT.valid;
  if (isDone && !isChanged) return "unchanged";
  if (isChanged) replaceFile(path, repair.text, before);
  console.error(`${printable(path)}\n${describeRewrite(repair, isChanged ? "Written" : "Nothing changed")}\n`);
  return isDone ? "mended" : "unfinished";
}

function describeOutcomes(outcomes: FileOutcome[]): string {
  const counts = Object.entries(OUTCOMES).flatMap(([outcome, { words }]) => {
    const { length } = outcomes.filter((each) => each === outcome);
    if (outcome === "mended") return `${plural(length, "card")} ${words}`;
    return length > 0 ? `${length} ${words}` : [];
  });
  return `${plural(outcomes.length, "file")}: ${counts.join(" · ")}`;
}
