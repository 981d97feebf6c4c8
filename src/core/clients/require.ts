// The gate behind `--require`: the clients that a card must serve.
import type { ClientPrediction, Finding, Range, Report } from "../report.ts";
import { quote } from "../words.ts";
import { describeReason } from "./describe.ts";
import { CLIENTS } from "./index.ts";
import { meetsRequirement } from "./standing.ts";

/** Described as a rule is, for the formats that want one. It has no say in whether a card is valid. */
export const REQUIRED_CLIENT = {
  id: "required-client",
  severity: "error",
  summary: "A required client cannot use the card, or loses its sign-in.",
  why: "A card can be valid and still fail in a client that its callers use.",
} as const;

export interface UnmetRequirement extends Finding {
  client: string;
}

const START_OF_TEXT: Range = { line: 1, column: 1, endLine: 1, endColumn: 1 };

/** What is wrong with a list of client ids, if anything. */
export function faultInClientIds(ids: readonly string[]): string | undefined {
  const known = CLIENTS.map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  return unknown === undefined ? undefined : `There is no client ${quote(unknown)}. The ids are ${known.join(", ")}.`;
}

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
