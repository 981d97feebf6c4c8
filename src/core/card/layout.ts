import { isObject, type Json, type JsonObject } from "../json/value.ts";
import type { Layout } from "../result.ts";
import { type SpecVersion, tableNamed } from "../spec/tables.ts";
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
  const key = Object.keys(card).find((key) => key.length >= name.length && fold(key) === name.toLowerCase());
  return key === undefined ? undefined : card[key];
}

/** Whether the value is a card, however incomplete, and not some other JSON with a name and a version. */
export function isCard(value: Json | undefined): value is JsonObject {
  if (!isObject(value)) return false;
  const has = (name: string): boolean => looseField(value, name) !== undefined;
  if (TELLING_FIELDS.some(has)) return true;
  if (has("name") && (has("capabilities") || has("protocolVersion") || (has("url") && has("description")))) return true;
  const keys = Object.keys(value);
  return keys.length > 0 && keys.every((key) => tableNamed("0.3", "AgentCard").fields.has(key));
}

export function detectLayout(card: JsonObject): CardLayout {
  if (looseField(card, "url") == null) return "1.0";
  if (looseField(card, "supportedInterfaces") != null) return "hybrid";
  const label = looseField(card, "protocolVersion");
  if (label == null) return "older";
  const version = parseVersion(label);
  // 0.3's own sample card says 0.2.9.
  const isOlder = version?.major === 0 && (version.minor < 2 || (version.minor === 2 && version.patch < 9));
  return isOlder ? "older" : "0.3";
}

export function versionOfLayout(layout: Layout): SpecVersion {
  return layout === "0.3" || layout === "older" ? "0.3" : "1.0";
}

export interface Version {
  major: number;
  minor: number;
  patch: number;
  /** As 1.0 writes a protocol version. */
  majorMinor: string;
}

const CURRENT: Version = { major: 1, minor: 0, patch: 0, majorMinor: "1.0" };

/** Reads "1.0", "0.3.0", "v1", "1.0.0-rc" and the number 1. */
export function parseVersion(value: Json | undefined): Version | undefined {
  if (value === "1.0") return CURRENT;
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const parts = /^v?(\d{1,3})(?:\.(\d{1,3})(?:\.(\d+)(?:[-+][\w.]+)?)?)?$/i.exec(String(value).trim());
  if (!parts) return undefined;
  const [major = 0, minor = 0, patch = 0] = parts.slice(1).map((part) => Number(part ?? 0));
  return { major, minor, patch, majorMinor: `${major}.${minor}` };
}
