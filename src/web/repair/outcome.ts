// What the notice says once the dialog's changes are applied.
import { plural } from "../../core/common/words.ts";
import type { Guidance, RepairKind } from "../../core/repair/guide/guide.ts";
import { CURRENT, LEGACY } from "../../core/spec/versions.ts";
import { describeCounts, type RepairMode } from "./repairs.ts";

const DONE: Record<RepairKind, string> = {
  fix: "Repaired the card",
  both: `Converted the card for ${CURRENT} and ${LEGACY} clients`,
  [CURRENT]: `Converted the card to the ${CURRENT} layout`,
  [LEGACY]: `Converted the card to the ${LEGACY} layout`,
};

export function outcomeOf(
  mode: RepairMode,
  kind: RepairKind,
  { applied, suggestions, questions, isComplete, notes, result }: Guidance,
): { says: string; hasSideEffects: boolean } {
  const counts = describeCounts({
    safe: applied.safe,
    suggestions: suggestions.filter(({ isTicked }) => isTicked).length,
    answers: questions.filter(({ isAnswered }) => isAnswered).length,
  });
  const means = counts && ` with ${counts}`;
  if (result.layout === "unknown")
    return { says: `Changed the text${means}, but it is still no card. Problems says why.`, hasSideEffects: true };

  const done = mode === "start" ? "Started a card" : DONE[isComplete ? kind : "fix"];
  const voided = notes.find(({ id }) => id === "signature-voided")?.message;
  const left = result.valid ? undefined : `It still has ${plural(result.counts.error, "error")}.`;
  return { says: [`${done}${means}.`, left, voided].filter(Boolean).join(" "), hasSideEffects: voided !== undefined };
}
