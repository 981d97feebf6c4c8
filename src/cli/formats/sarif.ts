// SARIF 2.1.0, within what GitHub code scanning accepts.
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { version } from "../../../package.json";
import { SEVERITIES, type Severity } from "../../core/common/severity.ts";
import { plural } from "../../core/common/words.ts";
import type { Finding } from "../../core/report/report.ts";
import { fingerprintsOfUnmet, NO_CLIENT, REQUIRED_CLIENT } from "../../core/report/required-clients.ts";
import { baselineLines } from "../../core/report/summary-text.ts";
import { RULES } from "../../core/rules/index.ts";
import type { Inspection } from "../../node/inspect.ts";
import { portablePath } from "../../node/project.ts";
import type { CardKey } from "../card-key.ts";
import { printableJson } from "../printable.ts";
import { type Format, problemsOf, shortSource } from "./format.ts";

/** Code scanning refuses a run with more. */
const MOST_RESULTS = 25_000;

/** A result of some severity, or a notification. */
interface Part {
  kind: Severity | "notification";
  json: string;
}

const LEVELS: Record<Severity, string> = { error: "error", warning: "warning", hint: "note" };

/** In SARIF `{0}` is a placeholder, and `[text](address)` a link. A space breaks that, where a backslash could be escaped. */
const messageOf = (text: string): object => ({ text: text.replace(/[{}]/g, "$&$&").replaceAll("](", "] (") });

const encodePath = (path: string): string =>
  path
    .split("/")
    .map((step) => encodeURIComponent(step.toWellFormed()))
    .join("/");

/** Code scanning refuses a whole upload for one location that is not a file, so an address is written as a path. */
function uriOf({ result: { fetched }, input, isFile }: Inspection): string {
  if (input === "-") return "stdin";
  if (!isFile) {
    const address = shortSource(fetched?.url ?? input).replace(/^\w+:\/\/|\?.*/g, "");
    return encodePath(address.replace(/^\/+/, "").replace(":", "_"));
  }
  const path = portablePath(".", input);
  return isAbsolute(input) && (path.startsWith("../") || isAbsolute(path))
    ? pathToFileURL(input).href
    : encodePath(path);
}

function resultsOf(inspection: Inspection, key: CardKey): Part[] {
  const { result, isFile } = inspection;
  const uri = uriOf(inspection);
  const origin = isFile ? "" : `${shortSource(result.source)}: `;
  const counts = new Map<string, number>();
  return problemsOf(result).map((finding) => {
    const fingerprint = "client" in finding ? fingerprintsOfUnmet(finding)[0]! : finding.fingerprint!;
    counts.set(fingerprint, (counts.get(fingerprint) ?? 0) + 1);
    const sarifResult = {
      ruleId: finding.rule,
      level: LEVELS[finding.severity],
      message: messageOf(origin + finding.message),
      locations: [{ physicalLocation: { artifactLocation: { uri }, region: regionOf(finding) } }],
      // The uploader works out `primaryLocationLineHash`, and warns of any other value.
      partialFingerprints: { "cardlens/v1": `${key} ${fingerprint} ${counts.get(fingerprint)}` },
      properties: { pointer: finding.pointer, source: shortSource(result.source) },
    };
    return { kind: finding.severity, json: printableJson(sarifResult) };
  });
}

function regionOf({ line, column, endLine, endColumn }: Finding): object {
  return { startLine: line, startColumn: column, endLine, endColumn };
}

const driver = (): object => ({
  name: "Cardlens",
  version,
  rules: [...RULES, REQUIRED_CLIENT, NO_CLIENT].map(({ id, severity, summary, why }) => ({
    id,
    shortDescription: messageOf(summary),
    fullDescription: messageOf(why),
    help: messageOf(`${summary} ${why}`),
    defaultConfiguration: { level: LEVELS[severity] },
  })),
});

function notification(level: string, text: string, uri?: string): string {
  const locations = uri === undefined ? undefined : [{ physicalLocation: { artifactLocation: { uri } } }];
  return printableJson({ level, message: messageOf(text), locations });
}

export function sarifFormat(): Format<Part> {
  const kept: Record<Part["kind"], string[]> = { error: [], warning: [], hint: [], notification: [] };
  let count = 0;
  return {
    needsFingerprints: true,
    opening: "",
    entry: () => "",
    defer(inspection, key) {
      const { result } = inspection;
      if (result.status === "checked") return resultsOf(inspection, key);
      // At the level `error`, a notification says that the whole run failed (§3.20.21).
      return [{ kind: "notification", json: notification("warning", result.message, uriOf(inspection)) }];
    },
    keep({ kind, json }) {
      if (kind !== "notification") count++;
      if (kept[kind].length < MOST_RESULTS) kept[kind].push(json);
    },
    closing(summary) {
      const results = SEVERITIES.flatMap((severity) => kept[severity]).slice(0, MOST_RESULTS);
      const omission = `Code scanning takes ${plural(MOST_RESULTS, "result")}, so the worst are here and ${plural(count - results.length, "other")} are left out.`;
      const notifications = [
        ...kept.notification,
        ...(count > results.length ? [notification("warning", omission)] : []),
        ...baselineLines(summary).map((line) => notification("note", line.trim())),
      ];
      const invocation = `{"executionSuccessful":true,"toolExecutionNotifications":[${notifications.join()}]}`;
      const run = `{"tool":${printableJson({ driver: driver() })},"columnKind":"utf16CodeUnits","results":[\n${results.join(",\n")}\n],"invocations":[${invocation}]}`;
      return `{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[${run}]}\n`;
    },
  };
}
