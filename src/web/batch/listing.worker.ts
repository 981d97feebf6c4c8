import { formatJson } from "../../core/json/edits.ts";
import { parseText } from "../../core/json/parse.ts";
import { cardTextOf, entriesIn, isJsonLinesName } from "../../core/listing/entries.ts";
import { serve } from "../workers/serve.ts";
import type { Opened } from "../workspace/document.ts";

/** Each card of a listing as a document of its own. Empty unless the text holds several, or is named as JSON Lines. */
function cardsIn(text: string, name: string): Opened[] {
  const entries = entriesIn(text, isJsonLinesName(name));
  if (entries.length < 2 && !isJsonLinesName(name)) return [];
  return entries.map((entry) => {
    const card = cardTextOf(entry);
    return {
      text: parseText(card).state === "parsed" ? formatJson(card) : card,
      source: { kind: "file", name: name + entry.fragment },
    };
  });
}

const api = { cardsIn };
export type ListingApi = typeof api;
serve(api);
