// What a thread of the pool runs.
import { workerData } from "node:worker_threads";
import type { Input } from "../node/input.ts";
import { type BatchReport, checkBatch, type RunSettings } from "./check-batch.ts";

// Tinypool puts its own data first.
const [, settings] = workerData as [unknown, RunSettings];

export default function work(inputs: Input[]): Promise<BatchReport> {
  return checkBatch(inputs, settings);
}
