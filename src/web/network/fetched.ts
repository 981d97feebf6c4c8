import type { Found } from "../../core/evidence.ts";
import { formatJson } from "../../core/json/edits.ts";
import { exceedsCardSize, parseText } from "../../core/json/parse.ts";
import { withoutSecrets } from "../../core/permalink.ts";
import { type Action, notify, type Workspace } from "../workspace/state.ts";

export function openFetched(found: Found, { doc, earlier }: Workspace): Action {
  const { text } = found;
  const url = withoutSecrets(found.url);
  if (text === undefined)
    return notify("error", `${url} answered with bytes that are not UTF-8, so clients cannot read the card.`);
  const previous = [...earlier, doc].findLast((each) => each.found?.url === found.url)?.found;
  // Most servers send one long line, in which no marker can be made out.
  const isMinified = !text.trim().includes("\n") && parseText(text).state === "parsed";
  const formatted = isMinified ? formatJson(text) : text;
  const shown = exceedsCardSize(formatted) ? text : formatted;
  const says = `Fetched ${url}${shown === text ? "" : " and formatted it."}`;
  return { type: "load", doc: { text: shown, found, previous }, says };
}
