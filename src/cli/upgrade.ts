import { upgrade, type UpgradeOptions } from "../core/repair/upgrade.ts";
import type { RewriteStep } from "./rewrite-step.ts";
import type { RewriteFlags } from "./rewrite.ts";

export function upgradeStep(flags: RewriteFlags & UpgradeOptions): RewriteStep {
  return ({ text }, options) => upgrade(text, { ...flags, ...options });
}
