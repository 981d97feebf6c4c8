// The package's public interface.
export type { AgentCardV0_3, AgentCardV1_0 } from "../../schemas/generated/card-types.ts";
export { check, type CheckOptions } from "./check.ts";
export { fix, type FixOptions } from "./repair/fix.ts";
export type { Note, RepairResult } from "./repair/repair.ts";
export { upgrade, type UpgradeOptions } from "./repair/upgrade.ts";
export type { CheckResult, Finding, Layout, Severity } from "./result.ts";
export type { SpecVersion } from "./spec.ts";
