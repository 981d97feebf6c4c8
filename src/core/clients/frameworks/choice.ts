// Which interface a framework's client calls, and the cards that it refuses although its SDK takes them.
import type { Card } from "../../card/card.ts";
import { coreBindingOf } from "../../card/interfaces.ts";
import { zoneOfHost } from "../../common/hosts.ts";
import { parseUrl } from "../../common/urls.ts";
import { quote, series } from "../../common/words.ts";
import type { FrameworkClient, Refusal } from "../../frameworks/client.ts";
import type { Place } from "../../json/place.ts";
import { CURRENT } from "../../spec/versions.ts";
import { namesOlderVersion } from "../call-failures.ts";
import type { Candidate, InterfaceChoice, PlacedReason, Reading } from "../client.ts";
import { refusedSignIn } from "./sign-in.ts";

export function chooseAs(client: FrameworkClient, card: Card, reading: Reading): InterfaceChoice {
  const { bindings, choice } = client;
  const [first] = choice ? reading.candidates!() : [];
  if (first && choice === "first-listed") {
    if (bindings!.includes(first.bindingName ?? "")) return reading.choose([first.bindingName!]);
    const { obstacle } = reading.choose(bindings);
    return { obstacle: obstacle ?? unknownFirstBinding(first, bindings!) };
  }
  const chosen = reading.choose(bindings);
  const speaksJsonRpc = first && coreBindingOf(first.bindingName) === "JSONRPC" && !isOlder(first);
  if (!chosen.obstacle) return chosen;
  return speaksJsonRpc
    ? { chosen: { ...first, bindingName: "JSONRPC", version: CURRENT } }
    : { obstacle: withHttpJsonOption(chosen.obstacle, client, card) };
}

function withHttpJsonOption(obstacle: PlacedReason, { httpJsonOption }: FrameworkClient, card: Card): PlacedReason {
  const offersHttpJson = card.allInterfaces.some(({ bindingName }) => bindingName === "HTTP+JSON");
  if (!httpJsonOption || !offersHttpJson || !obstacle.code?.startsWith("binding-not-")) return obstacle;
  const remedy = [obstacle.remedy, `Its callers can pass \`${httpJsonOption}\`.`];
  // The option makes the remedy this client's own.
  return { ...obstacle, code: `${obstacle.code} ${httpJsonOption}`, remedy };
}

const unknownFirstBinding = ({ binding }: Candidate, bindings: string[]): PlacedReason => ({
  at: binding,
  message: `It looks only at the first interface, whose binding is not ${series(bindings, "or")}.`,
  remedy: 'List one of those first. Its callers can pass `prefer="jsonrpc"` or `prefer="rest"`.',
});

const isOlder = ({ version }: Candidate): boolean => namesOlderVersion({ value: version });

interface Context {
  card: Card;
  reading: Reading;
  chosen: Candidate;
}

/** The first refusal in the framework's file that this card meets, with the option that gets a caller past it. */
export function whyRefuses({ refuses = {} }: FrameworkClient, context: Context): PlacedReason | undefined {
  for (const [refusal, option] of Object.entries(refuses)) {
    const reason = CHECKS[refusal as Refusal]?.(context);
    if (reason) return { ...reason, remedy: [reason.remedy, option ?? undefined] };
  }
  return undefined;
}

/** The others show only when the agent is called. */
const CHECKS: Partial<Record<Refusal, (context: Context) => PlacedReason | undefined>> = {
  "plain-http"({ card, reading }) {
    const plain = addressedIn(reading).find(({ url }) => !isHttpsOrLoopback(url.text!));
    if (plain)
      return {
        at: plain.url,
        message: `It takes a card only if every address is https or loopback, and ${plain.url.label} is neither.`,
        remedy: "Give every interface an address that starts with https://.",
      };
    if (!card.origin || isHttpsOrLoopback(card.origin.url)) return undefined;
    return { message: "It fetches a card only over https or from loopback.", remedy: "Serve the card over https." };
  },

  // A card that was not fetched is taken to be served beside the interface that the client calls.
  "other-origin"({ card, reading, chosen }) {
    const home = parseUrl(card.origin?.url ?? chosen.url.text ?? "")?.origin;
    const foreign = addressedIn(reading).find(({ url }) => parseUrl(url.text!)?.origin !== home);
    return (
      foreign && {
        at: foreign.url,
        message: `It takes a card only if every interface has the card's origin, and ${foreign.url.label} is not on ${quote(home ?? "")}.`,
        remedy: "Serve the card and all its interfaces from one origin, spelt in one way.",
      }
    );
  },

  "older-first"({ reading }) {
    const candidates = reading.candidates!();
    const first = candidates[0]!;
    if (!isOlder(first)) return undefined;
    const at = first.place === first.url ? first.url : first.place.field("protocolVersion");
    return candidates.every(isOlder)
      ? { at, message: "It refuses an agent that speaks only 0.3.", needs: { version: CURRENT } }
      : {
          at,
          message: "It refuses a card whose first interface is older than 1.0.",
          remedy:
            "List a 1.0 interface first. Its callers can give `A2AConfig.from_card` a card with only that interface.",
        };
  },

  "required-extension"({ card, reading }) {
    const at = card.extensions.map((each) => reading.field(each, "required")).find(isTrueToPydantic);
    return at && { at, message: "It refuses a card that requires an extension." };
  },

  "no-capabilities"({ card, reading }) {
    const at = reading.field(card.root, "capabilities");
    return at.isSet ? undefined : { at, message: "It throws on a card with no `capabilities`.", remedy: "Add them." };
  },

  "other-sign-in": ({ card, reading }) => refusedSignIn(card, reading),
};

const isTrueToPydantic = ({ value }: Place): boolean =>
  typeof value !== "object" && /^(true|yes|on|[ty1])$/i.test(String(value));

const addressedIn = (reading: Reading): Candidate[] => reading.candidates!().filter(({ url }) => url.hasText());

function isHttpsOrLoopback(address: string): boolean {
  const url = parseUrl(address);
  return url !== undefined && (url.protocol === "https:" || zoneOfHost(url.hostname) === "loopback");
}
