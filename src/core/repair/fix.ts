import type { RepairResult } from "./notes.ts";
import { Repair, type RepairOptions } from "./repair.ts";

export type FixOptions = RepairOptions;

/** Applies every safe fix, again and again until none is left. The rest of the text stays as it was. */
export function fix(text: string, options: FixOptions = {}): RepairResult {
  const repair = new Repair(text, options, options);
  repair.settle();
  return repair.finish();
}
