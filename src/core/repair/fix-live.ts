// Corrects a card to what its agent was seen to do.
import { endpointRedirect } from "../rules/live/endpoint-redirect.ts";
import { liveCapability } from "../rules/live/live-capability.ts";
import { liveInterface } from "../rules/live/live-interface.ts";
import { liveUnconfirmed } from "../rules/live/live-unconfirmed.ts";
import type { Rule } from "../rules/rule.ts";
import { SERVER_IS_UNCHANGED } from "./endpoints.ts";
import type { RepairResult } from "./notes.ts";
import { type Scope, Repair, type RepairOptions } from "./repair.ts";
import { upgradeIn } from "./upgrade.ts";

/** The agent's own answers are the review that these rules' fixes need. */
const confirmedBy = (...rules: Rule[]): Scope => ({ only: ({ rule }) => rules.includes(rule), trusted: rules });

const INTERFACES = confirmedBy(liveInterface, liveUnconfirmed, endpointRedirect);

/** What the agent confirmed, and then every safe fix. A flag is judged once all the interfaces that work have a say. */
export function fixLive(text: string, options: RepairOptions): RepairResult {
  const repair = new Repair(text, options, options);
  correctInterfaces(repair);
  repair.settle(confirmedBy(liveCapability));
  repair.settle();
  return repair.finish();
}

export function correctInterfaces(repair: Repair): void {
  repair.settle(INTERFACES);
  if (!repair.current.problems.some(({ rule, fix }) => rule.needs === "live" && fix?.()?.needsUpgrade)) return;
  upgradeIn(repair);
  repair.settle(INTERFACES);
  // The upgrade gave each interface the card's old version, and asked for it to be checked.
  repair.retract(SERVER_IS_UNCHANGED);
}
