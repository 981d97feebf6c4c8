// Who can use a card, as lines of the text report.
import {
  causesOf,
  describeStandings,
  detailsOf,
  explainStanding,
  groupClients,
  namesOf,
  namesWithProof,
  adviceFor,
  STANDING_WORDS,
} from "../../core/clients/describe.ts";
import type { ClientPrediction } from "../../core/clients/prediction.ts";
import { standingOf } from "../../core/clients/standing.ts";
import type { Finding, Report } from "../../core/report/report.ts";
import { section } from "./connection-text.ts";

const LONGEST_VALUE = 200;
const INDENT = STANDING_WORDS.losses.length + 2;

export function clientsInOneLine({ clients, layout }: Report): string[] {
  return layout === "unknown" ? [] : [`Clients · ${describeStandings(clients)}`];
}

export function clientsInFull({ clients, layout, conclusion }: Report): string[] {
  if (layout === "unknown") return [];
  const lines = groupClients(clients, detailsOf).flatMap((group) => {
    const releases = `As of ${group.map(({ release }) => release).join(", ")}.`;
    return [
      STANDING_WORDS[standingOf(group[0])].padEnd(INDENT) + namesWithProof(group),
      ...[...sentencesOn(group[0]), ...adviceIn(group), releases].map((sentence) => " ".repeat(INDENT + 2) + sentence),
    ];
  });
  return section(`Clients (${conclusion ? "" : "a prediction, "}at default settings)`, lines);
}

/** One line for each group. A reason that is a finding is not told again. */
export function clientsInBrief({ clients, findings }: Report): string[] {
  function errorOf({ reasons }: ClientPrediction): Finding | undefined {
    const cause = findings[reasons[0]?.finding ?? -1];
    return cause?.severity === "error" ? cause : undefined;
  }
  function explain(client: ClientPrediction): string[] {
    const error = errorOf(client);
    return error ? [`See the error at ${error.line}:${error.column}.`] : explainStanding(client).slice(0, 1);
  }
  const causeOf = (client: ClientPrediction): unknown => errorOf(client)?.id ?? causesOf(client)[0]?.id ?? client.card;
  const lines = groupClients(clients, (client) => [causeOf(client), client.proof]).flatMap((group) => [
    STANDING_WORDS[standingOf(group[0])].padEnd(INDENT) + [namesWithProof(group), ...explain(group[0])].join(". "),
    ...(group[0].usable ? adviceIn(group) : []).map((sentence) => " ".repeat(INDENT + 2) + sentence),
  ]);
  return section("Clients", lines);
}

/** Each sentence once, after the names of the clients that it is about. */
function adviceIn(group: ClientPrediction[]): string[] {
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
