// An SDK's server parses the card and serialises it again, which can break its signatures.
import type { Card } from "../card/card.ts";
import type { Advice } from "../common/advice.ts";
import { series } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import { LEGACY } from "../spec/versions.ts";

const AS_IT_IS = "serve the file as it is";

const isEmpty = (place: Place): boolean =>
  place.value === "" || (place.isSet && typeof place.value === "object" && place.children().length === 0);

/** One piece of advice that names the places, or none if there are no places. */
const adviceOn = (places: Place[], say: (labels: string) => Advice): Advice[] =>
  places.length > 0 ? [say(series(places.map(({ label }) => label)))] : [];

/** What to do so that the signatures still verify once an official server has parsed and served the card. */
export function servingAdvice(card: Card): Advice[] {
  if (card.isHybrid) return [`Servers rewrite a hybrid that they parse, which voids its signatures, so ${AS_IT_IS}.`];
  const unknown = adviceOn(
    card.unknownKeys.map(({ place }) => place),
    (labels) => `Servers drop or rename ${labels}. Keep to the spec's fields before you sign, or ${AS_IT_IS}.`,
  );
  return [...unknown, ...(card.version === LEGACY ? forLegacyServer(card) : forCurrentServers(card))];
}

const forLegacyServer = ({ root }: Card): Advice[] =>
  adviceOn(
    [root.at("preferredTransport"), root.at("protocolVersion")].filter(({ isSet }) => !isSet),
    (labels) => `The Python 0.3 server adds ${labels}. If you use it, write that before you sign.`,
  );

function forCurrentServers({ root, interfaces, flows, extensions, schemes }: Card): Advice[] {
  const capabilities = root.at("capabilities");
  const omittedByGo = [
    ...[capabilities.at("extendedAgentCard")].filter(({ value }) => value === false),
    ...[root.at("iconUrl"), root.at("documentationUrl"), ...extensions.map((each) => each.at("params"))].filter(
      isEmpty,
    ),
  ];
  const refusers = schemes.length > 0 ? "verifiers refuse" : "Go's verifier refuses";
  return [
    `Give the JS server the JSON itself: ${refusers} what \`AgentCard.fromJSON\` makes of it.`,
    ...adviceOn(
      interfaces.filter(({ spokenVersion }) => spokenVersion === LEGACY).map(({ place }) => place),
      (labels) => [
        `The Python server adds 0.3 fields for ${labels}.`,
        { kind: "convert-for-both" },
        `Do that before you sign, and ${AS_IT_IS}.`,
      ],
    ),
    ...adviceOn(
      flows.map(({ place }) => place.at("scopes")).filter(isEmpty),
      (labels) => `The Python server drops the empty ${labels}. If you use it, name a scope before you sign.`,
    ),
    ...adviceOn(
      [capabilities.at("streaming"), capabilities.at("pushNotifications")].filter(({ isSet }) => !isSet),
      (labels) => `The Go server adds ${labels} as false. If you use it, write that before you sign.`,
    ),
    ...adviceOn(omittedByGo, (labels) => `The Go server drops ${labels}. If you use it, remove that before you sign.`),
  ];
}
