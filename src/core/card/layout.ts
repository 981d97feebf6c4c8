import type { JsonObject } from "../json/value.ts";
import { CURRENT, isSpecVersion, LEGACY, parseVersion, type SpecVersion } from "../spec/versions.ts";
import { looseField } from "../text/card-marks.ts";
import { isOwnListOfInterfaces } from "./names.ts";

export type CardLayout = Exclude<Layout, "unknown">;

export function detectLayout(card: JsonObject): CardLayout {
  const hasUrl = looseField(card, "url") != null;
  const interfaces = looseField(card, "supportedInterfaces");
  const isVendors =
    hasUrl && !card.supportedInterfaces && isOwnListOfInterfaces("supported_interfaces", interfaces ?? null);
  if (interfaces != null && !isVendors) return hasUrl ? "hybrid" : CURRENT;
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

export type Layout = SpecVersion | "hybrid" | "older" | "unknown";
