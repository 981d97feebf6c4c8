import { verdictOf } from "../../core/result.ts";
import { visible } from "../../core/words.ts";
import type { Outcome } from "../outcome.ts";
import type { Format } from "./format.ts";

export function textFormat(): Format {
  return { opening: "", entry: (outcome) => `${linesOf(outcome).map(visible).join("\n")}\n`, closing: () => "" };
}

function linesOf({ result }: Outcome): string[] {
  if (result.status !== "checked") return [`${result.source}: ${result.status}. ${result.message}`];
  return [
    `${result.source}: ${verdictOf(result).join(" · ")}`,
    ...(result.fetched ? [`  found at ${result.fetched.url}`] : []),
    ...result.findings.map(
      ({ line, column, severity, message, rule }) => `  ${line}:${column} ${severity} ${message} (${rule})`,
    ),
  ];
}
