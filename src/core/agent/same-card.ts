import { parseWithinLimits } from "../json/parse.ts";
import { isObject, isSameJson, type Json } from "../json/value.ts";

/** A server that signs on every request gives new signatures each time. */
export function isSameCard(a: string | undefined, b: string | undefined): boolean {
  const unsigned = (text = ""): Json => {
    const value = parseWithinLimits(text);
    return isObject(value) ? { ...value, signatures: null } : text;
  };
  return a === b || isSameJson(unsigned(a), unsigned(b));
}
