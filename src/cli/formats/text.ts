import { isOlderLayout } from "../../core/card/layout.ts";
import type { UnmetRequirement } from "../../core/clients/require.ts";
import { toneOf, verdictOf } from "../../core/verdict.ts";
import type { Evidence } from "../../core/evidence.ts";
import { Mask } from "../../core/secrets/mask.ts";
import { CURRENT } from "../../core/spec/versions.ts";
import { plural } from "../../core/words.ts";
import type { Report } from "../../core/report.ts";
import type { Inspection } from "../../node/inspect.ts";
import { printable } from "../printable.ts";
import { clientsInFull, clientsInOneLine } from "./clients-text.ts";
import { framer, isFramed } from "./code-frame.ts";
import { paint, SEVERITY_STYLES, TONE_STYLES } from "./colours.ts";
import { connectionLines, section } from "./connection-text.ts";
import { type FormatMaker, shortSource } from "./format.ts";
import { summaryLines } from "./summary-text.ts";

/** One card gets the clients and next steps in full. Many cards get a summary. */
export const textFormat: FormatMaker = ({ isSingle }) => ({
  opening: "",
  entry: (inspection, unmet) => `${linesOf(inspection, unmet, isSingle).join("\n")}\n${isSingle ? "" : "\n"}`,
  closing: (summary) => (isSingle ? "" : `${summaryLines(summary).join("\n")}\n`),
});

function linesOf(
  { result, text, evidence, isFile }: Inspection,
  unmet: UnmetRequirement[],
  isSingle: boolean,
): string[] {
  const source = paint("bold", printable(shortSource(result.source)));
  if (result.status !== "checked") {
    return [
      `${source}: ${paint("red", result.status)}. ${printable(result.message)}`,
      ...connectionLines(result).map(printable),
    ];
  }
  const [validity, ...details] = verdictOf(result);
  const extras = [
    ...connectionLines(result),
    ...signatureLines(result),
    ...(isSingle ? [...clientsInFull(result), ...nextSteps(result, isFile)] : []),
    ...section(
      "Failed --require",
      unmet.map(({ message }) => message),
    ),
  ];
  return [
    `${source}: ${[paint(TONE_STYLES[toneOf(result)], validity), ...details].join(" · ")}`,
    ...(isSingle ? [] : clientsInOneLine(result).map((line) => `  ${line}`)),
    ...findingLines(result, text, evidence),
    ...extras.map(printable),
  ];
}

function findingLines({ findings, counts }: Report, text: string, evidence: Evidence): string[] {
  const frameOf = findings.some(isFramed) ? framer(text, Mask.of(text, evidence)) : undefined;
  const unlisted = counts.error + counts.warning + counts.hint - findings.length;

  const entries = findings.flatMap((finding) => {
    const { line, column, severity, message, rule } = finding;
    const heading = `  ${paint("dim", `${line}:${column}`)} ${paint(SEVERITY_STYLES[severity], severity)} ${printable(message)} ${paint("dim", `(${rule})`)}`;
    return isFramed(finding) ? [heading, ...frameOf!(finding)] : heading;
  });
  return unlisted > 0 ? [...entries, `  ${plural(unlisted, "more finding")} counted and not listed.`] : entries;
}

function signatureLines({ signatures = [] }: Report): string[] {
  const lines = signatures.slice(0, 16).map(({ state, form, key, reason }) => {
    const origin = key === "given" ? "the given key" : `the key at ${key}`;
    return `${state.padEnd(9)}  ${form ? `In the ${form} form, with ${origin}.` : reason}`;
  });
  return section("Signatures", lines);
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
