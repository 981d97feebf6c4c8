import { upgrade, type UpgradeOptions, VERSIONS_UNSTATED } from "../core/repair/upgrade.ts";
import { InputError } from "../inspect/address.ts";
import type { RewriteStep } from "./rewrite-step.ts";
import type { RewriteFlags } from "./rewrite.ts";

/** A result that loses clients may be printed, but is written only once the user has said what the server speaks. */
export function upgradeStep(flags: RewriteFlags & UpgradeOptions): RewriteStep {
  return ({ text }, options) => {
    const upgraded = upgrade(text, { ...flags, ...options });
    const question = upgraded.notes.find(({ id }) => id === VERSIONS_UNSTATED);
    if (flags.write && question) throw new InputError(`The card is left as it is. ${question.message}`);
    return upgraded;
  };
}
