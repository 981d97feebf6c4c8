import { printableJson } from "../printable.ts";
import type { FormatMaker } from "./format.ts";

export const jsonFormat: FormatMaker = () => ({
  showsFixes: true,
  opening: '{"results":[',
  separator: ",",
  entry: ({ result }) => `\n${printableJson(result)}`,
  closing: ({ inputs, usableBy, rules, hidden, baseline }) =>
    `\n],"summary":${printableJson({ inputs, usableBy, rules, baseline: baseline && { hidden, ...baseline } })}}\n`,
});
