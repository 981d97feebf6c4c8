import { printableJson } from "../printable.ts";
import type { FormatMaker } from "./format.ts";

export const jsonFormat: FormatMaker = () => ({
  showsFixes: true,
  opening: '{"results":[',
  separator: ",",
  entry: ({ result }) => `\n${printableJson(result)}`,
  closing: ({ inputs, usableBy, rules, hidden, baseline, skipped, partial }) =>
    `\n],"summary":${printableJson({ inputs, usableBy, rules, skipped, partial: [...partial.keys()], signsOfMore: Object.fromEntries(partial), baseline: baseline && { hidden, ...baseline } })}}\n`,
});
