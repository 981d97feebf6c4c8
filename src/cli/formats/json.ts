import { printableJson } from "../printable.ts";
import type { FormatMaker } from "./format.ts";

export const jsonFormat: FormatMaker = () => {
  let count = 0;
  return {
    opening: '{"results":[',
    entry: ({ result }) => `${count++ > 0 ? "," : ""}\n${printableJson(result)}`,
    closing: ({ inputs, usableBy, rules }) => `\n],"summary":${printableJson({ inputs, usableBy, rules })}}\n`,
  };
};
