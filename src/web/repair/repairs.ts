import { plural, series } from "../../core/common/words.ts";
import type { RepairKind } from "../../core/repair/guide/guide.ts";
import type { Finding } from "../../core/report/report.ts";
import { CURRENT, LEGACY } from "../../core/spec/versions.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { WorkerClient } from "../workers/WorkerClient.ts";
import { type Action, notify } from "../workspace/state.ts";
import type { RepairApi } from "./repair.worker.ts";

/** What the repair dialog does, and how it is titled. */
export interface RepairMode {
  kind: RepairKind;
  title: string;
  /** How the notice begins. */
  done: string;
  /** Whether to ask which A2A version the server speaks. */
  asksProtocol?: true;
}

export const REPAIR_MODES = {
  fix: { kind: "fix", title: "Fix all", done: "Repaired the card" },
  start: { kind: "fix", title: "Start a card", done: "Started a card" },
  upgrade: {
    kind: "upgrade",
    title: `Upgrade to ${CURRENT}`,
    done: `Upgraded the card to the ${CURRENT} layout`,
    asksProtocol: true,
  },
  hybrid: { kind: "hybrid", title: "Convert", done: `Converted the card for ${CURRENT} and ${LEGACY} clients` },
  legacy: { kind: "legacy", title: "Convert", done: `Converted the card to the ${LEGACY} layout` },
} satisfies Record<string, RepairMode>;

/** What the dialog of a conversion lets the user choose between. */
export const TARGETS: { label: string; mode: RepairMode }[] = [
  { label: "Both versions", mode: REPAIR_MODES.hybrid },
  { label: `${CURRENT} only`, mode: REPAIR_MODES.upgrade },
  { label: `${LEGACY} only`, mode: REPAIR_MODES.legacy },
];

export const repairer = new WorkerClient<RepairApi>(
  () => new Worker(new URL("./repair.worker.ts", import.meta.url), { type: "module" }),
);

export interface FixRequest {
  analysis: Analysis;
  /** One finding, or a finding and its repeats. */
  findings: [Finding, ...Finding[]];
}

export const fixTitleOf = ([{ fix }, ...repeats]: FixRequest["findings"]): string =>
  repeats.length > 0 ? `${fix!.title}, and ${repeats.length} more like it` : fix!.title;

export async function fixOne({ analysis: { text, evidence, settings }, findings }: FixRequest): Promise<Action> {
  const fixed = await repairer.run((api) => api.fixOne(text, findings, evidence, settings));
  if (!fixed) return notify("warning", "That fix no longer applies.");
  const { sideEffects, ...repair } = fixed;
  return {
    type: "fix",
    before: text,
    says: `Fixed line ${findings[0].line}: ${fixTitleOf(findings)}.`,
    details: sideEffects,
    hasSideEffects: sideEffects.length > 0,
    ...repair,
  };
}

export async function format(before: string): Promise<Action> {
  const text = await repairer.run((api) => api.format(before));
  if (text !== undefined) return { type: "format", before, text };
  return notify("warning", "The text can be formatted once it is JSON. Problems says what is in the way.");
}

/** Such as "2 safe fixes and 1 question". Empty when every count is 0. */
export function describeCounts({ safe = 0, suggestions = 0, questions = 0, answers = 0 }): string {
  const counts = [
    safe > 0 && plural(safe, "safe fix", "safe fixes"),
    suggestions > 0 && plural(suggestions, "suggestion"),
    questions > 0 && plural(questions, "question"),
    answers > 0 && plural(answers, "answer"),
  ].filter((count) => count !== false);
  return counts.length > 0 ? series(counts) : "";
}
