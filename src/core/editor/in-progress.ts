import { detectLayout, versionOfLayout } from "../card/layout.ts";
import { exceedsCardSize } from "../common/limits.ts";
import { isObject, type Json } from "../json/value.ts";
import { counterpartOf, CURRENT, type SpecVersion } from "../spec/versions.ts";
import { parseForgivingly } from "../text/salvage.ts";

export interface CardInProgress {
  /** As much of the card as a forgiving parser can make out mid-edit. */
  value: Json;
  /** The spec versions to look fields up in, the likelier first. */
  versions: [SpecVersion, SpecVersion];
}

export function readInProgress(json: string, pinned?: SpecVersion): CardInProgress | undefined {
  const value = exceedsCardSize(json) ? undefined : parseForgivingly(json);
  if (value === undefined) return undefined;
  const version = pinned ?? (isObject(value) ? versionOfLayout(detectLayout(value)) : CURRENT);
  return { value, versions: [version, counterpartOf(version)] };
}
