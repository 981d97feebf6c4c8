import type { ClientPrediction } from "../report.ts";
import { CURRENT, LEGACY, type SpecVersion } from "../spec/versions.ts";
import { CLIENTS } from "./index.ts";

/** Whether any client that is written for each version can use the card. */
export function readableBy(predictions: ClientPrediction[]): Record<SpecVersion, boolean> {
  const usable = new Set(predictions.filter((each) => each.usable).map(({ client }) => client));
  const isServed = (version: SpecVersion): boolean =>
    CLIENTS.some(({ id, reads }) => reads === version && usable.has(id));
  return { [CURRENT]: isServed(CURRENT), [LEGACY]: isServed(LEGACY) };
}
