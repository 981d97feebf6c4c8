import { plural, series } from "../../core/common/words.ts";
import type { Finding } from "../../core/report/report.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { WorkerClient } from "../workers/WorkerClient.ts";
import { type Action, notify } from "../workspace/state.ts";
import type { RepairApi } from "./repair.worker.ts";

/** What the repair dialog can be opened for, with the name of its button. */
export const REPAIR_TITLES = { fix: "Fix all", start: "Start a card", convert: "Convert" };
export type RepairMode = keyof typeof REPAIR_TITLES;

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
  const { drops, warning } = fixed;
  return {
    type: "fix",
    before: text,
    text: fixed.text,
    says: [`Fixed line ${findings[0].line}: ${fixTitleOf(findings)}.`, warning].join(" ").trim(),
    details: drops ? [drops] : [],
    hasSideEffects: Boolean(drops ?? warning),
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
