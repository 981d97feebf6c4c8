// The package's public interface.
export type { AgentCardV0_3, AgentCardV1_0 } from "../../schemas/generated/card-types.ts";
export { check, type CheckOptions } from "./analyze.ts";
export type { Layout } from "./card/layout.ts";
export type { ClientPrediction } from "./clients/prediction.ts";
export type { Severity } from "./common/severity.ts";
export type { CardChange, ChangeKind, Comparison, Impact } from "./compare/change.ts";
export { diff } from "./compare/diff.ts";
export { NotACardError } from "./compare/side.ts";
export type { CardInput } from "./json/card-input.ts";
export { convert, type ConvertOptions } from "./repair/convert/convert.ts";
export type { Note, RepairResult } from "./repair/notes.ts";
export { fix, type FixOptions } from "./repair/repair.ts";
export { upgrade, type UpgradeOptions } from "./repair/upgrade.ts";
export type { Finding, Judgement, Report, UnmetRequirement } from "./report/report.ts";
export type { Config } from "./settings/config.ts";
export { settingsFor } from "./settings/overrides.ts";
export type { SignatureResult, VerifierResult } from "./signatures/result.ts";
export type { ConvertTarget, SpecVersion } from "./spec/versions.ts";
