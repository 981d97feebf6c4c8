// Reads the card of a command that needs no report on it, and cannot go on without it.
import type { Found } from "../core/agent/evidence.ts";
import { analyze, reportNotFound } from "../core/analyze.ts";
import { type ParsedText, parseText } from "../core/json/parse.ts";
import { withRemedy } from "../core/report/report.ts";
import { isCard } from "../core/text/card-marks.ts";
import { InputError } from "../inspect/address.ts";
import type { Input } from "../node/input.ts";
import { isFileInput, messageOfInputError, readSource, shownInput } from "../node/inspect.ts";
import type { PreparedOptions } from "../node/options.ts";
import { shortSource } from "./formats/format.ts";

export interface CardSource {
  /** The input as it may be shown. For a file this is its path. */
  name: string;
  isFile: boolean;
  text: string;
  found?: Found;
}

const holdsCard = (parsed: ParsedText): boolean => parsed.state === "parsed" && isCard(parsed.value);

/** `consequence` follows the input's name in the error. */
export async function readCardSource(input: Input, options: PreparedOptions, consequence: string): Promise<CardSource> {
  const shown = shortSource(shownInput(input, options));
  function refuse(cause: string): never {
    throw new InputError(`${shown} ${consequence}. ${cause}`);
  }
  const source = await readSource(input, options).catch((error: unknown) =>
    refuse(messageOfInputError(error, options)),
  );
  if ("status" in source) refuse(reportNotFound(source).message);
  const { text, found } = source;
  if (typeof text !== "string" || !holdsCard(parseText(text)))
    refuse(withRemedy(analyze(text, { found }).findings[0]!));
  const isFile = isFileInput(input);
  return { name: isFile ? input.argument : shown, isFile, text, found };
}
