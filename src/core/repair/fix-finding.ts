import type { Evidence } from "../evidence.ts";
import { findingsOf } from "../findings.ts";
import { applyFix } from "../json/changes.ts";
import { MAX_FINDINGS } from "../limits.ts";
import type { Finding } from "../report.ts";
import type { RuleProblem } from "../rules/rule.ts";
import { readInput, runRules } from "../rules/run.ts";
import { Mask } from "../secrets/mask.ts";
import type { Settings } from "../settings.ts";
import { textsOf } from "./losses.ts";
import { describeDrops } from "./notes.ts";
import { vetFixes } from "./vet.ts";

/** The text with one finding's fix applied. The evidence and settings are those that gave the finding. */
export function fixFinding(
  text: string,
  finding: Finding,
  evidence: Evidence = {},
  settings: Settings = {},
): { text: string; drops?: string } | undefined {
  const input = readInput(text, evidence, settings.spec);
  const candidates: RuleProblem[] = [];
  runRules(input, (problem) => {
    const isAlike = problem.rule.id === finding.rule && problem.severity === finding.severity;
    if (isAlike && candidates.length < MAX_FINDINGS) candidates.push(problem);
  });
  const mask = Mask.of(text, evidence);
  const index = mask
    .all(findingsOf(candidates, input))
    .findIndex(
      ({ line, column, message }) => line === finding.line && column === finding.column && message === finding.message,
    );
  const [fix] = vetFixes(input, [candidates[index]?.fix?.()]);
  if (!fix) return undefined;
  const drops = describeDrops(fix, textsOf(input.card?.json ?? text, fix.lost ?? []));
  const warning = [drops, fix.opensAccess ? "Callers who were refused now get in." : ""].join(" ").trim();
  return { text: applyFix(text, fix), drops: mask.text(warning) || undefined };
}
