// The package's public interface.
export type { AgentCardV0_3, AgentCardV1_0 } from "../../schemas/generated/card-types.ts";
export { check, type CheckOptions } from "./check.ts";
export type { CardChange, ChangeKind, Comparison, Impact } from "./compare/change.ts";
export { NotACardError } from "./compare/compare.ts";
export { diff } from "./compare/diff.ts";
export type { Config } from "./config/config.ts";
export { settingsFor } from "./config/overrides.ts";
export type { ConvertTarget } from "./repair/convert-targets.ts";
export { convert, type ConvertOptions } from "./repair/convert.ts";
export { fix, type FixOptions } from "./repair/fix.ts";
export type { Note, RepairResult } from "./repair/notes.ts";
export { upgrade, type UpgradeOptions } from "./repair/upgrade.ts";
export type {
  ClientPrediction,
  Finding,
  Judgement,
  Layout,
  Report,
  Report as CheckResult,
  Severity,
  SignatureResult,
  UnmetRequirement,
  VerifierResult,
} from "./report.ts";
export type { SpecVersion } from "./spec/versions.ts";
