// Workflow commands, which GitHub Actions shows as annotations.
import type { Severity } from "../../core/common/severity.ts";
import type { Inspection } from "../../node/inspect.ts";
import { printable } from "../printable.ts";
import { type FormatMaker, problemsOf, shortSource, summaryText } from "./format.ts";

const COMMANDS: Record<Severity, string> = { error: "error", warning: "warning", hint: "notice" };

export function command(name: string, properties: Record<string, string | number>, message: string): string {
  const escape = (text: string | number, special: RegExp): string =>
    printable(String(text)).replace(special, encodeURIComponent);
  const list = Object.entries(properties).map(([key, value]) => `${key}=${escape(value, /[%:,]/g)}`);
  return `::${name} ${list.join()}::${escape(message, /%/g)}\n`;
}

function annotationsOf({ result, input, isFile }: Inspection): string[] {
  const { source } = result;
  if (result.status !== "checked")
    return [command("error", { title: result.status }, `${shortSource(source)}: ${result.message}`)];
  return problemsOf(result).map(({ rule, severity, message, line, endLine, column, endColumn }) =>
    isFile
      ? command(COMMANDS[severity], { file: input, line, endLine, col: column, endColumn, title: rule }, message)
      : command(COMMANDS[severity], { title: rule }, `${shortSource(source)}:${line}:${column}: ${message}`),
  );
}

export const githubFormat: FormatMaker = () => ({
  opening: "",
  entry: (inspection) => annotationsOf(inspection).join(""),
  closing: summaryText,
});
