import type { Layout } from "../card/layout.ts";
import type { ClientPrediction, Reason } from "./prediction.ts";

export type Standing = "yes" | "losses" | "no";

export function standingOf({ usable, drops }: ClientPrediction): Standing {
  if (!usable) return "no";
  return drops.every(({ isHarmless }) => isHarmless) ? "yes" : "losses";
}

export interface ClientStanding {
  name: string;
  standing: Standing;
}

/** Empty for a text that is no card, where a list of refusals would say nothing. */
export const standingsOf = ({ layout, clients }: { layout: Layout; clients: ClientPrediction[] }): ClientStanding[] =>
  layout === "unknown"
    ? []
    : clients.map((prediction) => ({ name: prediction.name, standing: standingOf(prediction) }));

/** What `--require` asks of a client: that it can use the card, and sign in as the card says. */
export const meetsRequirement = ({ usable, drops }: ClientPrediction): boolean =>
  usable && !drops.some(({ losesSecurity }) => losesSecurity);

/** Why a client does not meet that requirement. */
export const obstacleOf = ({ reasons, drops }: ClientPrediction): Reason | undefined =>
  reasons[0] ?? drops.find(({ losesSecurity }) => losesSecurity);

/** Whether a change to the card loses this client: the card as a whole, or its sign-in. `diff` and every repair ask here. */
export function lossBetween(before: ClientPrediction, after: ClientPrediction): "card" | "sign-in" | undefined {
  if (before.usable && !after.usable) return "card";
  return meetsRequirement(before) && !meetsRequirement(after) ? "sign-in" : undefined;
}
