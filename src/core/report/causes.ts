// Ties what a client stumbles on to the finding that names it.
import type { ClientPrediction } from "../clients/prediction.ts";
import { isAtOrUnder, pointerStep } from "../json/value.ts";
import type { Finding } from "./report.ts";

/** Gives each reason and drop the index of the finding that causes it, where one is listed. */
export function linkToFindings({ reasons, drops }: ClientPrediction, findings: Finding[]): void {
  for (const reason of reasons.concat(drops)) {
    const finding = reason.pointer === undefined ? -1 : indexOfCause(reason.pointer, findings);
    if (finding >= 0) reason.finding = finding;
  }
}

function indexOfCause(pointer: string, findings: Finding[]): number {
  const exact = findings.findIndex((finding) => finding.pointer === pointer);
  if (exact >= 0) return exact;
  return findings.findIndex(
    (finding) =>
      finding.pointer !== "" &&
      finding.severity !== "hint" &&
      (isAtOrUnder(finding.pointer, pointer) || isAtOrUnder(pointer, finding.pointer) || misnames(finding, pointer)),
  );
}

/** A misnamed field is reported at its own key, beside the place where the client looks. */
function misnames({ pointer: key, field }: Finding, pointer: string): boolean {
  return field !== undefined && pointer === key.slice(0, key.lastIndexOf("/")) + pointerStep(field.name);
}
