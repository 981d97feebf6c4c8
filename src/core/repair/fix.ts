import type { ReadOptions } from "../card/card.ts";
import type { RepairResult } from "./notes.ts";
import { Repair } from "./repair.ts";

export type FixOptions = ReadOptions;

/** Applies every safe fix, again and again until none is left. The rest of the text stays as it was. */
export function fix(text: string, options: FixOptions = {}): RepairResult {
  const repair = new Repair(text, options);
  repair.settle((problem) => !problem.fix.isSuggested, { staysValid: true });
  return repair.finish();
}
