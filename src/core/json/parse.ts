import { exceedsCardSize, MAX_NESTING } from "../common/limits.ts";
import { blankBom, blankPreamble, BOM, frontMatterOf } from "./decode.ts";
import { scanSyntax, type ShadowedMember, type SyntaxFault } from "./syntax.ts";
import { type Json, tryParse } from "./value.ts";

/** Why some bytes gave no text. */
export type NoText = { state: "too-large" } | { state: "not-utf-8" };
export type CardText = string | NoText;

export type ParsedText =
  | NoText
  | { state: "broken"; json: string; fault: SyntaxFault }
  | {
      state: "parsed";
      json: string;
      value: Json;
      shadowed: ShadowedMember[];
      hasBom: boolean;
      hasFrontMatter: boolean;
    };

export function parseText(text: string): ParsedText {
  if (exceedsCardSize(text)) return { state: "too-large" };
  const json = blankPreamble(text);
  const value = tryParse(json);
  // Each key in the text ends in `":`. If the value has as many keys as that, none was written twice.
  const needsScan = value === undefined || countKeys(value, 1) !== (json.match(/"\s*:/g)?.length ?? 0);
  const { fault, shadowed } = needsScan ? scanSyntax(json) : { fault: undefined, shadowed: [] };
  return value === undefined || fault
    ? { state: "broken", json, fault: fault ?? { code: "InvalidSymbol", start: 0, end: 0 } }
    : {
        state: "parsed",
        json,
        value,
        shadowed,
        hasBom: text.startsWith(BOM),
        hasFrontMatter: frontMatterOf(text) !== "",
      };
}

/** For JSON from the network: a value that nests too deeply would overflow the stack of whatever walks it. */
export function parseWithinLimits(text: string): Json | undefined {
  const value = tryParse(blankBom(text));
  return value !== undefined && countKeys(value, 1) < Infinity ? value : undefined;
}

/** Infinite for a value that nests too deeply. */
function countKeys(value: Json, depth: number): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MAX_NESTING) return Infinity;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item, depth + 1);
  else for (const key in value) count += 1 + countKeys(value[key]!, depth + 1);
  return count;
}
