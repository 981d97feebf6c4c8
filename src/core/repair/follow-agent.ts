// Corrects a card to what its agent was seen to do.
import { parseWebUrl } from "../common/urls.ts";
import { changesOf, type Fix } from "../fixes/fix.ts";
import type { Change } from "../json/changes.ts";
import { endpointRedirect } from "../rules/live/endpoint-redirect.ts";
import { liveCapability } from "../rules/live/live-capability.ts";
import { liveInterface } from "../rules/live/live-interface.ts";
import { liveUnconfirmed } from "../rules/live/live-unconfirmed.ts";
import { liveVersion } from "../rules/live/live-version.ts";
import type { Rule } from "../rules/rule.ts";
import type { RepairResult } from "./notes.ts";
import { Repair, type RepairOptions, type Scope } from "./repair.ts";
import { SERVER_IS_UNCHANGED } from "./upgrade-endpoints.ts";
import { upgradeIn } from "./upgrade.ts";

/** The agent's own answers are the review that these rules' fixes need. */
const confirmedBy = (...rules: Rule[]): Scope => ({ only: ({ rule }) => rules.includes(rule), trusted: rules });

const INTERFACES = confirmedBy(liveInterface, liveUnconfirmed, endpointRedirect);

/** What the agent confirmed, and then every safe fix. A flag is judged once all the interfaces that work have a say. */
export function fixLive(text: string, options: RepairOptions, namedOrigins: string[] = []): RepairResult {
  const strangeOriginOf = (fix: Fix): string | undefined =>
    changesOf(fix)
      .map(newOriginIn)
      .find((origin) => origin && !namedOrigins.includes(origin));
  const repair = new Repair(text, { ...options, strangeOriginOf }, options);
  correctInterfaces(repair);
  repair.settle(confirmedBy(liveVersion, liveCapability));
  repair.settle();
  return repair.finish();
}

export function correctInterfaces(repair: Repair): void {
  repair.settle(INTERFACES);
  if (!repair.problems.some(({ rule, fix }) => rule.needs === "live" && fix?.()?.needsUpgrade)) return;
  upgradeIn(repair);
  repair.settle(INTERFACES);
  // The upgrade gave each interface the card's old version, and asked for it to be checked.
  repair.retract(SERVER_IS_UNCHANGED);
}

/** Where a change moves an address to. Taking up https on the same host is no move. */
function newOriginIn(change: Change): string | undefined {
  const from = parseWebUrl(change.at.text ?? "");
  const to = change.kind === "set" && typeof change.value === "string" ? parseWebUrl(change.value) : undefined;
  const stays = to?.origin === from?.origin || (to?.protocol === "https:" && to.host === from?.host);
  return from && !stays ? to?.origin : undefined;
}
