import type { ClientPrediction } from "../report.ts";

export type Standing = "yes" | "losses" | "no";

export function standingOf({ usable, drops }: ClientPrediction): Standing {
  if (!usable) return "no";
  return drops.every(({ isHarmless }) => isHarmless) ? "yes" : "losses";
}

/** What `--require` asks of a client: that it can use the card, and sign in as the card says. */
export const meetsRequirement = ({ usable, drops }: ClientPrediction): boolean =>
  usable && !drops.some(({ losesSecurity }) => losesSecurity);
