// Turns each input that holds many cards into one input for each of them.
import { MAX_LISTING_BYTES, MAX_LISTING_SIZE } from "../core/common/limits.ts";
import type { NoText } from "../core/json/parse.ts";
import { decodePermalink, PermalinkError, permalinkFragmentOf } from "../core/share/permalink.ts";
import { type Entry, isJsonLinesName, ListingError, readLine, readListing } from "../core/text/entries.ts";
import { signInSavedPage } from "../core/text/sign-of-more.ts";
import { InputError } from "../inspect/address.ts";
import type { Input, ListingPart } from "./input.ts";
import type { PreparedOptions } from "./options.ts";
import { readLines } from "./read-lines.ts";
import { readText } from "./read.ts";

/** `each` says that any input may be a listing. JSON Lines always are. */
export function isListing({ kind, argument }: Input, each: boolean): boolean {
  return (
    kind !== "unreadable" && (each || isJsonLinesName(kind === "file" ? argument : argument.replace(/[?#].*/, "")))
  );
}

/** Callbacks for the parts of a listing that are not checked. */
export interface Omissions {
  skipped: (count: number) => void;
  /** `sign` is what suggests that a saved listing has other pages. */
  otherPages: (argument: string, sign: string) => void;
}

export async function* cardsOf(
  inputs: Input[],
  each: boolean,
  options: PreparedOptions,
  omissions: Omissions,
): AsyncGenerator<Input> {
  for (const input of inputs) {
    if (!isListing(input, each)) {
      yield input;
      continue;
    }
    try {
      let isEmpty = true;
      for await (const part of partsOf(input, options, omissions)) {
        isEmpty = false;
        yield { ...input, part };
      }
      // In CI an empty export would otherwise pass for ever.
      if (isEmpty) throw new InputError(`${input.argument} holds no cards.`);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof PermalinkError || error instanceof ListingError))
        throw error;
      yield { kind: "unreadable", argument: input.argument, fault: error.message };
    }
  }
}

async function* partsOf(
  { kind, argument }: Input,
  options: PreparedOptions,
  omissions: Omissions,
): AsyncGenerator<ListingPart> {
  if (kind === "address")
    return yield* (await import("./listing-pages.ts")).partsOnPages(argument, options, omissions.skipped);
  if (kind === "file" && isJsonLinesName(argument)) return yield* partsOnLines(argument, omissions);
  const text =
    kind === "permalink"
      ? (await decodePermalink(permalinkFragmentOf(argument)!)).text
      : await readText(argument, MAX_LISTING_BYTES);
  if (typeof text !== "string") return yield partWithout(text);
  const { entries, skipped, envelope } = readListing(text);
  omissions.skipped(skipped);
  const sign = signInSavedPage(envelope);
  if (sign) omissions.otherPages(argument, sign);
  for (const entry of entries) yield { entry };
}

function partWithout(text: NoText): ListingPart {
  if (text.state === "not-utf-8") return { entry: emptyEntry("", 1), fault: text };
  throw new InputError(
    `The listing is larger than the limit of ${MAX_LISTING_SIZE}. Write one card to a line in a .jsonl file, which may be of any size.`,
  );
}

const emptyEntry = (fragment: string, line: number): Entry => ({
  fragment,
  written: "",
  isQuoted: false,
  line,
  column: 1,
});

async function* partsOnLines(path: string, omissions: Omissions): AsyncGenerator<ListingPart> {
  let line = 0;
  for await (const text of readLines(path)) {
    line++;
    if (typeof text !== "string") yield { entry: emptyEntry(`#L${line}`, line), fault: text };
    else {
      const { entries, skipped } = readLine(text, line);
      omissions.skipped(skipped);
      for (const entry of entries) yield { entry };
    }
  }
}
