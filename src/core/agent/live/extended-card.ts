import { quote } from "../../common/words.ts";
import { Place } from "../../json/place.ts";
import type { Json, JsonObject } from "../../json/value.ts";
import { traitsOf } from "../../spec/versions.ts";
import type { Observation } from "../evidence.ts";

/** What a card offers, as phrases such as `the skill "next-tide"`. The phrases are the same in every binding, so two cards can be compared. */
export type Offer = string[];

export function offerOf(card: Json | undefined): Offer {
  const root = Place.root(card ?? null);
  const each = (list: Place, field: string, noun: string): Offer =>
    list.items().flatMap((item) => (item.at(field).hasText() ? `the ${noun} ${quote(item.at(field).text!)}` : []));
  return [
    ...each(root.at("skills"), "id", "skill"),
    ...each(root.at("capabilities").at("extensions"), "uri", "extension"),
    ...each(root.at("supportedInterfaces"), "url", "endpoint"),
  ];
}

export function additionsIn(card: JsonObject, offer: Offer): Offer {
  const known = new Set(offer);
  return [...new Set(offerOf(card))].filter((item) => !known.has(item));
}

/** The extended card that a signed-in caller got, or else an anonymous caller. In 0.3, only JSON-RPC returns it as a card's JSON. */
export function extendedCardIn(observations: Observation[]): string | undefined {
  const readable = observations.filter(
    ({ target }) => traitsOf(target.version).followsProtoJson || target.binding === "JSONRPC",
  );
  const [card] = [
    ...readable.flatMap(({ signedInCard }) => signedInCard ?? []),
    ...readable.flatMap(({ anonymousCard }) => anonymousCard ?? []),
  ];
  return card ? JSON.stringify(card, null, 2) : undefined;
}
