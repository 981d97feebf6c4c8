import { formatJson } from "../../core/json/format.ts";
import { parseText } from "../../core/json/parse.ts";
import { exceedsCardSize } from "../../core/common/limits.ts";

/** Most servers send one long line, in which no marker can be made out. */
export function unminified(text: string): string {
  if (text.trim().includes("\n") || parseText(text).state !== "parsed") return text;
  const formatted = formatJson(text);
  return exceedsCardSize(formatted) ? text : formatted;
}
