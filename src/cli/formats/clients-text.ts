// Who can use a card, as lines of the text report.
import {
  describeStandings,
  explainStanding,
  groupClients,
  namesOf,
  STANDING_WORDS,
} from "../../core/clients/describe.ts";
import { standingOf } from "../../core/clients/standing.ts";
import type { ClientPrediction, Report } from "../../core/report.ts";
import { section } from "./connection-text.ts";

const LONGEST_VALUE = 200;
const INDENT = STANDING_WORDS.losses.length + 2;

export function clientsInOneLine({ clients, layout }: Report): string[] {
  return layout === "unknown" ? [] : [`Clients · ${describeStandings(clients)}`];
}

export function clientsInFull({ clients, layout }: Report): string[] {
  if (layout === "unknown") return [];
  const lines = groupClients(clients, sentencesOn).flatMap((group) => [
    STANDING_WORDS[standingOf(group[0])].padEnd(INDENT) + namesOf(group),
    ...sentencesOn(group[0]).map((sentence) => " ".repeat(INDENT + 2) + sentence),
  ]);
  return section("Clients (a prediction, at default settings)", lines);
}

function sentencesOn(prediction: ClientPrediction): string[] {
  const { usable, interface: picked, signIn } = prediction;
  if (!usable) return explainStanding(prediction);
  const [url, security] = [picked!.url, signIn!.summary].map((value) => value?.slice(0, LONGEST_VALUE));
  return [`Calls ${picked!.binding} at ${url}; sees ${security}.`, ...explainStanding(prediction)];
}
