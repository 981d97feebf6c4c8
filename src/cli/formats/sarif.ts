// SARIF 2.1.0, for code scanning.
import { isAbsolute, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { version } from "../../../package.json";
import { REQUIRED_CLIENT } from "../../core/clients/require.ts";
import type { Finding, Severity } from "../../core/report.ts";
import { RULES } from "../../core/rules/index.ts";
import type { Inspection } from "../../node/inspect.ts";
import { printableJson } from "../printable.ts";
import { type FormatMaker, shortSource } from "./format.ts";

const LEVELS: Record<Severity, string> = { error: "error", warning: "warning", hint: "note" };

/** In SARIF `[text](address)` is a link. A space breaks it, where a backslash could itself be escaped. */
const messageOf = (text: string): object => ({ text: text.replaceAll("](", "] (") });

function uriOf({ result: { source, fetched }, isFile }: Inspection): string {
  const encode = (text: string): string => encodeURIComponent(text.toWellFormed());
  // A URL may hold characters that RFC 3986 does not allow, and a mask leaves an ellipsis.
  if (fetched?.url)
    return fetched.url.replace(/(?<=\/\/[^/]*\/.*)[^\w.~:/?@!$&'()*+,;=%-]|…|%(?![\da-f]{2})/gi, encode);
  if (!isFile) return source === "-" ? "stdin" : encode(shortSource(source));
  return isAbsolute(source) ? pathToFileURL(source).href : source.split(sep).map(encode).join("/");
}

function resultOf(
  { rule, severity, message, pointer, line, column, endLine, endColumn }: Finding,
  uri: string,
): object {
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return {
    ruleId: rule,
    level: LEVELS[severity],
    message: messageOf(message),
    locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
    properties: { pointer },
  };
}

const driver = (): object => ({
  name: "Cardlens",
  version,
  rules: [...RULES, REQUIRED_CLIENT].map(({ id, severity, summary, why }) => ({
    id,
    shortDescription: { text: summary },
    fullDescription: { text: why },
    defaultConfiguration: { level: LEVELS[severity] },
  })),
});

export const sarifFormat: FormatMaker = () => ({
  get opening() {
    return `{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"tool":${printableJson({ driver: driver() })},"columnKind":"utf16CodeUnits","results":[`;
  },
  separator: ",",
  entry(inspection, unmet) {
    const uri = uriOf(inspection);
    return [...inspection.result.findings, ...unmet]
      .map((finding) => `\n${printableJson(resultOf(finding, uri))}`)
      .join();
  },
  defer(inspection) {
    const { result } = inspection;
    if (result.status === "checked") return [];
    const locations = [{ physicalLocation: { artifactLocation: { uri: uriOf(inspection) } } }];
    return [printableJson({ level: "error", message: messageOf(result.message), locations })];
  },
  closing: (_summary, notifications) =>
    `\n],"invocations":[{"executionSuccessful":${notifications.length === 0},"toolExecutionNotifications":[${notifications.join()}]}]}]}\n`,
});
