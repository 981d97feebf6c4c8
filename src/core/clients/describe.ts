// Predictions in words. The page loads this at start, so it knows the clients only through a report.
import { series } from "../common/words.ts";
import type { ClientPrediction, Reason } from "./prediction.ts";
import { type Standing, standingOf } from "./standing.ts";

/** From best to worst. */
export const STANDING_WORDS: Record<Standing, string> = { yes: "yes", losses: "with losses", no: "no" };
const STANDINGS = Object.keys(STANDING_WORDS) as Standing[];

/** Shown when no reason or drop of the client says this already. */
export const UNVERSIONED_CARD = "Judged by the card that the server gives without `A2A-Version`.";

export type ClientGroup = [ClientPrediction, ...ClientPrediction[]];

/** Why a client does not stand better. */
export const causesOf = ({ usable, reasons, drops }: ClientPrediction): Reason[] =>
  usable ? drops.filter(({ isHarmless }) => !isHarmless) : reasons;

/** The facts behind `explainStanding`. */
export const causeIdsOf = (prediction: ClientPrediction): unknown => [
  prediction.card,
  causesOf(prediction).map(({ id }) => id),
];

/** The same, and for a client that can use the card, where it calls and which sign-in it sees. */
export function detailsOf(prediction: ClientPrediction): unknown {
  const { usable, interface: picked, signIn } = prediction;
  return [causeIdsOf(prediction), prediction.proof, usable && [picked!.url, picked!.binding, signIn!.requirements]];
}

/** Groups the clients that have the same standing and the same facts, best standing first. */
export function groupClients(
  clients: ClientPrediction[],
  factsOf: (prediction: ClientPrediction) => unknown = causeIdsOf,
): ClientGroup[] {
  const groups = new Map<string, ClientGroup>();
  for (const prediction of clients) {
    const key = JSON.stringify([standingOf(prediction), factsOf(prediction)]);
    groups.set(key, [...(groups.get(key) ?? []), prediction]);
  }
  const rank = ([first]: ClientGroup): number => STANDINGS.indexOf(standingOf(first));
  return [...groups.values()].sort((a, b) => rank(a) - rank(b));
}

type Predictions = { clients: ClientPrediction[]; frameworkClients: ClientPrediction[] };

export const everyClientIn = ({ clients, frameworkClients }: Predictions): ClientPrediction[] => [
  ...clients,
  ...frameworkClients,
];

/** The frameworks whose callers fail where those of the bare SDK succeed. */
export const failingFrameworksIn = ({ clients, frameworkClients }: Predictions): ClientPrediction[] =>
  frameworkClients.filter(({ usable, sdk }) => !usable && clients.some((each) => each.client === sdk && each.usable));

/** All that a report says of the frameworks by default. */
export function describeFailingFrameworks(predictions: Predictions): string | undefined {
  const failing = failingFrameworksIn(predictions);
  if (failing.length === 0) return undefined;
  const names = series(failing.map(({ name }) => name));
  return failing.length === 1
    ? `${names} fails although its SDK works. ${failing[0]!.reasons[0]!.message}`
    : `${names} fail although their SDKs work.`;
}

export const namesOf = (clients: ClientPrediction[]): string => clients.map(({ name }) => name).join(", ");

/** For a group that has one `proof`, as in "JS 1.x, Go (shown)". */
export const namesWithProof = (group: ClientGroup): string =>
  namesOf(group) + (group[0].proof ? ` (${group[0].proof})` : "");

/** As in "yes: JS 1.x, Go · no: JS 0.3". */
export function describeStandings(clients: ClientPrediction[]): string {
  const parts: string[] = [];
  for (const standing of STANDINGS) {
    const group = clients.filter((prediction) => standingOf(prediction) === standing);
    if (group.length > 0) parts.push(`${STANDING_WORDS[standing]}: ${namesOf(group)}`);
  }
  return parts.join(" · ");
}

/** What the callers of a client that can use the card should know. */
export const adviceFor = ({ usable, address, howToConnect, olderRelease }: ClientPrediction): string[] =>
  usable
    ? [address && `Connect with the address ${address}`, howToConnect, olderRelease].flatMap((note) => note ?? [])
    : [];

/** The reason, whose fault it is, and the remedy. */
export function describeReason({ message, sdkFault, remedy }: Reason): string {
  const blame = sdkFault && `The SDK is at fault${sdkFault.issue ? ` (${sdkFault.issue})` : ""}.`;
  return [message, blame, remedy].filter(Boolean).join(" ");
}

export function explainStanding(prediction: ClientPrediction): string[] {
  const causes = causesOf(prediction);
  return prediction.card && causes.length === 0 ? [UNVERSIONED_CARD] : causes.map(describeReason);
}
