import { CLIENTS } from "../../core/clients/table.ts";
import { verdictOf } from "../../core/result.ts";
import { secret } from "../../core/rules/card/security/secret.ts";
import { secretIn } from "../../core/secrets.ts";
import { Lines } from "../../core/json/lines.ts";
import { plural } from "../../core/words.ts";
import type { CheckedResult, Outcome } from "../outcome.ts";
import { printable } from "../printable.ts";
import { codeFrame } from "./code-frame.ts";
import { paint, SEVERITY_STYLES } from "./colours.ts";
import { connectionLines, section } from "./connection-text.ts";
import { type FormatMaker, shortSource } from "./format.ts";
import { summaryLines } from "./summary-text.ts";

/** One card gets the clients and next steps in full. Many cards get a summary. */
export const textFormat: FormatMaker = ({ isSingle }) => ({
  opening: "",
  entry: (outcome) => `${linesOf(outcome, isSingle).join("\n")}\n${isSingle ? "" : "\n"}`,
  closing: (summary) => (isSingle ? "" : `${summaryLines(summary).join("\n")}\n`),
});

function linesOf({ result, text, isFile }: Outcome, isSingle: boolean): string[] {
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
    ...(isSingle ? [...clientLines(result), ...nextSteps(result, isFile)] : []),
  ];
  return [
    `${source}: ${[paint(result.valid ? "green" : "red", validity), ...details].join(" · ")}`,
    ...findingLines(result, text),
    ...extras.map(printable),
  ];
}

function findingLines({ findings, counts }: CheckedResult, text: string): string[] {
  const lines = findings.some(({ severity }) => severity !== "hint") ? new Lines(text) : undefined;
  // A report often ends up in a public log, so a line that holds a secret is never shown.
  const isSecret = new Map(findings.filter(({ rule }) => rule === secret.id).map(({ line }) => [line, true]));
  const unlisted = counts.error + counts.warning + counts.hint - findings.length;

  const entries = findings.flatMap((finding) => {
    const { line, column, severity, message, rule, pointer } = finding;
    const heading = `  ${paint("dim", `${line}:${column}`)} ${paint(SEVERITY_STYLES[severity], severity)} ${printable(message)} ${paint("dim", `(${rule})`)}`;
    if (severity === "hint" || (pointer === "" && line === 1 && column === 1)) return heading;
    const source = lines!.textOf(line);
    if (!isSecret.has(line)) isSecret.set(line, secretIn(source) !== undefined);
    return isSecret.get(line) ? heading : [heading, ...codeFrame(source, finding)];
  });
  return unlisted > 0 ? [...entries, `  ${plural(unlisted, "more finding")} counted and not listed.`] : entries;
}

function signatureLines({ signatures = [] }: CheckedResult): string[] {
  const lines = signatures.slice(0, 16).map(({ state, form, key, reason }) => {
    const origin = key === "given" ? "the given key" : `the key at ${key}`;
    return `${state.padEnd(9)}  ${form ? `In the ${form} form, with ${origin}.` : reason}`;
  });
  return section("Signatures", lines);
}

function clientLines({ clients, layout }: CheckedResult): string[] {
  const lines = clients.flatMap(({ usable, interface: picked, signIn, reasons, drops }, index) => {
    const said = usable
      ? [
          `Calls ${picked!.binding} at ${picked!.url?.slice(0, 200)}; sees ${signIn!.summary.slice(0, 200)}.`,
          ...drops.map(({ message }) => message),
        ]
      : [reasons[0]!.message];
    return said.map(
      (sentence, row) =>
        `${(row === 0 ? `${CLIENTS[index]!.name.padEnd(10)}  ${usable ? "yes" : "no"}` : "").padEnd(15)}  ${sentence}`,
    );
  });
  return layout === "unknown" ? [] : section("Clients (a prediction, at default settings)", lines);
}

function nextSteps({ findings, layout, fetched, live }: CheckedResult, isFile: boolean): string[] {
  const fixable = findings.filter((finding) => finding.fixable).length;
  return section("Next", [
    ...(isFile && fixable > 0 ? [`cardlens fix repairs ${plural(fixable, "finding")}.`] : []),
    ...(isFile && layout !== "1.0" && layout !== "unknown"
      ? ["cardlens upgrade rewrites the card in the 1.0 layout."]
      : []),
    ...(fetched && !live && layout !== "unknown"
      ? ["Add --live to test whether the agent does what its card says."]
      : []),
  ]);
}
