import { formatJson } from "../../core/json/edits.ts";
import { exceedsCardSize, parseText } from "../../core/json/parse.ts";

/** Most servers send one long line, in which no marker can be made out. */
export function unminified(text: string): string {
  if (text.trim().includes("\n") || parseText(text).state !== "parsed") return text;
  const formatted = formatJson(text);
  return exceedsCardSize(formatted) ? text : formatted;
}
