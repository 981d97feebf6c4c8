import { describeNext, isOlderLayout, toneOf, verdictOf } from "../../core/report/verdict.ts";
import { describeStandings } from "../../core/clients/describe.ts";
import { plural, series } from "../../core/common/words.ts";
import {
  asRefusal,
  type ClientSection,
  clientSectionsOf,
  clientsInBrief,
  clientsInFull,
} from "../../core/report/clients-text.ts";
import { codeOnce, describeServer } from "../../core/report/remedy-code.ts";
import {
  describeFolded,
  type Finding,
  foldRepeats,
  isNoClient,
  type Report,
  type UnmetRequirement,
} from "../../core/report/report.ts";
import { isPartial, steersCallers } from "../../core/signatures/coverage.ts";
import { caveatsOf, describeAcceptance } from "../../core/signatures/describe.ts";
import { withNamedVerifiers } from "../../core/signatures/named-verifiers.ts";
import type { SignatureResult } from "../../core/signatures/result.ts";
import { CURRENT } from "../../core/spec/versions.ts";
import type { Inspection } from "../../node/inspect.ts";
import { printable } from "../printable.ts";
import { framer, isFramed } from "./code-frame.ts";
import { paint, SEVERITY_STYLES, TONE_STYLES } from "./colours.ts";
import { connectionLines, section } from "./connection-text.ts";
import { baselineText, type Format, type Run, shortSource, summaryText } from "./format.ts";

const HOW_TO_SEE = "Add --verbose for details.";

/** One card gets the clients and next steps in full. Many cards get a summary. */
export function textFormat(run: Run): Format {
  const isInFull = run.isSingle && !run.isQuiet;
  return {
    isForPeople: true,
    showsFixes: isInFull,
    opening: "",
    entry: (inspection) => `${linesOf(inspection, run).join("\n")}\n${run.isSingle ? "" : "\n"}`,
    closing: run.isSingle ? baselineText : summaryText,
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
  const sections = isQuiet ? [] : clientSectionsOf(result, isVerbose, HOW_TO_SEE);
  const hasSections = !isQuiet && (isSingle || isVerbose);
  const clientsCode = sections.flatMap(({ clients }) => clients.flatMap(({ reasons }) => reasons.flatMap(codeOf)));
  const failed = (result.unmet ?? []).filter((each) => !isTold(each, findings, hasSections));
  const extras = [
    ...(isQuiet ? [] : [...connectionLines(result, isVerbose), ...signatureLines(result)]),
    ...(hasSections ? sections.flatMap((each) => clientLines(each, result, isBrief)) : []),
  ];
  const closing = [
    ...(isSingle && !isQuiet ? nextSteps(result, isFile) : []),
    ...section(
      failed.every(isNoClient) ? "Failed" : "Failed --require",
      failed.map(({ message }) => message),
    ),
  ];
  return [
    `${source}: ${[paint(TONE_STYLES[toneOf(result)], headline), ...details].join(" · ")}`,
    ...describeNext(result).map((line) => `  ${printable(line)}`),
    ...(isQuiet ? [] : describeServer(result).map((line) => `  ${line}`)),
    ...(hasSections
      ? []
      : sections.flatMap((each) => clientsInOneLine(each, result)).map((line) => `  ${printable(line)}`)),
    ...listed,
    ...(isQuiet ? [] : unlistedLines(result)),
    ...extras.map(printable),
    ...section("Code for those clients", clientsCode.map(paintedDiff)),
    ...closing.map(printable),
  ];
}

/** Whether the section on the clients, or a listed finding, says already why this required client fails. */
function isTold(requirement: UnmetRequirement, findings: Finding[], hasSections: boolean): boolean {
  if (isNoClient(requirement)) return false;
  return hasSections || findings.some(({ costs }) => costs?.includes(requirement.client));
}

function clientLines({ title, clients, notes }: ClientSection, report: Report, isBrief: boolean): string[] {
  if (isBrief) return section(title, [...clientsInBrief(clients, report.findings), ...notes.map(asRefusal)]);
  const basis = `${report.conclusion ? "" : "a prediction, "}at default settings`;
  return section(`${title} (${basis})`, [...clientsInFull(clients), ...notes.map(asRefusal)]);
}

/** A required client that fails is told with its reason, further down. */
function clientsInOneLine({ clients, notes }: ClientSection, { unmet = [] }: Report): string[] {
  const others = clients.filter(({ client }) => !unmet.some((each) => each.client === client));
  return [...(others.length > 0 ? [`Clients · ${describeStandings(others)}`] : []), ...notes];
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

function signatureLines({ signatures: all = [], required }: Report): string[] {
  const signatures = all.map((signature) => withNamedVerifiers(signature, required));
  const lines = signatures.slice(0, 16).map((signature) => {
    const { state, form, key, reason, uncovered = [] } = signature;
    if (!form) return `${state.padEnd(9)}  ${reason}`;
    const origin = key === "given" ? "the given key" : `the key at ${key}`;
    const gaps = isPartial(signature) ? `, but not over ${series(uncovered.filter(steersCallers))}` : "";
    return `${(gaps ? "in part" : state).padEnd(9)}  In the ${form} form, with ${origin}${gaps}. ${acceptanceOf(signature, required)}`;
  });
  return section("Signatures", [...lines, ...caveatsOf(signatures.filter(({ form }) => form))]);
}

function acceptanceOf(signature: SignatureResult, required?: string[]): string {
  const { verifiers = [] } = signature;
  if (!required || verifiers.some(({ accepts }) => accepts)) return describeAcceptance([signature]);
  return verifiers.length > 0 ? "No required client accepts it." : "No required client has a verifier.";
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
