// Which clients cannot read the reply to a test message.
import type { Sent } from "../agent/evidence.ts";
import type { Flaw } from "../agent/message/flaws.ts";
import type { ClientModel } from "./client.ts";
import { CLIENTS } from "./index.ts";

const failsOn = (client: ClientModel, { target }: Sent, flaw: Flaw): boolean =>
  client.failsOn[target.version]?.(flaw, target) === true;

/** The first flaw of the reply at which this client raises an error or loses the answer. */
export const flawThatStops = (client: ClientModel, sent: Sent): Flaw | undefined =>
  sent.flaws?.find((flaw) => failsOn(client, sent, flaw));

export const clientsFailingOn = (sent: Sent, flaw: Flaw, among = CLIENTS): ClientModel[] =>
  among.filter((client) => failsOn(client, sent, flaw));

/** When no client can read the reply, the flaw on which most of them fail. */
export function fatalFlawOf(sent: Sent): Flaw | undefined {
  const { target, flaws = [] } = sent;
  const speakers = CLIENTS.filter((client) => client.failsOn[target.version]);
  if (!speakers.every((client) => flawThatStops(client, sent))) return undefined;
  return flaws.toSorted((a, b) => clientsFailingOn(sent, b).length - clientsFailingOn(sent, a).length)[0];
}
