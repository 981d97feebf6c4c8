// One line for each finding, as compilers write them and editors read them.
import type { Inspection } from "../../node/inspect.ts";
import { printable } from "../printable.ts";
import { type FormatMaker, problemsOf, shortSource, summaryText } from "./format.ts";

function linesOf({ result, input }: Inspection): string[] {
  const path = shortSource(input);
  if (result.status !== "checked") return [`${path}:1:1: error: ${result.message} (${result.status})`];
  return problemsOf(result).map(
    ({ line, column, severity, message, rule }) => `${path}:${line}:${column}: ${severity}: ${message} (${rule})`,
  );
}

export const compactFormat: FormatMaker = () => ({
  opening: "",
  entry: (inspection) =>
    linesOf(inspection)
      .map((line) => `${printable(line)}\n`)
      .join(""),
  closing: summaryText,
});
