import { causeIdsOf, explainStanding, groupClients, STANDING_WORDS } from "../../clients/describe.ts";
import type { ClientPrediction } from "../../clients/prediction.ts";
import { standingOf } from "../../clients/standing.ts";
import { plural } from "../../common/words.ts";
import { withoutSecrets } from "../../secrets/address.ts";
import { answerLines, interfaceLine } from "../calls-text.ts";
import { asRefusal, clientSectionsOf, clientsInBrief, clientsInFull } from "../clients-text.ts";
import { codeOnce, describeServer } from "../remedy-code.ts";
import { describeFolded, foldRepeats, isNoClient, type Report } from "../report.ts";
import { describeNext, describeRun, shortPartsOf } from "../verdict.ts";
import { fenced } from "./text.ts";

const MOST_FINDINGS = 50;
/** The report on a running agent has to fit a comment on a pull request. */
const MOST_FINDINGS_IN_BRIEF = 10;
const LONGEST_ANSWER = { lines: 15, characters: 1500 };
const HOW_TO_SEE = "For details, run cardlens check --verbose.";

/** One card's report, which can be sent to its author as it is. `title` is Markdown. */
export function cardSection(report: Report, title: string, isVerbose = false): string {
  const { conclusion, live = [], sent, alsoSent } = report;
  // A report on a running agent keeps to what decides whether it works.
  const isBrief = conclusion !== undefined && !isVerbose;
  const listed = foldRepeats(report.findings.filter(({ severity }) => !isBrief || severity !== "hint")).slice(
    0,
    isBrief ? MOST_FINDINGS_IN_BRIEF : MOST_FINDINGS,
  );
  const sections = clientSectionsOf(report, isVerbose, HOW_TO_SEE);
  const linesOf = (clients: ClientPrediction[]): string[] =>
    isBrief ? clientsInBrief(clients, report.findings) : (isVerbose ? clientsInFull : clientsWithReleases)(clients);
  const reasons = sections.flatMap(({ clients }) => clients.flatMap((client) => client.reasons));
  return [
    `### ${title}: ${shortPartsOf(report).join(" · ")}`,
    fenced(factsOf(report, listed, isBrief)),
    ...block("Live check", live.flatMap(interfaceLine)),
    ...[sent, alsoSent].flatMap((each) => (each ? block(`Answer (${each.sentAs})`, bounded(answerLines(each))) : [])),
    ...sections.flatMap(({ title: name, clients, notes }) =>
      block(conclusion ? name : `${name} (a prediction)`, [
        ...linesOf(clients),
        ...(isBrief ? notes.map(asRefusal) : notes),
      ]),
    ),
    ...[...listed.flat(), ...reasons].map(codeOnce()).flatMap((lines) => block("Code for the remedies", lines, "diff")),
  ].join("\n\n");
}

const block = (title: string, lines: string[], language?: string): string[] =>
  lines.length > 0 ? [`${title}:`, fenced(lines, language)] : [];

function factsOf(report: Report, listed: ReturnType<typeof foldRepeats>, isBrief: boolean): string[] {
  const { name, fetched, counts, conclusion, unmet = [] } = report;
  const unlisted = counts.error + counts.warning + (isBrief ? 0 : counts.hint) - listed.flat().length;
  // The section on the required clients says why each of those fails.
  const untold = unmet.filter(isNoClient);
  return [
    `Agent: ${name ?? "no name"}`,
    ...(fetched?.url ? [`From: ${withoutSecrets(fetched.url)}`] : []),
    ...describeServer(report),
    // It may quote the agent, and so cannot stand in the heading.
    ...(conclusion ? [`Result: ${describeRun(conclusion)}`] : []),
    ...describeNext(report),
    ...[...foldRepeats(untold), ...listed].map((group) => {
      const [{ line, column, severity, rule }] = group;
      return `${line}:${column} ${severity} (${rule}) ${describeFolded(group)}`;
    }),
    ...(unlisted > 0 ? [`And ${plural(unlisted, "more finding")}.`] : []),
  ];
}

function clientsWithReleases(clients: ClientPrediction[]): string[] {
  return groupClients(clients, causeIdsOf).flatMap((group) => [
    `${STANDING_WORDS[standingOf(group[0])]}: ${group.map(({ name, release }) => `${name} (${release})`).join(", ")}`,
    ...explainStanding(group[0]).map((sentence) => `- ${sentence}`),
  ]);
}

function bounded(lines: string[]): string[] {
  const kept: string[] = [];
  let room = LONGEST_ANSWER.characters;
  for (const line of lines) {
    if (kept.length === LONGEST_ANSWER.lines || line.length > room) {
      const start = kept.length < LONGEST_ANSWER.lines && room > 0 ? [`${line.slice(0, room)}…`] : [];
      return [...kept, ...start, "The answer goes on. The text and JSON reports have the rest."];
    }
    kept.push(line);
    room -= line.length;
  }
  return kept;
}
