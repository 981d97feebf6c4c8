import { cardIn } from "../../core/card/card.ts";
import { frameworkOf } from "../../core/frameworks/index.ts";
import { formatJson } from "../../core/json/format.ts";
import { parseText } from "../../core/json/parse.ts";
import { type KnownVersions, knownVersionsOf } from "../../core/repair/convert/server-versions.ts";
import {
  choicesAfterEdit,
  type Guidance,
  guide,
  type GuideOptions,
  type RepairKind,
} from "../../core/repair/guide/guide.ts";
import type { Choices } from "../../core/repair/guide/choices.ts";
import { fixFinding } from "../../core/repair/one-finding.ts";
import { SIGNATURE_VOIDED, voidsSignature } from "../../core/repair/side-effects.ts";
import type { Finding } from "../../core/report/report.ts";
import type { Evidence } from "../../core/rules/evidence.ts";
import { readInput } from "../../core/rules/run.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { CONVERT_WORDING, DIALOG_WORDING } from "../analysis/page-wording.ts";
import { serve } from "../workers/serve.ts";
import { diffLines } from "./diff-lines.ts";

const format = (text: string): string | undefined =>
  parseText(text).state === "parsed" ? formatJson(text) : undefined;

function fixOne(
  before: string,
  findings: Finding[],
  evidence: Evidence,
  settings: Settings,
): { text: string; drops?: string; warning?: string } | undefined {
  const fixed = fixFinding(before, findings, evidence, settings);
  if (!fixed) return undefined;
  const [earlier, later] = [before, fixed.text].map((text) => cardIn(text, settings));
  return {
    ...fixed,
    warning: earlier && later && voidsSignature(earlier, later) ? SIGNATURE_VOIDED.message : undefined,
  };
}

/** What the dialog starts from: the user's earlier choices as they apply now, and what is known about the server. */
function prepare(
  text: string,
  evidence: Evidence,
  { spec, framework }: Settings,
  earlier: { text: string; choices: Choices },
): { choices: Choices; known?: KnownVersions } {
  const { card, run } = readInput(text, evidence, { spec });
  return {
    choices: choicesAfterEdit(earlier.choices, earlier.text, text, { spec, origin: evidence.found }),
    known: card && knownVersionsOf(card, { run, framework: frameworkOf(card, framework) }),
  };
}

function countRepairs(text: string, options: GuideOptions): Record<"safe" | "suggestions" | "questions", number> {
  const { applied, suggestions, questions } = guide("fix", text, {}, options);
  return { safe: applied.safe, suggestions: suggestions.length, questions: questions.length };
}

const guideInPage = (kind: RepairKind, text: string, choices: Choices, options: GuideOptions): Guidance =>
  guide(kind, text, choices, { ...options, wording: kind === "fix" ? DIALOG_WORDING : CONVERT_WORDING });

const api = { prepare, guide: guideInPage, countRepairs, fixOne, format, diffLines };
export type RepairApi = typeof api;
serve(api);
