// Tells what a body is, well enough to keep looking or to withhold it.
import { blankBom } from "../core/json/decode.ts";
import { isObject, tryParse } from "../core/json/value.ts";
import { isCard, otherFormatOf } from "../core/text/card-marks.ts";

const CARD_KEY = /\b(?:skills|capabilities|supported_?interfaces|default_?(?:in|out)put_?modes)\\?["'”]?\s*:/gi;

export const isHtml = (text: string): boolean => /^\s*<[!?a-z]/i.test(text);

/** True for a broken or wrapped card too. */
export function resemblesCard(text: string): boolean {
  if (isHtml(text)) return false;
  const value = tryParse(blankBom(text));
  if (isCard(value)) return true;
  const keys = new Set(text.match(CARD_KEY));
  return keys.size >= 2 || (value === undefined && /^\s*\{/.test(text) && /"(name|protocolVersion)"\s*:/.test(text));
}

/** Whether a text is neither a card nor a known document of another kind, as with "starting" or a health report. */
export function isPlaceholder(text: string): boolean {
  const value = tryParse(text);
  return !resemblesCard(text) && !(isObject(value) && otherFormatOf(value));
}

export function describeBody(text: string | undefined): string {
  if (text === undefined) return "bytes that are not UTF-8";
  if (text.trim() === "") return "an empty body";
  if (isHtml(text)) return "an HTML page";
  const value = tryParse(text);
  if (value === undefined) return "text that is not JSON";
  return (isObject(value) && otherFormatOf(value)) || "JSON of another kind";
}
