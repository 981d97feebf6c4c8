import { describeNext, isOlderLayout, toneOf, verdictOf } from "../../core/report/verdict.ts";
import { plural, series } from "../../core/common/words.ts";
import { codeOnce, describeServer } from "../../core/report/remedy-code.ts";
import { describeFolded, type Finding, foldRepeats, type Report } from "../../core/report/report.ts";
import { NO_CLIENT } from "../../core/report/required-clients.ts";
import { isPartial, steersCallers } from "../../core/signatures/coverage.ts";
import { caveatsOf, describeAcceptance } from "../../core/signatures/describe.ts";
import { CURRENT } from "../../core/spec/versions.ts";
import type { Inspection } from "../../node/inspect.ts";
import { printable } from "../printable.ts";
import { clientsInBrief, clientsInFull, clientsInOneLine } from "./clients-text.ts";
import { framer, isFramed } from "./code-frame.ts";
import { paint, SEVERITY_STYLES, TONE_STYLES } from "./colours.ts";
import { connectionLines, section } from "./connection-text.ts";
import { baselineText, type Format, type Run, shortSource, summaryText } from "./format.ts";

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

function linesOf(inspection: Inspection, { isSingle, isQuiet, isVerbose = false }: Run): string[] {
  const { result, isFile } = inspection;
  const source = paint("bold", printable(shortSource(result.source)));
  if (result.status !== "checked") {
    return [
      `${source}: ${paint("red", result.status)}. ${printable(result.message)}`,
      ...(isQuiet ? [] : connectionLines(result, isVerbose).map(printable)),
    ];
  }
  const [headline, ...details] = verdictOf(result);
  // A report on a running agent keeps to what decides whether it works.
  const isBrief = result.conclusion !== undefined && !isVerbose;
  const findings = result.findings.filter(({ severity }) => !isBrief || severity !== "hint");
  // In a run over many cards, the code would bury the findings.
  const codeOf = isSingle ? codeOnce() : () => [];
  const listed = findingLines(findings, inspection, isBrief, codeOf);
  const clientsCode = result.clients.flatMap(({ reasons }) => reasons.flatMap(codeOf)).map(paintedDiff);
  const isFull = isSingle && !isQuiet;
  const extras = [
    ...(isQuiet ? [] : [...connectionLines(result, isVerbose), ...signatureLines(result)]),
    ...(isFull ? (isBrief ? clientsInBrief : clientsInFull)(result) : []),
  ];
  const closing = [
    ...(isFull ? nextSteps(result, isFile) : []),
    ...section(
      result.unmet?.[0]?.rule === NO_CLIENT.id ? "Failed" : "Failed --require",
      (result.unmet ?? []).map(({ message }) => message),
    ),
  ];
  return [
    `${source}: ${[paint(TONE_STYLES[toneOf(result)], headline), ...details].join(" · ")}`,
    ...describeNext(result).map((line) => `  ${printable(line)}`),
    ...(isQuiet ? [] : describeServer(result).map((line) => `  ${line}`)),
    ...(isSingle || isQuiet ? [] : clientsInOneLine(result).map((line) => `  ${line}`)),
    ...listed,
    ...(isQuiet ? [] : unlistedLines(result)),
    ...extras.map(printable),
    ...(isFull ? section("Code for those clients", clientsCode) : []),
    ...closing.map(printable),
  ];
}

function paintedDiff(line: string): string {
  return paint(line.startsWith("+") ? "green" : line.startsWith("-") ? "red" : "dim", printable(line));
}

function findingLines(
  findings: Finding[],
  { text, mask, entry }: Inspection,
  isBrief: boolean,
  codeOf: (finding: Finding) => string[],
): string[] {
  const frameOf = !isBrief && findings.some(isFramed) ? framer(text, mask!, entry) : undefined;
  return foldRepeats(findings).map((group) => {
    const [finding] = group;
    const { line, column, severity, rule } = finding;
    const heading = `  ${paint("dim", `${line}:${column}`)} ${paint(SEVERITY_STYLES[severity], severity)} ${printable(describeFolded(group))} ${paint("dim", `(${rule})`)}`;
    const code = codeOf(finding).map((line) => `      ${paintedDiff(line)}`);
    const frame = frameOf && isFramed(finding) ? frameOf(finding) : [];
    return [heading, ...frame, ...(code.length > 0 ? ["", ...code, ""] : [])].join("\n");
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
    return `${(gaps ? "in part" : state).padEnd(9)}  In the ${form} form, with ${origin}${gaps}. ${describeAcceptance([signature])}`;
  });
  return section("Signatures", [...lines, ...caveatsOf(signatures.filter(({ form }) => form))]);
}

function nextSteps({ findings, layout, fetched, conclusion, servedBy }: Report, isFile: boolean): string[] {
  // A framework writes its card anew at each start, so mending the file would change nothing.
  const isEditable = isFile && !servedBy;
  const fixable = findings.filter((finding) => finding.fixable).length;
  return section("Next", [
    ...(isEditable && fixable > 0 ? [`cardlens fix repairs ${plural(fixable, "finding")}.`] : []),
    ...(isEditable && isOlderLayout(layout)
      ? [
          `Once the server speaks ${CURRENT}, cardlens upgrade --protocol ${CURRENT} rewrites the card in that layout.`,
          "If it then speaks both versions, cardlens convert --to both keeps its older clients too.",
        ]
      : []),
    ...(fetched && !conclusion && layout !== "unknown"
      ? ["Add --live to test whether the agent does what its card says."]
      : []),
  ]);
}
