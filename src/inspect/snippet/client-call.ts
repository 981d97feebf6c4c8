// A first call by a client that reads the card itself: which card it gets, from where, and which options it needs.
import type { Found, Target } from "../../core/agent/evidence.ts";
import { isRefusal } from "../../core/agent/http.ts";
import type { Card } from "../../core/card/card.ts";
import type { ClientModel } from "../../core/clients/client.ts";
import { describeReason } from "../../core/clients/describe.ts";
import { addressToGive } from "../../core/clients/lookups.ts";
import type { ClientPrediction } from "../../core/clients/prediction.ts";
import type { Wording } from "../../core/common/advice.ts";
import type { Refusal } from "../../core/frameworks/client.ts";
import { isSameJson, tryParse } from "../../core/json/value.ts";
import { predictionsFor } from "../../core/rules/predictions.ts";
import { type Input, readInput } from "../../core/rules/run.ts";
import { LEGACY } from "../../core/spec/versions.ts";
import { InputError } from "../address.ts";
import { type FirstCall, firstCallTo, readsEnvironment } from "./first-call.ts";
import { httpTargetsOf, targetFor } from "./target.ts";

export interface ClientCall extends FirstCall {
  /** What leads this client to the card. Without it, the program holds as much of the card as a call needs. */
  address?: string;
  /** The card meets one of the refusals that the program `passes`. */
  isRefused: boolean;
  /** At its default settings, the client would not call the target's binding. */
  namesBinding: boolean;
}

export interface ClientProgram {
  /** The refusals that `write` gets past. */
  passes?: Refusal[];
  write(call: ClientCall): string[];
}

export interface SnippetContext {
  /** The fetch that gave the card. */
  found?: Found;
  wording?: Wording;
}

/** Throws an `InputError` with the client's reason, if no option lets it use the card. */
export function callBy(
  client: ClientModel,
  given: Card,
  passes: Refusal[] = [],
  context: SnippetContext = {},
): ClientCall {
  const { found, wording } = context;
  // After an edit, the address leads to another card than the user means.
  const served = found && isSameJson(tryParse(found.text ?? ""), tryParse(given.json)) ? found : undefined;
  const unversioned = client.sendsVersion ? undefined : served?.delivery?.unversioned;
  const read = (text: string): Input => readInput(text, { origin: given.origin });
  const other = unversioned?.differingText === undefined ? undefined : read(unversioned.differingText);
  const input = other?.card ? other : read(given.json);
  const card = input.card!;
  const predict = (model: ClientModel): ClientPrediction => predictionsFor(input, { wording }, [model])[0]!;

  const choosing = choosingFreely(client);
  const prediction = predict(without(passes, choosing));
  const target = prediction.usable ? targetFor(card, prediction) : restTargetFor(client, card, prediction);
  if (!target) {
    const reason = input.mask().text(describeReason(prediction.reasons[0]!));
    throw new InputError(`${client.name} cannot use this card. ${reason}`);
  }

  const call = firstCallTo(card, target, client.differences?.refuses?.["other-sign-in"] !== undefined);
  const isFetchable =
    served && !(unversioned && isRefusal(unversioned)) && input.mask().text(served.url) === served.url;
  const takesAddress = isFetchable && suitsProgram(new URL(served.url), new URL(target.url), call);
  return {
    ...call,
    address: takesAddress ? addressToGive(client, served.url) : undefined,
    isRefused: prediction.usable && !predict(choosing).usable,
    namesBinding: !predict(without(passes, client)).usable,
  };
}

function without(refusals: Refusal[], client: ClientModel): ClientModel {
  const { differences } = client;
  if (!differences?.refuses) return client;
  const kept = Object.entries(differences.refuses).filter(([refusal]) => !refusals.includes(refusal as Refusal));
  return { ...client, differences: { ...differences, refuses: Object.fromEntries(kept) } };
}

/** A client that keeps to the first interface's binding takes another when its caller names that. */
function choosingFreely(client: ClientModel): ClientModel {
  const { differences } = client;
  return differences?.choice === "first-listed"
    ? { ...client, differences: { ...differences, choice: undefined } }
    : client;
}

/** Every client that takes only JSON-RPC by default can be set up for HTTP+JSON. The Python SDK 1.x speaks 0.3 too. */
function restTargetFor({ reads }: ClientModel, card: Card, { reasons }: ClientPrediction): Target | undefined {
  if (!reasons[0]!.id.startsWith("binding-not-")) return undefined;
  return httpTargetsOf(card).find(
    ({ binding, version }) => binding === "HTTP+JSON" && [reads, LEGACY].includes(version),
  );
}

/**
 * A query may hold a secret, which the program reads from the environment. And a client sends its credentials also
 * when it asks for the card, so those must not go to another origin than the agent's.
 */
const suitsProgram = (cardUrl: URL, endpoint: URL, call: FirstCall): boolean =>
  !cardUrl.search && !endpoint.search && (cardUrl.origin === endpoint.origin || !readsEnvironment(call));
