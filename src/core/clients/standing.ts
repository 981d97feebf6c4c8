import type { Layout } from "../card/layout.ts";
import type { ClientPrediction } from "./prediction.ts";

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
