// What the network showed, as lines of the text report.
import type { LiveResult, SentResult } from "../../core/agent/live/results.ts";
import { byAddress, describeLookup } from "../../core/clients/lookups.ts";
import { lookupsOfNamed } from "../../core/clients/named-clients.ts";
import { answerLines, interfaceLine, nameOfTarget, quoted, titleOfInterface } from "../../core/report/calls-text.ts";
import { verdictOf } from "../../core/report/verdict.ts";
import type { InspectResult } from "../../node/inspect.ts";

export const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? ["", `  ${title}`, ...lines.map((line) => `    ${line}`)] : [];

export function connectionLines(result: InspectResult, isVerbose: boolean): string[] {
  const { trail = [], lookups = [] } = result.fetched ?? {};
  const requests = [
    ...trail.map(({ url, status, ms }) => `${status ?? "---"} ${url} (${ms} ms)`),
    ...byAddress(lookupsOfNamed(lookups, result.required)).map((lookup) => `The ${describeLookup(lookup)}`),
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

function callLines(cell: LiveResult): string[] {
  const { check, outcome, reason, request, curl, reply, tried = [] } = cell;
  if (check !== "reachable" && !request) return [];
  const transcript = request
    ? [`$ ${curl ?? request.replace("\n", " ")}`, `| ${reply!.replace(/\s+/g, " ").slice(0, 200)}`]
    : [];
  return [
    ...(check === "reachable" ? [`Interface ${cell.interface}: ${titleOfInterface(cell)}`] : []),
    `  ${outcome.padEnd(12)}  ${check.padEnd(17)}  ${reason}`,
    ...[...transcript, ...tried.map((target) => `Also tried ${nameOfTarget(target)}`)].map((line) => `    ${line}`),
  ];
}

function sentLines(sent: SentResult, isVerbose: boolean): string[] {
  const { reason, reply = "", lastPoll } = sent;
  return isVerbose ? [reason, ...answerLines(sent), "Reply:", ...quoted(lastPoll?.reply ?? reply)] : answerLines(sent);
}
