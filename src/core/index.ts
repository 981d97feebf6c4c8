// The package's public interface.
export type { AgentCardV0_3, AgentCardV1_0 } from "../../schemas/generated/card-types.ts";
export type { CheckOptions } from "./check.ts";
export type { ClientPrediction } from "./clients/predict.ts";
export { fix, type FixOptions } from "./repair/fix.ts";
export type { Note, RepairResult } from "./repair/repair.ts";
export { upgrade, type UpgradeOptions } from "./repair/upgrade.ts";
export { check, type CheckResult } from "./report.ts";
export type { Finding, Judgement, Layout, Severity, SignatureResult } from "./result.ts";
export type { SpecVersion } from "./spec/tables.ts";
