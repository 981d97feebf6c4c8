import { visible } from "../../core/words.ts";
import type { Format } from "./format.ts";

/** JSON on one line that is also safe to show in a terminal: the escapes that `visible` writes are JSON's own. */
export const printableJson = (value: unknown): string => visible(JSON.stringify(value));

export function jsonFormat(): Format {
  let count = 0;
  return {
    opening: '{"results":[',
    entry: ({ result }) => `${count++ > 0 ? "," : ""}\n${printableJson(result)}`,
    closing: () => "\n]}\n",
  };
}
