import { getLocation, type Location } from "jsonc-parser";
import { detectLayout, versionOfLayout } from "../card/layout.ts";
import { parseForgivingly } from "../card/salvage.ts";
import { blankBom } from "../json/decode.ts";
import { exceedsCardSize } from "../json/parse.ts";
import { isObject, type Json } from "../json/value.ts";
import { counterpartOf, CURRENT, type SpecVersion } from "../spec/versions.ts";

export interface Cursor {
  location: Location;
  /** As much of the card as a forgiving parser can make out mid-edit. */
  value: Json | undefined;
  /** The versions to ask about this place, the likelier first. */
  versions: [SpecVersion, SpecVersion];
}

export function cursorAt(text: string, offset: number, pinned?: SpecVersion): Cursor | undefined {
  const json = blankBom(text);
  const value = exceedsCardSize(text) ? undefined : parseForgivingly(json);
  if (value === undefined) return undefined;
  const version = pinned ?? (isObject(value) ? versionOfLayout(detectLayout(value)) : CURRENT);
  return { location: getLocation(json, offset), value, versions: [version, counterpartOf(version)] };
}
