// What the network showed, as lines of the text report.
import type { LiveResult, SentResult } from "../../core/agent/live/results.ts";
import { labelOf } from "../../core/agent/message/answer.ts";
import { byAddress, describeLookup } from "../../core/clients/lookups.ts";
import { verdictOf } from "../../core/report/verdict.ts";
import type { InspectResult } from "../../node/inspect.ts";

export const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? ["", `  ${title}`, ...lines.map((line) => `    ${line}`)] : [];

export function connectionLines(result: InspectResult, isVerbose: boolean): string[] {
  const { trail = [], lookups = [] } = result.fetched ?? {};
  const requests = [
    ...trail.map(({ url, status, ms }) => `${status ?? "---"} ${url} (${ms} ms)`),
    ...byAddress(lookups).map((lookup) => `The ${describeLookup(lookup)}`),
  ];
  if (result.status !== "checked") return section("Discovery", requests);
  const { live = [], sent, alsoSent, extendedCard, unversionedCard, conclusion, questions = [] } = result;
  return [
    ...section("Discovery", [
      ...(isVerbose || !conclusion ? requests : []),
      ...(unversionedCard ? [`Without A2A-Version, another card: ${verdictOf(unversionedCard).join(" · ")}`] : []),
    ]),
    ...section("Live check", [
      ...live.flatMap(isVerbose ? callLines : interfaceLine),
      ...(extendedCard ? [`Extended card: ${verdictOf(extendedCard).join(" · ")}`] : []),
    ]),
    ...[sent, alsoSent].flatMap((each) =>
      each ? section(`Test message (${each.sentAs})`, sentLines(each, isVerbose)) : [],
    ),
    ...section(
      "Checklist for publishing",
      (isVerbose ? questions : []).map(
        ({ question, answer, note }) => `${answer.padEnd(10)}  ${question}${note && answer !== "no" ? ` ${note}` : ""}`,
      ),
    ),
  ];
}

const nameOf = ({ binding, version, url }: Pick<LiveResult, "binding" | "version" | "url">): string =>
  `${binding} ${version} ${url}`;

const titleOf = (cell: LiveResult): string => (cell.url ? nameOf(cell) : cell.pointer);

const interfaceLine = (cell: LiveResult): string[] =>
  cell.check === "reachable" ? [`${cell.outcome.padEnd(12)}  ${titleOf(cell)}`] : [];

function callLines(cell: LiveResult): string[] {
  const { check, outcome, reason, request, curl, reply, tried = [] } = cell;
  if (check !== "reachable" && !request) return [];
  const transcript = request
    ? [`$ ${curl ?? request.replace("\n", " ")}`, `| ${reply!.replace(/\s+/g, " ").slice(0, 200)}`]
    : [];
  return [
    ...(check === "reachable" ? [`Interface ${cell.interface}: ${titleOf(cell)}`] : []),
    `  ${outcome.padEnd(12)}  ${check.padEnd(17)}  ${reason}`,
    ...[...transcript, ...tried.map((target) => `Also tried ${nameOf(target)}`)].map((line) => `    ${line}`),
  ];
}

const quoted = (text: string): string[] => (text === "" ? [] : text.split(/\r?\n/).map((line) => `| ${line}`));

function sentLines(sent: SentResult, isVerbose: boolean): string[] {
  const { reason, reply = "", state, text, artifacts = [], lastPoll } = sent;
  return [
    ...(isVerbose ? [reason] : []),
    ...(state ? [`Task: ${state}`] : []),
    ...quoted(text ?? ""),
    ...artifacts.flatMap(({ id, name, parts }) => [
      `Artifact: ${name ?? id}`,
      ...parts.flatMap((part) => quoted(labelOf(part))),
    ]),
    ...(isVerbose ? ["Reply:", ...quoted(lastPoll?.reply ?? reply)] : []),
  ];
}
