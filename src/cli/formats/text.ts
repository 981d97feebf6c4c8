import { isOlderLayout } from "../../core/card/layout.ts";
import type { Report } from "../../core/report.ts";
import { Mask } from "../../core/secrets/mask.ts";
import { CURRENT } from "../../core/spec/versions.ts";
import { toneOf, verdictOf } from "../../core/verdict.ts";
import { caveatsOf, describeAcceptance, isPartial, steersCallers } from "../../core/signatures/describe.ts";
import { plural, series } from "../../core/words.ts";
import type { Inspection } from "../../node/inspect.ts";
import { printable } from "../printable.ts";
import { clientsInFull, clientsInOneLine } from "./clients-text.ts";
import { baselineText, summaryText } from "./closing.ts";
import { framer, isFramed } from "./code-frame.ts";
import { paint, SEVERITY_STYLES, TONE_STYLES } from "./colours.ts";
import { connectionLines, section } from "./connection-text.ts";
import { type Format, type Run, shortSource } from "./format.ts";

/** One card gets the clients and next steps in full. Many cards get a summary. */
export function textFormat(run: Run): Format {
  const isInFull = run.isSingle && !run.isQuiet;
  return {
    isForPeople: true,
    showsFixes: isInFull,
    opening: "",
    entry: (inspection) => `${linesOf(inspection, run).join("\n")}\n${isInFull ? "" : "\n"}`,
    closing: isInFull ? baselineText : summaryText,
  };
}

function linesOf(inspection: Inspection, { isSingle, isQuiet }: Run): string[] {
  const { result, isFile } = inspection;
  const source = paint("bold", printable(shortSource(result.source)));
  if (result.status !== "checked") {
    return [
      `${source}: ${paint("red", result.status)}. ${printable(result.message)}`,
      ...(isQuiet ? [] : connectionLines(result).map(printable)),
    ];
  }
  const [validity, ...details] = verdictOf(result);
  const extras = [
    ...(isQuiet ? [] : [...connectionLines(result), ...signatureLines(result)]),
    ...(isSingle && !isQuiet ? [...clientsInFull(result), ...nextSteps(result, isFile)] : []),
    ...section(
      "Failed --require",
      (result.unmet ?? []).map(({ message }) => message),
    ),
  ];
  return [
    `${source}: ${[paint(TONE_STYLES[toneOf(result)], validity), ...details].join(" · ")}`,
    ...(isSingle || isQuiet ? [] : clientsInOneLine(result).map((line) => `  ${line}`)),
    ...findingLines(result, inspection),
    ...(isQuiet ? [] : unlistedLines(result)),
    ...extras.map(printable),
  ];
}

function findingLines({ findings }: Report, { text, evidence, entry }: Inspection): string[] {
  const frameOf = findings.some(isFramed) ? framer(text, Mask.of(text, evidence), entry) : undefined;
  return findings.map((finding) => {
    const { line, column, severity, message, rule } = finding;
    const heading = `  ${paint("dim", `${line}:${column}`)} ${paint(SEVERITY_STYLES[severity], severity)} ${printable(message)} ${paint("dim", `(${rule})`)}`;
    return isFramed(finding) ? [heading, ...frameOf!(finding)].join("\n") : heading;
  });
}

function unlistedLines({ findings, counts }: Report): string[] {
  const unlisted = counts.error + counts.warning + counts.hint - findings.length;
  return unlisted > 0 ? [`  ${plural(unlisted, "more finding")} counted and not listed.`] : [];
}

function signatureLines({ signatures = [] }: Report): string[] {
  const lines = signatures.slice(0, 16).map((signature) => {
    const { state, form, key, reason, uncovered = [] } = signature;
    if (!form) return `${state.padEnd(9)}  ${reason}`;
    const origin = key === "given" ? "the given key" : `the key at ${key}`;
    const gaps = isPartial(signature) ? `, but not over ${series(uncovered.filter(steersCallers))}` : "";
    return `${(gaps ? "in part" : state).padEnd(9)}  In the ${form} form, with ${origin}${gaps}. ${describeAcceptance(signature)}`;
  });
  return section("Signatures", [...lines, ...caveatsOf(signatures)]);
}

function nextSteps({ findings, layout, fetched, live }: Report, isFile: boolean): string[] {
  const fixable = findings.filter((finding) => finding.fixable).length;
  return section("Next", [
    ...(isFile && fixable > 0 ? [`cardlens fix repairs ${plural(fixable, "finding")}.`] : []),
    ...(isFile && isOlderLayout(layout)
      ? [
          `cardlens upgrade rewrites the card in the ${CURRENT} layout.`,
          "cardlens convert --to both does so and keeps its older clients.",
        ]
      : []),
    ...(fetched && !live && layout !== "unknown"
      ? ["Add --live to test whether the agent does what its card says."]
      : []),
  ]);
}
