import { plural, visible } from "../../core/common/words.ts";
import { formatJson } from "../../core/json/format.ts";
import { parseText } from "../../core/json/parse.ts";
import { cardTextOf, type Entry, isJsonLinesName, ListingError, readListing } from "../../core/text/entries.ts";
import { signInSavedPage } from "../../core/text/sign-of-more.ts";
import { serve } from "../workers/serve.ts";
import type { Opened } from "../workspace/document.ts";

/** Each card of a listing as a document of its own. Empty for a single card, unless there are more pages or it is JSON Lines. */
function cardsIn(text: string, name: string): Opened[] {
  try {
    const { entries, skipped, envelope } = readListing(text, isJsonLinesName(name));
    // A single card in an envelope, with no list around it, is a wrapped card and no page.
    const sign = entries.length > 1 || /\/\d/.test(entries[0]?.fragment ?? "") ? signInSavedPage(envelope) : undefined;
    const omissions = [
      skipped > 0 &&
        `${visible(name)} has ${plural(skipped, "skipped entry", "skipped entries")}, not meant as a card.`,
      sign !== undefined &&
        `${visible(name)} seems to be one page of more, since ${sign}. The other pages are not checked.`,
    ].filter((omission) => omission !== false);
    if (entries.length < 2 && !isJsonLinesName(name) && !sign) return [];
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
