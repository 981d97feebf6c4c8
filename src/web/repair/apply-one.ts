import { signaturesOf, VOIDS_SIGNATURE } from "../../core/card/signature-header.ts";
import type { Analysis } from "../../core/check.ts";
import type { Fix } from "../../core/repair/fixes.ts";
import { applyFix } from "../../core/json/changes.ts";
import type { Action } from "../workspace/state.ts";

export function applyOne({ text, card }: Analysis, fix: Fix): Action {
  const isSigned = card !== undefined && signaturesOf(card).length > 0;
  const warning = [fix.drops && `${fix.title}. ${fix.drops}`, isSigned && VOIDS_SIGNATURE].filter(Boolean).join(" ");
  return { type: "fix", before: text, text: applyFix(text, fix), warning };
}
