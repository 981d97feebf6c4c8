// Ties what each client stumbles on to the finding that names it, in both directions.
import { UNREADABLE_REPLY } from "../clients/own-calls.ts";
import type { ClientPrediction, Reason } from "../clients/prediction.ts";
import { obstacleOf } from "../clients/standing.ts";
import { series } from "../common/words.ts";
import { isAtOrUnder, pointerStep } from "../json/value.ts";
import type { Finding } from "./report.ts";

/** Gives each reason and drop the index of the finding that causes it, where one is listed. */
export function linkedToFindings(prediction: ClientPrediction, findings: Finding[]): ClientPrediction {
  if (findings.length === 0 || prediction.reasons.length + prediction.drops.length === 0) return prediction;
  function linked(reason: Reason): Reason {
    const finding = indexOfFinding(reason, findings);
    return finding < 0 ? reason : { ...reason, finding };
  }
  return { ...prediction, reasons: prediction.reasons.map(linked), drops: prediction.drops.map(linked) };
}

/** The findings are sorted by severity, so of several that fit, the gravest is taken. */
function indexOfFinding({ id, pointer, isHarmless }: Reason, findings: Finding[]): number {
  if (pointer === undefined) return findings.findIndex(({ rule }) => RULES_BY_REASON[id]?.includes(rule));
  // Other findings stand at the same interface, and say nothing of the reply's form.
  if (id.startsWith(UNREADABLE_REPLY))
    return findings.findIndex(({ rule }) => rule === "test-message" || rule === "reply-flaw");
  // A hint is advice, and so never the cause of a failure.
  const mayCause = ({ severity }: Finding): boolean => severity !== "hint" || isHarmless === true;
  const inOrderOfFit: ((finding: Finding) => boolean)[] = [
    (finding) => finding.severity === "error" && (isAtOrUnder(finding.pointer, pointer) || misnames(finding, pointer)),
    (finding) => finding.pointer === pointer && mayCause(finding),
    (finding) =>
      finding.pointer !== "" &&
      finding.severity !== "hint" &&
      (isAtOrUnder(finding.pointer, pointer) || isAtOrUnder(pointer, finding.pointer) || misnames(finding, pointer)),
  ];
  return inOrderOfFit.reduce((index, fits) => (index < 0 ? findings.findIndex(fits) : index), -1);
}

/** For the reasons that have no place in the card. */
const RULES_BY_REASON: Partial<Record<string, string[]>> = {
  "byte-order-mark": ["served-bom"],
  "card-needs-version": ["needs-version-header"],
  "card-not-found": ["older-card-path", "rest-card-path", "card-redirect"],
};

/** A misnamed field is reported at its own key, beside the place where the client looks. */
function misnames({ pointer: key, field }: Finding, pointer: string): boolean {
  return field !== undefined && pointer === key.slice(0, key.lastIndexOf("/")) + pointerStep(field.name);
}

/**
 * Each finding lists the SDKs and the required clients that it costs. Its message names only the required ones, if there
 * are any. The predictions must be linked to the findings.
 */
export function withCosts(findings: Finding[], everyClient: ClientPrediction[], required?: string[]): Finding[] {
  const predictions = everyClient.filter(({ client, sdk }) => !sdk || required?.includes(client));
  const causes = predictions.map((prediction) => obstacleOf(prediction)?.finding);
  return findings.map((finding, index) => {
    if (!causes.includes(index)) return finding;
    const harmed = predictions.filter((_, client) => causes[client] === index);
    const named = harmed.filter(({ client }) => required?.includes(client) ?? true);
    const namesOf = (isUsable: boolean): string =>
      series(named.flatMap(({ name, usable }) => (usable === isUsable ? name : [])));
    const [stopped, signedOut] = [namesOf(false), namesOf(true)];
    const message = [
      finding.message,
      // That rule names the clients that fail on each flaw.
      stopped && finding.rule !== "reply-flaw" && `This stops ${stopped}.`,
      signedOut && `This hides the sign-in from ${signedOut}.`,
    ];
    return { ...finding, message: message.filter(Boolean).join(" "), costs: harmed.map(({ client }) => client) };
  });
}
