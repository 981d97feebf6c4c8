import { printableJson } from "../printable.ts";
import type { FormatMaker } from "./format.ts";

export const jsonFormat: FormatMaker = () => ({
  opening: '{"results":[',
  separator: ",",
  entry: ({ result }, unmet) => `\n${printableJson(unmet.length > 0 ? { ...result, unmet } : result)}`,
  closing: ({ inputs, usableBy, rules }) => `\n],"summary":${printableJson({ inputs, usableBy, rules })}}\n`,
});
