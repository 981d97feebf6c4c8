// What a thread of the pool runs.
import { type BatchReport, checkBatch, type RunSettings } from "./check-batch.ts";
import type { Input } from "../node/input.ts";

export default function work({ inputs, settings }: { inputs: Input[]; settings: RunSettings }): Promise<BatchReport> {
  return checkBatch(inputs, settings);
}
