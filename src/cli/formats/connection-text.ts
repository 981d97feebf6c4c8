// What the network showed, as lines of the text report.
import { byAddress, describeLookup } from "../../core/clients/lookups.ts";
import { labelOf } from "../../core/message/answer.ts";
import { verdictOf } from "../../core/verdict.ts";
import type { Report, SentResult } from "../../core/report.ts";
import type { InspectResult } from "../../node/inspect.ts";

export const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? ["", `  ${title}`, ...lines.map((line) => `    ${line}`)] : [];

export function connectionLines(result: InspectResult): string[] {
  const { trail = [], lookups = [] } = result.fetched ?? {};
  const discovery = section("Discovery", [
    ...trail.map(({ url, status, ms }) => `${status ?? "---"} ${url} (${ms} ms)`),
    ...byAddress(lookups).map((lookup) => `The ${describeLookup(lookup)}`),
    ...(result.status === "checked" && result.unversionedCard
      ? [`Without A2A-Version, another card: ${verdictOf(result.unversionedCard).join(" · ")}`]
      : []),
  ]);
  if (result.status !== "checked") return discovery;
  const { sent, extendedCard, questions = [] } = result;
  return [
    ...discovery,
    ...section("Live check", [
      ...liveLines(result),
      ...(extendedCard ? [`Extended card: ${verdictOf(extendedCard).join(" · ")}`] : []),
    ]),
    ...section("Test message", sent ? sentLines(sent) : []),
    ...section(
      "Six questions",
      questions.map(
        ({ question, answer, note }) => `${answer.padEnd(10)}  ${question}${note && answer !== "no" ? ` ${note}` : ""}`,
      ),
    ),
  ];
}

function liveLines({ live = [] }: Report): string[] {
  return live.flatMap((cell) => {
    const { check, outcome, reason, request, curl, reply } = cell;
    if (check !== "reachable" && !request) return [];
    const heading =
      check === "reachable" ? [`Interface ${cell.interface}: ${cell.binding ?? "no binding"} ${cell.url ?? ""}`] : [];
    const transcript =
      outcome === "contradicted"
        ? [`$ ${curl ?? request!.replace("\n", " ")}`, `| ${reply!.replace(/\s+/g, " ").slice(0, 200)}`]
        : [];
    return [
      ...heading,
      `  ${outcome.padEnd(12)}  ${check.padEnd(17)}  ${reason}`,
      ...transcript.map((line) => `    ${line}`),
    ];
  });
}

const quoted = (text: string): string[] => (text === "" ? [] : text.split(/\r?\n/).map((line) => `| ${line}`));

/** The raw reply is shown only where it is itself at fault, or nothing could be read from it. */
function sentLines({ outcome, reason, reply = "", state, text, artifacts = [], lastPoll }: SentResult): string[] {
  const showsReply = outcome === "contradicted" || text === undefined;
  return [
    reason,
    ...(state ? [`Task: ${state}`] : []),
    ...quoted(text ?? ""),
    ...artifacts.flatMap(({ id, name, parts }) => [
      `Artifact: ${name ?? id}`,
      ...parts.flatMap((part) => quoted(labelOf(part))),
    ]),
    ...(showsReply ? ["Reply:", ...quoted(lastPoll?.reply ?? reply)] : []),
  ];
}
