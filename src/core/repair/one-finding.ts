import { applyFix } from "../fixes/batch.ts";
import { textsOf } from "../fixes/losses.ts";
import { frameworkOf } from "../frameworks/index.ts";
import { Folds } from "../report/folds.ts";
import type { Finding } from "../report/report.ts";
import type { Evidence } from "../rules/evidence.ts";
import { idOfProblem, type RuleProblem } from "../rules/rule.ts";
import { readInput, runRules } from "../rules/run.ts";
import { vetFixes } from "../rules/vet-fixes.ts";
import type { Settings } from "../settings/settings.ts";
import { correctInterfaces } from "./follow-agent.ts";
import { describeDrops } from "./notes.ts";
import { Repair } from "./repair.ts";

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
  const folds = new Folds(frameworkOf(input.card, settings.framework));
  let found: RuleProblem | undefined;
  runRules(input, (problem) => {
    folds.absorbs(problem);
    if (idOfProblem(problem) === finding.id) found = problem;
  });
  const [fix] = vetFixes(input, [found && folds.whole(found).fix?.()]);
  if (!fix) return undefined;
  if (fix.needsUpgrade) return upgradeToAgent(text, evidence);
  const drops = describeDrops(fix, textsOf(text, fix.lost ?? []));
  const warning = [
    drops,
    fix.opensAccess && "Callers who were refused now get in.",
    fix.reroutes && "Some clients now call another address.",
  ]
    .filter(Boolean)
    .join(" ")
    .trim();
  return { text: applyFix(text, fix), drops: input.maskOf().text(warning) || undefined };
}

function upgradeToAgent(before: string, { found, origin, live, secrets }: Evidence): Fixed {
  const repair = new Repair(before, { origin: found ?? origin, evidence: { live, secrets } });
  correctInterfaces(repair);
  const { text, notes } = repair.finish();
  const drops = notes.filter(({ kind }) => kind === "dropped").map(({ message }) => message);
  return { text, drops: drops.join(" ") || undefined };
}
