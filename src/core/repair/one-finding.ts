import { applyBatch, independentOf } from "../fixes/batch.ts";
import { textsOf } from "../fixes/losses.ts";
import type { Finding } from "../report/report.ts";
import type { Evidence } from "../rules/evidence.ts";
import { readInput } from "../rules/run.ts";
import { vetFixes } from "../rules/vet-fixes.ts";
import type { Settings } from "../settings/settings.ts";
import { correctInterfaces } from "./follow-agent.ts";
import { describeDrops } from "./notes.ts";
import { Repair } from "./repair.ts";

interface Fixed {
  text: string;
  drops?: string;
}

/** Applies the fix of one finding, or those of a finding and its repeats. Pass the evidence and settings that gave them. */
export function fixFinding(
  text: string,
  findings: Finding | Finding[],
  evidence: Evidence = {},
  settings: Settings = {},
): Fixed | undefined {
  const input = readInput(text, evidence, settings);
  const ids = new Set([findings].flat().map(({ id }) => id));
  const offered = input.problems().flatMap(({ id, fix }) => (ids.has(id) && fix?.()) || []);
  const batch = independentOf(vetFixes(input, offered).map((fix) => ({ fix: fix! })));
  const fixes = batch.map(({ fix }) => fix);
  if (fixes.length === 0) return undefined;
  if (fixes[0]!.needsUpgrade) return upgradeToAgent(text, evidence);
  const lostTexts = textsOf(
    text,
    fixes.flatMap(({ lost = [] }) => lost),
  );
  const warning = [
    ...fixes.map((fix) => describeDrops(fix, lostTexts)),
    fixes.some(({ opensAccess }) => opensAccess) && "Callers who were refused now get in.",
    fixes.some(({ reroutes }) => reroutes) && "Some clients now call another address.",
  ];
  return { text: applyBatch(text, batch), drops: input.mask().text(warning.filter(Boolean).join(" ")) || undefined };
}

function upgradeToAgent(before: string, { found, origin, live }: Evidence): Fixed {
  const repair = new Repair(before, { origin: found ?? origin, liveEvidence: live });
  correctInterfaces(repair);
  const { text, notes } = repair.finish();
  const drops = notes.filter(({ kind }) => kind === "dropped").map(({ message }) => message);
  return { text, drops: drops.join(" ") || undefined };
}
