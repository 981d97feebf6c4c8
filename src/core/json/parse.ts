import { type Json, tryParse } from "./value.ts";
import { MAX_CARD_BYTES, MAX_NESTING } from "../limits.ts";
import { blankBom, BOM } from "./decode.ts";
import { scanSyntax, type ShadowedMember, type SyntaxFault } from "./syntax.ts";

/** Why some bytes gave no text. */
export type NoText = { state: "too-large" } | { state: "not-utf-8" };
export type CardText = string | NoText;

export type ParsedText =
  | NoText
  | { state: "broken"; json: string; fault: SyntaxFault }
  | { state: "parsed"; json: string; value: Json; shadowed: ShadowedMember[]; hasBom: boolean };

export function exceedsCardSize(text: string): boolean {
  // A UTF-16 unit takes one to three bytes, so most texts need no encoding to tell.
  if (text.length * 3 <= MAX_CARD_BYTES) return false;
  return text.length > MAX_CARD_BYTES || new TextEncoder().encode(text).length > MAX_CARD_BYTES;
}

export function parseText(text: string): ParsedText {
  if (exceedsCardSize(text)) return { state: "too-large" };
  const json = blankBom(text);
  const hasBom = text.startsWith(BOM);
  const value = tryParse(json);

  // Each key in the text ends in `":`. If the value has as many keys as that, none was written twice.
  if (value !== undefined && countKeys(value, 1) === countKeyEnds(json)) {
    return { state: "parsed", json, value, shadowed: [], hasBom };
  }
  const { fault, shadowed } = scanSyntax(json);
  if (value !== undefined && !fault) return { state: "parsed", json, value, shadowed, hasBom };
  return { state: "broken", json, fault: fault ?? { code: "InvalidSymbol", start: 0, end: 0 } };
}

/** How often a quote is followed by a colon, with at most white space between them. */
function countKeyEnds(json: string): number {
  let count = 0;
  for (let colon = json.indexOf(":"); colon >= 0; colon = json.indexOf(":", colon + 1)) {
    let before = colon - 1;
    while (json[before]! <= " ") before--;
    if (json[before] === '"') count++;
  }
  return count;
}

/** Infinite for a value that nests too deeply, which sends it to the careful scan. */
function countKeys(value: Json, depth: number): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MAX_NESTING) return Infinity;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item, depth + 1);
  else for (const key in value) count += 1 + countKeys(value[key]!, depth + 1);
  return count;
}

/** For JSON from the network: a value that nests too deeply would overflow the stack of whatever walks it. */
export function parseWithinLimits(text: string): Json | undefined {
  const value = tryParse(blankBom(text));
  return value !== undefined && countKeys(value, 1) < Infinity ? value : undefined;
}
