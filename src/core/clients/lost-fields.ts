// The keys of a card that a client passes over.
import type { Card } from "../card/card.ts";
import type { UnknownKey } from "../card/fields.ts";
import { PlaceSet } from "../json/place-set.ts";
import { plural } from "../words.ts";
import { MOST_DROPS, type Reading, type Remark } from "./client.ts";

/** `told` holds the losses that the prediction already has a better sentence for. */
export function fieldsLostIn({ unknownKeys }: Card, reading: Reading, told: Remark[]): Remark[] {
  const toldPlaces = new PlaceSet();
  for (const { at } of told) if (at) toldPlaces.add(at);
  const isSkipped = ({ place, meaning }: UnknownKey): boolean =>
    "field" in meaning
      ? reading.field(place.parent!, meaning.field.name).key !== place.key
      : meaning.kind === "other-version" && !reading.readsForeignField(place) && !toldPlaces.has(place);

  const remarks = unknownKeys
    .filter(isSkipped)
    .slice(0, MOST_DROPS)
    .map(({ place }) => ({ at: place, message: `It skips ${place.label}.` }));
  const unknown = reading.buildsModel ? unknownKeys.filter(({ meaning }) => meaning.kind === "unknown") : [];
  const at = unknown[0]?.place;
  if (at)
    remarks.push({ at, message: `It drops ${plural(unknown.length, "unknown field")}, starting with ${at.label}.` });
  return remarks;
}
