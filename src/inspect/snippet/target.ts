// Which interface a program calls.
import type { Target } from "../../core/agent/evidence.ts";
import { planOf, targetOf } from "../../core/agent/live/targets.ts";
import type { Card } from "../../core/card/card.ts";
import type { ClientPrediction } from "../../core/clients/prediction.ts";
import { reportedPointer } from "../../core/json/place.ts";
import { InputError } from "../address.ts";

const isHttp = (target?: Target): target is Target => target?.binding !== "GRPC" && /^https?:/.test(target?.url ?? "");

export const httpTargetsOf = (card: Card): Target[] => planOf(card).targets.filter(isHttp);

/** An SDK that finds nothing by default, as JS 1.x in a 0.3 card, takes the first once its compatibility is on. */
export function targetFor(card: Card, prediction?: ClientPrediction): Target {
  const [first] = httpTargetsOf(card);
  if (!first)
    throw new InputError("The card has no JSON-RPC or HTTP+JSON interface with an address that can be called.");
  const picked = prediction?.interface;
  const entry =
    picked && card.allInterfaces.find(({ place, url }) => [place, url].map(reportedPointer).includes(picked.pointer));
  const chosen = entry && targetOf(entry);
  return isHttp(chosen) ? { ...chosen, extensions: first.extensions } : first;
}
