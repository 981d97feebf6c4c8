import { code, quote } from "../common/words.ts";

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export type Step = string | number;
export type JsonKind = "null" | "boolean" | "number" | "string" | "array" | "object";

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function kindOf(value: Json): JsonKind {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : (typeof value as JsonKind);
}

/** The value of a JSON text, or undefined when it is not JSON. */
export function tryParse(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

export function pointerStep(step: Step): string {
  return typeof step === "number" || !/[~/]/.test(step)
    ? `/${step}`
    : `/${step.replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

export function pointerSteps(pointer: string): string[] {
  const steps = pointer.split("/").slice(1);
  return pointer.includes("~") ? steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~")) : steps;
}

export function isAtOrUnder(pointer: string, ancestor: string): boolean {
  return pointer === ancestor || pointer.startsWith(`${ancestor}/`);
}

/** Equal in value, whatever the order of keys. */
export function isSameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const [ours, theirs] = [a as JsonObject, b as JsonObject];
  const keys = Object.keys(a);
  const isSameSize = kindOf(a) === kindOf(b) && keys.length === Object.keys(b).length;
  return isSameSize && keys.every((key) => Object.hasOwn(b, key) && isSameJson(ours[key], theirs[key]));
}

/** Equal for values that differ only in the order of their keys, and with `isUnordered` in that of their lists. */
export function canonicalText(value: Json | undefined, isUnordered = false): string {
  if (typeof value !== "object" || value === null) return String(JSON.stringify(value));
  if (Array.isArray(value)) {
    const items = value.map((item) => canonicalText(item, isUnordered));
    return `[${(isUnordered ? items.sort() : items).join()}]`;
  }
  const members = Object.keys(value).map((key) => `${JSON.stringify(key)}:${canonicalText(value[key], isUnordered)}`);
  return `{${members.sort().join()}}`;
}

export const preview = (value: Json): string => code(JSON.stringify(value));

export function describeValue(value: Json): string {
  if (typeof value === "string") return `the string ${quote(value)}`;
  if (typeof value === "number") return `a number, read as ${value}`;
  if (Array.isArray(value)) return "a list";
  return isObject(value) ? "an object" : String(value);
}
