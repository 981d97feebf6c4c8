// Rewrites several files in place. A folder or a shell's `*.json` may hold any JSON, so only what is surely a card is written.
import { resolve } from "node:path";
import { cardIn, salvageCard } from "../core/card/card.ts";
import { plural } from "../core/common/words.ts";
import type { JsonObject } from "../core/json/value.ts";
import { fix } from "../core/repair/repair.ts";
import { isSurelyCard } from "../core/text/card-marks.ts";
import { NO_CARD } from "../core/text/contents.ts";
import { isJsonLinesName } from "../core/text/entries.ts";
import { InputError } from "../inspect/address.ts";
import type { Input } from "../node/input.ts";
import type { PreparedOptions } from "../node/options.ts";
import { policyFor } from "../node/project.ts";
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
  otherContent: { words: "with another format or more than a card, left alone", exitCode: EXIT.valid },
  uncertain: { words: "not surely a card, left alone", exitCode: EXIT.valid },
  notCard: { words: "with other JSON, left alone", exitCode: EXIT.valid },
  failed: { words: "could not be read or written, or refused", exitCode: EXIT.trouble },
};
type FileOutcome = keyof typeof OUTCOMES;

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
      const { message } = error;
      console.error(
        `cardlens: ${printable(message.includes(input.argument) ? message : `${input.argument}: ${message}`)}\n`,
      );
      outcomes.push("failed");
    }
  }
  console.error(describeOutcomes(outcomes));
  return outcomes.reduce<number>((worst, outcome) => Math.max(worst, OUTCOMES[outcome].exitCode), EXIT.valid);
}

async function rewriteFile(input: Input, options: PreparedOptions, step: RewriteStep): Promise<FileOutcome> {
  if (input.kind === "unreadable") throw new InputError(input.fault);
  const path = input.argument;
  const before = isJsonLinesName(path) ? "" : await readCardText(path);
  const obstacle = obstacleIn(path, before);
  if (obstacle === NO_CARD) return "notCard";
  if (obstacle) {
    console.error(`${printable(describeObstacle(path, obstacle))}\n`);
    return "otherContent";
  }
  if (!surelyHoldsCard(before)) {
    const reason = "it has too few of the fields that only a card has. If it is a card, give that file alone.";
    console.error(`${printable(path)} is left as it is: ${reason}\n`);
    return "uncertain";
  }

  const repair = await step({ text: before }, policyFor(options.project, path), options);
  const isChanged = repair.text !== before;
  const isDone = exitCodeOfRepair(repair) === EXIT.valid;
  if (isDone && !isChanged) return "unchanged";
  if (isChanged) replaceFile(path, repair.text, before);
  console.error(`${printable(path)}\n${describeRewrite(repair, isChanged ? "Written" : "Nothing changed")}\n`);
  return isDone ? "mended" : "unfinished";
}

/** A text that is not strict JSON is judged by what the safe fixes make of it, since those add no field. */
function surelyHoldsCard(text: string): boolean {
  const card = cardIn(text) ?? cardIn(fix(text).text) ?? salvageCard(text);
  return card !== undefined && isSurelyCard(card.root.value as JsonObject);
}

function describeOutcomes(outcomes: FileOutcome[]): string {
  const counts = Object.entries(OUTCOMES).flatMap(([outcome, { words }]) => {
    const { length } = outcomes.filter((each) => each === outcome);
    if (outcome === "mended") return `${plural(length, "card")} ${words}`;
    return length > 0 ? `${length} ${words}` : [];
  });
  return `${plural(outcomes.length, "file")}: ${counts.join(" · ")}`;
}
