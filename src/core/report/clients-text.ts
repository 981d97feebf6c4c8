// Who can use a card, as lines for the text and Markdown reports.
import {
  adviceFor,
  causesOf,
  describeFailingFrameworks,
  detailsOf,
  everyClientIn,
  explainStanding,
  groupClients,
  namesOf,
  namesWithProof,
  STANDING_WORDS,
} from "../clients/describe.ts";
import type { ClientPrediction } from "../clients/prediction.ts";
import { standingOf } from "../clients/standing.ts";
import type { Finding, Report } from "./report.ts";

const LONGEST_VALUE = 200;
const INDENT = STANDING_WORDS.losses.length + 2;

/** The clients that a report for people speaks of: those that the user named, or else the SDKs. */
export const clientsOfInterest = (report: Report): ClientPrediction[] =>
  report.required ? everyClientIn(report).filter(({ client }) => report.required!.includes(client)) : report.clients;

export interface ClientSection {
  title: string;
  clients: ClientPrediction[];
  /** What follows the clients' own lines. */
  notes: string[];
}

/** `howToSee` says how to ask for the frameworks in full. */
export function clientSectionsOf(report: Report, isVerbose: boolean, howToSee: string): ClientSection[] {
  const { layout, required, clients, frameworkClients } = report;
  if (layout === "unknown") return [];
  if (required) return [{ title: "Required clients", clients: clientsOfInterest(report), notes: [] }];
  if (!isVerbose) return [{ title: "Clients", clients, notes: frameworksLine(report, howToSee) }];
  return [
    { title: "Clients", clients, notes: [] },
    { title: "Frameworks", clients: frameworkClients, notes: [] },
  ];
}

function frameworksLine(report: Report, howToSee: string): string[] {
  const line = describeFailingFrameworks(report);
  return line ? [`${line} ${howToSee}`] : [];
}

export function clientsInFull(clients: ClientPrediction[]): string[] {
  return groupClients(clients, detailsOf).flatMap((group) => {
    const releases = `As of ${group.map(({ release }) => release).join(", ")}.`;
    return [
      STANDING_WORDS[standingOf(group[0])].padEnd(INDENT) + namesWithProof(group),
      ...[...sentencesOn(group[0]), ...adviceIn(group), releases].map(asDetail),
    ];
  });
}

/** One line for each group. A reason that is an error is not told again. */
export function clientsInBrief(clients: ClientPrediction[], findings: Finding[]): string[] {
  function errorOf({ reasons }: ClientPrediction): Finding | undefined {
    const cause = findings[reasons[0]?.finding ?? -1];
    return cause?.severity === "error" ? cause : undefined;
  }
  function explain(client: ClientPrediction): string[] {
    const error = errorOf(client);
    return error ? [`See the error at ${error.line}:${error.column}.`] : explainStanding(client).slice(0, 1);
  }
  const causeOf = (client: ClientPrediction): unknown => errorOf(client)?.id ?? causesOf(client)[0]?.id ?? client.card;
  return groupClients(clients, (client) => [causeOf(client), client.proof]).flatMap((group) => [
    STANDING_WORDS[standingOf(group[0])].padEnd(INDENT) + [namesWithProof(group), ...explain(group[0])].join(". "),
    ...(group[0].usable ? adviceIn(group) : []).map(asDetail),
  ]);
}

/** The line on the frameworks that fail, in the column of the clients. */
export const asRefusal = (note: string): string => STANDING_WORDS.no.padEnd(INDENT) + note;

const asDetail = (sentence: string): string => " ".repeat(INDENT + 2) + sentence;

/** Each sentence once, after the names of the clients that it is about, unless the group is one client. */
function adviceIn(group: ClientPrediction[]): string[] {
  if (group.length === 1) return adviceFor(group[0]!);
  return [...new Set(group.flatMap(adviceFor))].map(
    (note) => `${namesOf(group.filter((client) => adviceFor(client).includes(note)))}: ${note}`,
  );
}

function sentencesOn(prediction: ClientPrediction): string[] {
  const { usable, interface: picked, signIn } = prediction;
  if (!usable) return explainStanding(prediction);
  const [url, security] = [picked!.url, signIn!.summary].map((value) => value?.slice(0, LONGEST_VALUE));
  return [`Calls ${picked!.binding} at ${url}; sees ${security}.`, ...explainStanding(prediction)];
}
