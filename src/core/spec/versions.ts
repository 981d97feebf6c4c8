import { SPEC_VERSIONS, type SpecVersion, type Traits, VERSIONS } from "../../../schemas/versions.ts";
import type { Json } from "../json/value.ts";

export { SPEC_VERSIONS, type SpecVersion, type Traits };

/** What a card with `supportedInterfaces` is judged as, and what the upgrade writes. */
export const CURRENT = "1.0" satisfies SpecVersion;
/** What a card with a top-level `url` is judged as. */
export const LEGACY = "0.3" satisfies SpecVersion;

export const traitsOf = (version: SpecVersion): Traits => VERSIONS[version];

/** The version with the other layout, whose fields are the likeliest to stray into a card. */
export const counterpartOf = (version: SpecVersion): SpecVersion =>
  traitsOf(version).listsInterfaces ? LEGACY : CURRENT;

export const isSpecVersion = (value: unknown): value is SpecVersion => SPEC_VERSIONS.includes(value as SpecVersion);

export function specUrl(version: SpecVersion): string {
  return `https://a2a-protocol.org/v${version}.0/specification/`;
}

/** For the library's callers who have no type checker. */
export function assertSpecVersion(version: SpecVersion | undefined, option: string): void {
  if (version === undefined || isSpecVersion(version)) return;
  throw new RangeError(`The option "${option}" must be one of ${JSON.stringify(SPEC_VERSIONS)}.`);
}

export interface Version {
  major: number;
  minor: number;
  patch: number;
  /** As 1.0 writes a protocol version. */
  majorMinor: string;
}

const LONGEST_VERSION = 100;

/** Reads "1.0", "0.3.0", "v1", "1.0.0-rc" and the number 1. */
export function parseVersion(value: Json | undefined): Version | undefined {
  if (typeof value === "string" ? value.length > LONGEST_VERSION : typeof value !== "number") return undefined;
  const parts = /^v?(\d{1,3})(?:\.(\d{1,3})(?:\.(\d+)(?:[-+][\w.]+)?)?)?$/i.exec(`${value as string | number}`.trim());
  if (!parts) return undefined;
  const major = Number(parts[1]);
  const minor = Number(parts[2] ?? 0);
  return { major, minor, patch: Number(parts[3] ?? 0), majorMinor: `${major}.${minor}` };
}

export const CONVERT_TARGETS = [LEGACY, "both"] as const;
export type ConvertTarget = (typeof CONVERT_TARGETS)[number];
