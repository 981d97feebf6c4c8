import { isObject, type Json, type JsonObject } from "../json/value.ts";
import type { Layout } from "../report.ts";
import { tableNamed } from "../spec/tables.ts";
import { CURRENT, isSpecVersion, LEGACY, parseVersion, type SpecVersion } from "../spec/versions.ts";
import { fold } from "./names.ts";

export type CardLayout = Exclude<Layout, "unknown">;

const TELLING_FIELDS = [
  "skills",
  "supportedInterfaces",
  "preferredTransport",
  "defaultInputModes",
  "defaultOutputModes",
];

/** A top-level field in any spelling. The layout must be known before the card's names can be read properly. */
function looseField(card: JsonObject, name: string): Json | undefined {
  if (Object.hasOwn(card, name)) return card[name];
  const key = Object.keys(card).find((key) => key[0]?.toLowerCase() === name[0] && fold(key) === name.toLowerCase());
  return key === undefined ? undefined : card[key];
}

/** Whether the object has fields that set a card apart from other JSON with a name and a version. */
export function hasCardMarks(value: JsonObject): boolean {
  const has = (name: string): boolean => looseField(value, name) !== undefined;
  if (TELLING_FIELDS.some(has)) return true;
  return has("name") && (has("capabilities") || has("protocolVersion") || (has("url") && has("description")));
}

/** Whether the value is a card, however incomplete. */
export function isCard(value: Json | undefined): value is JsonObject {
  if (!isObject(value)) return false;
  if (hasCardMarks(value)) return true;
  const keys = Object.keys(value);
  return keys.length > 0 && keys.every((key) => tableNamed(LEGACY, "AgentCard").fields.has(key));
}

export function detectLayout(card: JsonObject): CardLayout {
  const hasUrl = looseField(card, "url") != null;
  if (looseField(card, "supportedInterfaces") != null) return hasUrl ? "hybrid" : CURRENT;
  const label = looseField(card, "protocolVersion");
  const version = parseVersion(label);
  if (!hasUrl) return version?.major === 0 || looseField(card, "preferredTransport") != null ? LEGACY : CURRENT;
  if (label == null) return "older";
  // 0.3's own sample card says 0.2.9.
  const isOlder = version?.major === 0 && (version.minor < 2 || (version.minor === 2 && version.patch < 9));
  return isOlder ? "older" : LEGACY;
}

export function versionOfLayout(layout: Layout): SpecVersion {
  if (isSpecVersion(layout)) return layout;
  return layout === "older" ? LEGACY : CURRENT;
}

/** Whether an upgrade is due. A hybrid has both layouts on purpose. */
export const isOlderLayout = (layout: Layout): boolean => layout === LEGACY || layout === "older";
