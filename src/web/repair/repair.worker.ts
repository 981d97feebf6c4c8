import { cardIn } from "../../core/card/card.ts";
import { formatJson } from "../../core/json/format.ts";
import { parseText } from "../../core/json/parse.ts";
import { type Guidance, guide, type GuideOptions, type RepairKind } from "../../core/repair/guide/guide.ts";
import type { Choices } from "../../core/repair/guide/review.ts";
import { fixFinding } from "../../core/repair/one-finding.ts";
import type { Finding } from "../../core/report/report.ts";
import type { Evidence } from "../../core/rules/evidence.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { signaturesOf, VOIDS_SIGNATURE } from "../../core/signatures/header.ts";
import { PAGE_WORDING } from "../analysis/page-wording.ts";
import { serve } from "../workers/serve.ts";
import { diffLines } from "./diff-lines.ts";

const format = (text: string): string | undefined =>
  parseText(text).state === "parsed" ? formatJson(text) : undefined;

function fixOne(
  before: string,
  findings: Finding[],
  evidence: Evidence,
  settings: Settings,
): { text: string; sideEffects: string[] } | undefined {
  const fixed = fixFinding(before, findings, evidence, settings);
  if (!fixed) return undefined;
  const card = cardIn(before, settings);
  const sideEffects = [fixed.drops || [], card && signaturesOf(card).length > 0 ? VOIDS_SIGNATURE : []].flat();
  return { text: fixed.text, sideEffects };
}

function countRepairs(text: string, options: GuideOptions): Record<"safe" | "suggestions" | "questions", number> {
  const { applied, suggestions, questions } = guide("fix", text, {}, options);
  return { safe: applied.safe, suggestions: suggestions.length, questions: questions.length };
}

const guideInPage = (kind: RepairKind, text: string, choices: Choices, options: GuideOptions): Guidance =>
  guide(kind, text, choices, { ...options, wording: PAGE_WORDING });

const api = { guide: guideInPage, countRepairs, fixOne, format, diffLines };
export type RepairApi = typeof api;
serve(api);
