import { plural, visible } from "../../core/common/words.ts";
import { formatJson } from "../../core/json/format.ts";
import { parseText } from "../../core/json/parse.ts";
import { cardTextOf, type Entry, isJsonLinesName, ListingError, readListing } from "../../core/text/entries.ts";
import { nextPageOf } from "../../core/text/paging.ts";
import { serve } from "../workers/serve.ts";
import type { Opened } from "../workspace/document.ts";

/** Each card of a listing as a document of its own. Empty for a single card, unless there are more pages or it is JSON Lines. */
function cardsIn(text: string, name: string): Opened[] {
  try {
    const { entries, skipped, value } = readListing(text, isJsonLinesName(name));
    const hasMore = entries[0]?.fragment !== "" && nextPageOf(value, entries.length + skipped) !== undefined;
    const omissions = [
      skipped > 0 &&
        `${visible(name)} has ${plural(skipped, "skipped entry", "skipped entries")}, not meant as a card.`,
      hasMore && `${visible(name)} is one page of more, and the other pages are not checked.`,
    ].filter((omission) => omission !== false);
    if (entries.length < 2 && !isJsonLinesName(name) && !hasMore) return [];
    return entries.map((entry) => ({ ...documentOf(entry, name), ...(omissions.length > 0 && { omissions }) }));
  } catch (error) {
    if (!(error instanceof ListingError)) throw error;
    return [{ text: "", source: { kind: "file", name }, fault: error.message }];
  }
}

function documentOf(entry: Entry, name: string): Opened {
  const card = cardTextOf(entry);
  return {
    text: parseText(card).state === "parsed" ? formatJson(card) : card,
    source: { kind: "file", name: name + entry.fragment },
  };
}

const api = { cardsIn };
export type ListingApi = typeof api;
serve(api);
