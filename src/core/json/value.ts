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

export function isOfKind(value: Json, kind: JsonKind): boolean {
  // Most values are strings, and V8 answers this test without looking up the type's name.
  return typeof value === "string" ? kind === "string" : kindOf(value) === kind;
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

/** Equal for values that are the same, whatever the order of their keys. */
export function canonicalText(value: Json | undefined): string {
  if (Array.isArray(value)) return `[${value.map(canonicalText).join()}]`;
  if (!isObject(value)) return String(JSON.stringify(value));
  return `{${Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalText(value[key])}`)
    .join()}}`;
}
