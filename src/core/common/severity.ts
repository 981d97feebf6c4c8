export type Severity = "error" | "warning" | "hint";

export const SEVERITIES: Severity[] = ["error", "warning", "hint"];
