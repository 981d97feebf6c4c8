import { verdictOf } from "../../core/result.ts";
import { visible } from "../../core/words.ts";
import type { Outcome } from "../outcome.ts";
import { connectionLines } from "./connection-text.ts";
import type { Format } from "./format.ts";

export function textFormat(): Format {
  return { opening: "", entry: (outcome) => `${linesOf(outcome).map(visible).join("\n")}\n`, closing: () => "" };
}

function linesOf({ result }: Outcome): string[] {
  if (result.status !== "checked")
    return [`${result.source}: ${result.status}. ${result.message}`, ...connectionLines(result)];
  return [
    `${result.source}: ${verdictOf(result).join(" · ")}`,
    ...result.findings.map(
      ({ line, column, severity, message, rule }) => `  ${line}:${column} ${severity} ${message} (${rule})`,
    ),
    ...connectionLines(result),
  ];
}
