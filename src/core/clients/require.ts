// The gate behind `--require`: the clients that a card must serve.
import type { ClientPrediction, Finding, Range, Report, UnmetRequirement } from "../report.ts";
import { describeReason } from "./describe.ts";
import { meetsRequirement } from "./standing.ts";

/** Described as a rule is, for the formats that want one. It has no say in whether a card is valid. */
export const REQUIRED_CLIENT = {
  id: "required-client",
  severity: "error",
  summary: "A required client cannot use the card, or loses its sign-in.",
  why: "A card can be valid and still fail in a client that its callers use.",
} as const;

const START_OF_TEXT: Range = { line: 1, column: 1, endLine: 1, endColumn: 1 };

export const fingerprintOfUnmet = ({ severity, rule, client }: UnmetRequirement): string =>
  `${severity} ${rule} ${client}`;

export function unmetRequirements({ clients, findings }: Report, required: readonly string[]): UnmetRequirement[] {
  return clients
    .filter((prediction) => required.includes(prediction.client) && !meetsRequirement(prediction))
    .map((prediction) => unmetBy(prediction, findings));
}

function unmetBy({ client, name, usable, reasons, drops }: ClientPrediction, findings: Finding[]): UnmetRequirement {
  const reason = usable ? drops.find(({ losesSecurity }) => losesSecurity)! : reasons[0]!;
  const { line, column, endLine, endColumn } = reason.finding === undefined ? START_OF_TEXT : findings[reason.finding]!;
  const failure = usable ? "loses the card's sign-in" : "cannot use the card";
  return {
    client,
    rule: REQUIRED_CLIENT.id,
    severity: REQUIRED_CLIENT.severity,
    message: `${name} is required, and ${failure}. ${describeReason(reason)}`,
    pointer: reason.pointer ?? "",
    line,
    column,
    endLine,
    endColumn,
    fixable: false,
  };
}
