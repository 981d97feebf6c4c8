// Rewrites several files in place. Nobody has looked at each, so a file is touched only if it is plainly one card.
import { basename, resolve } from "node:path";
import { contentsOf } from "../core/card/contents.ts";
import { isJsonLinesName } from "../core/listing/entries.ts";
import { plural } from "../core/words.ts";
import { InputError } from "../inspect/address.ts";
import type { Input } from "../node/input.ts";
import { CONFIG_NAME, policyFor, type Project } from "../node/project.ts";
import { EXIT } from "./exit.ts";
import { findInputs, isFolder } from "./inputs.ts";
import { printable } from "./printable.ts";
import { replaceFile } from "./replace-file.ts";
import { describeRewrite, exitCodeOf, readCardText, type RewriteStep } from "./rewrite-step.ts";

/** What became of a file, as the closing count words it. */
const OUTCOMES = {
  mended: { words: "mended", exitCode: EXIT.valid },
  sound: { words: "needed no change", exitCode: EXIT.valid },
  unfinished: { words: "left for a person", exitCode: EXIT.invalid },
  several: { words: "with several cards, left alone", exitCode: EXIT.valid },
  other: { words: "with other JSON, left alone", exitCode: EXIT.valid },
  failed: { words: "could not be read or written", exitCode: EXIT.trouble },
};
type Outcome = keyof typeof OUTCOMES;

const NEVER_CARDS = new Set([CONFIG_NAME, "package.json", "package-lock.json"]);

export async function rewriteMany(args: string[], project: Project, step: RewriteStep): Promise<number> {
  const inputs = args.flatMap((argument): Input[] =>
    isFolder(argument) ? findInputs([argument]) : [{ kind: "file", argument }],
  );
  const outcomes: Outcome[] = [];
  for (const input of new Map(inputs.map((each) => [resolve(each.argument), each])).values()) {
    try {
      outcomes.push(await rewriteFile(input, project, step));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`cardlens: ${printable(error.message)}\n`);
      outcomes.push("failed");
    }
  }
  console.error(tally(outcomes));
  return outcomes.reduce<number>((worst, outcome) => Math.max(worst, OUTCOMES[outcome].exitCode), EXIT.valid);
}

async function rewriteFile(input: Input, project: Project, step: RewriteStep): Promise<Outcome> {
  if (input.kind === "unreadable") throw new InputError(input.fault);
  const path = input.argument;
  if (NEVER_CARDS.has(basename(path))) return "other";
  const before = isJsonLinesName(path) ? "" : await readCardText(path);
  const contents = isJsonLinesName(path) ? "several" : contentsOf(before);
  if (contents === "several")
    console.error(`${printable(path)}: Left alone, as keeping one card would lose the others.\n`);
  if (contents === "several" || contents === "other") return contents;

  const repair = await step(before, policyFor(project, path));
  if (contents === "unclear" && repair.result.layout === "unknown") return "other";
  const isChanged = repair.text !== before;
  const isDone = exitCodeOf(repair) === EXIT.valid;
  if (isDone && !isChanged) return "sound";
  if (isChanged) replaceFile(path, repair.text);
  console.error(`${printable(path)}\n${describeRewrite(repair, isChanged ? "Written" : "Nothing changed")}\n`);
  return isDone ? "mended" : "unfinished";
}

function tally(outcomes: Outcome[]): string {
  const counts = Object.entries(OUTCOMES).flatMap(([outcome, { words }]) => {
    const { length } = outcomes.filter((each) => each === outcome);
    if (outcome === "mended") return `${plural(length, "card")} ${words}`;
    return length > 0 ? `${length} ${words}` : [];
  });
  return `${plural(outcomes.length, "file")}: ${counts.join(" · ")}`;
}
