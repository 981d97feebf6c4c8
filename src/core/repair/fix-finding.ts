import type { Evidence } from "../evidence.ts";
import { findingsOf } from "../findings.ts";
import { applyFix } from "../json/changes.ts";
import { MAX_FINDINGS } from "../limits.ts";
import type { Finding } from "../report.ts";
import type { RuleProblem } from "../rules/rule.ts";
import { readInput, runRules } from "../rules/run.ts";
import { Mask } from "../secrets/mask.ts";
import type { Settings } from "../settings.ts";
import { correctInterfaces } from "./fix-live.ts";
import { textsOf } from "./losses.ts";
import { describeDrops } from "./notes.ts";
import { Repair } from "./repair.ts";
import { vetFixes } from "./vet.ts";

interface Fixed {
  text: string;
  drops?: string;
}

/** The text with one finding's fix applied. The evidence and settings are those that gave the finding. */
export function fixFinding(
  text: string,
  finding: Finding,
  evidence: Evidence = {},
  settings: Settings = {},
): Fixed | undefined {
  const input = readInput(text, evidence, settings);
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
  if (fix.needsUpgrade) return upgradeToAgent(text, evidence);
  const drops = describeDrops(fix, textsOf(input.card?.json ?? text, fix.lost ?? []));
  const warning = [drops, fix.opensAccess ? "Callers who were refused now get in." : ""].join(" ").trim();
  return { text: applyFix(text, fix), drops: mask.text(warning) || undefined };
}

function upgradeToAgent(before: string, { found, origin, live, secrets }: Evidence): Fixed {
  const repair = new Repair(before, { origin: found ?? origin, evidence: { live, secrets } });
  correctInterfaces(repair);
  const { text, notes } = repair.finish();
  const drops = notes.filter(({ kind }) => kind === "dropped").map(({ message }) => message);
  return { text, drops: drops.join(" ") || undefined };
}
