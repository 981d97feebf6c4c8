// Turns each input that holds many cards into one input for each of them.
import type { Found } from "../core/evidence.ts";
import type { CardText } from "../core/json/parse.ts";
import { MAX_LISTING_BYTES, MAX_LISTING_SIZE } from "../core/limits.ts";
import { entriesIn, entriesOnLine, type Entry, isJsonLinesName } from "../core/listing/entries.ts";
import { decodePermalink, PermalinkError, permalinkFragmentOf } from "../core/permalink.ts";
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

export async function* cardsOf(inputs: Input[], each: boolean, options: PreparedOptions): AsyncGenerator<Input> {
  for (const input of inputs) {
    if (!isListing(input, each)) {
      yield input;
      continue;
    }
    try {
      let isEmpty = true;
      for await (const part of partsOf(input, options)) {
        isEmpty = false;
        yield { ...input, part };
      }
      // In CI an empty export would otherwise pass for ever.
      if (isEmpty) throw new InputError(`${input.argument} holds no cards.`);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof PermalinkError)) throw error;
      yield { kind: "unreadable", argument: input.argument, fault: error.message };
    }
  }
}

async function* partsOf({ kind, argument }: Input, options: PreparedOptions): AsyncGenerator<ListingPart> {
  if (kind === "permalink") yield* partsIn((await decodePermalink(permalinkFragmentOf(argument)!)).text, argument);
  else if (kind === "address") {
    const discovery = await (await import("./gather.ts")).fetchList(argument, options);
    if (discovery.status !== "found") return yield { miss: discovery };
    const { text, ...found } = discovery;
    yield* partsIn(text ?? { state: "not-utf-8" }, new URL(found.url).pathname, found);
  } else if (isJsonLinesName(argument)) yield* partsOnLines(argument);
  else yield* partsIn(await readText(argument, MAX_LISTING_BYTES), argument);
}

const emptyEntry = (fragment: string, line: number): Entry => ({
  fragment,
  written: "",
  isQuoted: false,
  line,
  column: 1,
});

function partsIn(text: CardText, name: string, found?: Found): ListingPart[] {
  if (typeof text === "string") return entriesIn(text, isJsonLinesName(name)).map((entry) => ({ entry, found }));
  if (text.state === "not-utf-8") return [{ entry: emptyEntry("", 1), fault: text }];
  throw new InputError(
    `The listing is larger than the limit of ${MAX_LISTING_SIZE}. Write one card to a line in a .jsonl file, which may be of any size.`,
  );
}

async function* partsOnLines(path: string): AsyncGenerator<ListingPart> {
  let line = 0;
  for await (const text of readLines(path)) {
    line++;
    if (typeof text !== "string") yield { entry: emptyEntry(`#L${line}`, line), fault: text };
    else for (const entry of entriesOnLine(text, line)) yield { entry };
  }
}
