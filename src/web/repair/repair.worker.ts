import { cardIn } from "../../core/card/card.ts";
import { signaturesOf, VOIDS_SIGNATURE } from "../../core/card/signature-header.ts";
import type { Evidence } from "../../core/evidence.ts";
import { formatJson } from "../../core/json/edits.ts";
import { parseText } from "../../core/json/parse.ts";
import { fixFinding } from "../../core/repair/fix-finding.ts";
import { guide, type GuideOptions } from "../../core/repair/guide.ts";
import type { Finding } from "../../core/report.ts";
import type { Settings } from "../../core/settings.ts";
import { serve } from "../workers/serve.ts";
import { diffLines } from "./diff-lines.ts";

const format = (text: string): string | undefined =>
  parseText(text).state === "parsed" ? formatJson(text) : undefined;

function fixOne(
  before: string,
  finding: Finding,
  evidence: Evidence,
  settings: Settings,
): { text: string; warning: string } | undefined {
  const fixed = fixFinding(before, finding, evidence, settings);
  if (!fixed) return undefined;
  const card = cardIn(before, settings);
  const warnings = [fixed.drops, card && signaturesOf(card).length > 0 && VOIDS_SIGNATURE];
  return { text: fixed.text, warning: warnings.filter(Boolean).join(" ") };
}

/** What the dialog opens with, counted. */
function countRepairs(text: string, options: GuideOptions): Record<"safe" | "suggestions" | "questions", number> {
  const { applied, suggestions, questions } = guide("fix", text, {}, options);
  return { safe: applied.safe, suggestions: suggestions.length, questions: questions.length };
}

const api = { guide, countRepairs, fixOne, format, diffLines };
export type RepairApi = typeof api;
serve(api);
