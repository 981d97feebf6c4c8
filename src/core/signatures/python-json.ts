import type { Json } from "../json/value.ts";

/** As `json.dumps(value, sort_keys=True, separators=(",", ":"))` writes it. */
export function pythonJson(value: Json, isFloat: (whole: number) => boolean): string {
  if (typeof value === "number")
    return Number.isInteger(value) && !isFloat(value) ? BigInt(value).toString() : pythonFloat(value);
  if (typeof value !== "object" || value === null) {
    return JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  }
  if (Array.isArray(value)) return `[${value.map((item) => pythonJson(item, isFloat)).join()}]`;
  const keys = Object.keys(value).sort(byCodePoint);
  return `{${keys.map((key) => `${pythonJson(key, isFloat)}:${pythonJson(value[key]!, isFloat)}`).join()}}`;
}

function pythonFloat(number: number): string {
  const [digits, exponent] = number.toExponential().split("e");
  if (Number(exponent) < -4 || Number(exponent) >= 16) return `${digits}e${exponent!.replace(/(?<=[+-])\d$/, "0$&")}`;
  return Number.isInteger(number) ? `${number}.0` : String(number);
}

function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}
