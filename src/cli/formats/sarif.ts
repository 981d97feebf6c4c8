// SARIF 2.1.0, within what GitHub code scanning accepts.
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { version } from "../../../package.json";
import { fingerprintOfUnmet, REQUIRED_CLIENT } from "../../core/clients/require.ts";
import type { Finding, Severity } from "../../core/report.ts";
import { RULES } from "../../core/rules/index.ts";
import { baselineLines } from "../../core/summary-text.ts";
import type { Inspection } from "../../node/inspect.ts";
import { portablePath } from "../../node/project.ts";
import type { CardKey } from "../card-key.ts";
import { printableJson } from "../printable.ts";
import { type Format, problemsOf, shortSource } from "./format.ts";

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

function resultsOf(inspection: Inspection, key: CardKey): object[] {
  const { result, isFile } = inspection;
  const uri = uriOf(inspection);
  const origin = isFile ? "" : `${shortSource(result.source)}: `;
  const counts = new Map<string, number>();
  // Loaded on use: as an import it would slow the start of every check.
  const { createHash } = process.getBuiltinModule("node:crypto");
  return problemsOf(result).map((finding) => {
    const fingerprint = "client" in finding ? fingerprintOfUnmet(finding) : finding.fingerprint!;
    counts.set(fingerprint, (counts.get(fingerprint) ?? 0) + 1);
    const hash = createHash("sha256").update(`${key}\n${fingerprint}`).digest("hex").slice(0, 16);
    return {
      ruleId: finding.rule,
      level: LEVELS[finding.severity],
      message: messageOf(origin + finding.message),
      locations: [{ physicalLocation: { artifactLocation: { uri }, region: regionOf(finding) } }],
      // The only one that code scanning reads.
      partialFingerprints: { primaryLocationLineHash: `${hash}:${counts.get(fingerprint)}` },
      properties: { pointer: finding.pointer, source: shortSource(result.source) },
    };
  });
}

function regionOf({ line, column, endLine, endColumn }: Finding): object {
  return { startLine: line, startColumn: column, endLine, endColumn };
}

const driver = (): object => ({
  name: "Cardlens",
  version,
  rules: [...RULES, REQUIRED_CLIENT].map(({ id, severity, summary, why }) => ({
    id,
    shortDescription: messageOf(summary),
    fullDescription: messageOf(why),
    help: messageOf(`${summary} ${why}`),
    defaultConfiguration: { level: LEVELS[severity] },
  })),
});

export function sarifFormat(): Format<object> {
  const notifications: object[] = [];
  return {
    needsFingerprints: true,
    get opening() {
      return `{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"tool":${printableJson({ driver: driver() })},"columnKind":"utf16CodeUnits","results":[`;
    },
    separator: ",",
    entry: (inspection, key) =>
      resultsOf(inspection, key)
        .map((result) => `\n${printableJson(result)}`)
        .join(),
    defer(inspection) {
      const { result } = inspection;
      if (result.status === "checked") return [];
      const locations = [{ physicalLocation: { artifactLocation: { uri: uriOf(inspection) } } }];
      // At the level `error`, a notification says that the whole run failed (§3.20.21).
      return [{ level: "warning", message: messageOf(result.message), locations }];
    },
    keep: (notification) => notifications.push(notification),
    closing(summary) {
      const baseline = baselineLines(summary).map((line) => ({ level: "note", message: messageOf(line.trim()) }));
      const invocation = { executionSuccessful: true, toolExecutionNotifications: [...notifications, ...baseline] };
      return `\n],"invocations":[${printableJson(invocation)}]}]}\n`;
    },
  };
}
