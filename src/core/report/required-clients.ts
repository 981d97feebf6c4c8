// The clients that a card must serve: those that `--require` names, and always at least one.
import { type Card, cardIn } from "../card/card.ts";
import { describeReason } from "../clients/describe.ts";
import { CLIENTS } from "../clients/index.ts";
import { predictClients } from "../clients/predict.ts";
import type { ClientPrediction, Reason } from "../clients/prediction.ts";
import { meetsRequirement, obstacleOf } from "../clients/standing.ts";
import { isUri } from "../common/urls.ts";
import { set } from "../fixes/fix.ts";
import { applyChanges } from "../json/changes.ts";
import type { Range } from "../json/lines.ts";
import type { PlaceSet } from "../json/place-set.ts";
import { unreachableIn } from "../rules/predictions.ts";
import type { Input } from "../rules/run.ts";
import { ANY_CLIENT, type Finding, type UnmetRequirement } from "./report.ts";

/** These are described as rules are, for the formats that want that. They have no say in whether a card is valid. */
export const REQUIRED_CLIENT = {
  id: "required-client",
  severity: "error",
  summary: "A required client cannot use the card, or loses its sign-in.",
  why: "A card can be valid and still fail in a client that its callers use.",
} as const;

export const NO_CLIENT = {
  id: "no-client",
  severity: "error",
  summary: "No official client can use the card.",
  why: "A card can keep to the spec and yet serve nobody. It passes only if all that is missing is a transport for its gRPC or custom binding, which callers can add.",
} as const;

const START_OF_TEXT: Range = { line: 1, column: 1, endLine: 1, endColumn: 1 };

/** Its name in a baseline, and then that of any worse state, a record of which covers it too. */
export function fingerprintsOfUnmet({ severity, rule, client, losesOnlySignIn }: UnmetRequirement): string[] {
  const lost = `${severity} ${rule} ${client}`;
  return losesOnlySignIn ? [`${lost} sign-in`, lost] : [lost];
}

export function unmetRequirements(
  clients: ClientPrediction[],
  required: readonly string[],
  findings: Finding[],
): UnmetRequirement[] {
  return clients
    .filter((prediction) => required.includes(prediction.client) && !meetsRequirement(prediction))
    .map((prediction) => {
      const { client, name, usable } = prediction;
      const opening = `${name} is required, and ${usable ? "loses the card's sign-in" : "cannot use the card"}.`;
      const requirement = unmet(REQUIRED_CLIENT, client, opening, obstacleOf(prediction)!, findings);
      return usable ? { ...requirement, losesOnlySignIn: true } : requirement;
    });
}

/** Whether no client can use the card, even with a transport for its gRPC or custom binding. */
export const servesNobody = (input: Input, clients: ClientPrediction[]): boolean =>
  !clients.some(({ usable }) => usable) && !lacksOnlyTransport(input.card!, unreachableIn(input));

/** The requirement that every card has: that some client can use it. */
export function noClientRequirement(
  card: Card,
  clients: ClientPrediction[],
  findings: Finding[],
  required?: readonly string[],
): UnmetRequirement {
  // A client of the other layout would only say that it finds no endpoint.
  const { name, reasons } = clients[CLIENTS.findIndex(({ reads }) => reads === card.version)] ?? clients[0]!;
  const opening = "No official client can use the card.";
  const requirement = unmet(NO_CLIENT, ANY_CLIENT, `${opening} Take ${name}:`, reasons[0]!, findings);
  // The clients that the user named give their own reasons.
  return required ? { ...requirement, message: opening } : requirement;
}

const MOST_TRANSPORTS_TRIED = 20;

/** Whether some client could use the card if its gRPC and custom interfaces were JSON-RPC ones. */
function lacksOnlyTransport(card: Card, unreachable: PlaceSet): boolean {
  const changes = card.allInterfaces
    .filter(
      ({ bindingName = "", url }) =>
        (bindingName === "GRPC" || isUri(bindingName)) && url.hasText() && !unreachable.covers(url),
    )
    .slice(0, MOST_TRANSPORTS_TRIED)
    .flatMap(({ binding, url }) => [set(binding, "JSONRPC"), set(url, STAND_IN)]);
  const withTransports = changes.length > 0 ? cardIn(applyChanges(card.json, changes)) : undefined;
  return predictClients(withTransports).some((client) => client.usable && client.interface?.url === STAND_IN);
}

const STAND_IN = "https://transport.example/a2a";

function unmet(
  { id: rule, severity }: typeof REQUIRED_CLIENT | typeof NO_CLIENT,
  client: string,
  opening: string,
  reason: Reason,
  findings: Finding[],
): UnmetRequirement {
  const { line, column, endLine, endColumn } = reason.finding === undefined ? START_OF_TEXT : findings[reason.finding]!;
  const message = `${opening} ${describeReason(reason)}`;
  const pointer = reason.pointer ?? "";
  return {
    id: `${rule}:${client}`,
    client,
    rule,
    severity,
    message,
    pointer,
    line,
    column,
    endLine,
    endColumn,
    fixable: false,
  };
}
