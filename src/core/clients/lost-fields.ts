// The keys of a card that a client passes over.
import type { Card } from "../card/card.ts";
import type { UnknownKey } from "../card/fields.ts";
import { PlaceSet } from "../json/place-set.ts";
import { code, plural } from "../words.ts";
import { MOST_DROPS, type Reading, type Remark } from "./client.ts";
import { perCard } from "./per-card.ts";
import { requiredNamesOf } from "./security.ts";

/** Fields of other versions that tell a caller nothing that it needs. */
const IDLE_FIELDS = ["stateTransitionHistory", "protocolVersion", "protocolVersions", "preferredTransport"];
/** The requirement lists, whose loss has a sentence of its own. */
const REQUIREMENT_FIELDS = ["security", "securityRequirements"];
/** The fields of a scheme that are only for people. */
const NOTES = ["description", "bearerFormat"];

const keysOf = perCard(({ unknownKeys }) => {
  const foreign = unknownKeys.filter(({ meaning }) => meaning.kind === "unknown");
  const at = foreign[0]?.place;
  const vendorFields: Remark | undefined = at && {
    at,
    message: `It drops ${plural(foreign.length, "unknown field")}, starting with ${at.label}.`,
    isHarmless: true,
  };
  return { meant: unknownKeys.filter(({ meaning }) => meaning.kind !== "unknown"), vendorFields };
});

/** `told` holds the losses that the prediction already has a better sentence for. */
export function fieldsLostIn(card: Card, reading: Reading, told: Remark[]): Remark[] {
  if (card.unknownKeys.length === 0) return [];
  const { meant, vendorFields } = keysOf(card);
  const toldPlaces = new PlaceSet();
  for (const { at } of told) if (at) toldPlaces.add(at);
  const isSkipped = ({ place, meaning }: UnknownKey): boolean =>
    "field" in meaning
      ? reading.field(place.parent!, meaning.field.name).key !== place.key
      : !reading.readsForeignField?.(place);

  const remarks: Remark[] = [];
  for (const key of meant) {
    if (isSkipped(key) && !toldPlaces.has(key.place) && remarks.push(skipping(card, key)) === MOST_DROPS) break;
  }
  if (vendorFields && reading.buildsModel) remarks.push(vendorFields);
  return remarks;
}

function skipping(card: Card, { place, meaning, repeatsField }: UnknownKey): Remark {
  const remark: Remark = { at: place, message: `It skips ${place.label}.` };
  const isMisnamed = "field" in meaning;
  const name = isMisnamed ? meaning.field.name : "name" in meaning ? meaning.name : place.name;
  const isIdle = isMisnamed ? repeatsField : IDLE_FIELDS.includes(name);
  // Had a list that it skips demanded anything more, that would be told already.
  const isSaidElsewhere = REQUIREMENT_FIELDS.includes(name) && Array.isArray(place.value);
  if (isIdle || isSaidElsewhere || !place.isSet) {
    remark.isHarmless = true;
    return remark;
  }
  remark.remedy = isMisnamed ? `Name it ${code(name)}.` : "Move what it says to the field that the card's version has.";
  if (name === "authentication" ? card.requiredSchemes.length === 0 : bearsOnSignIn(card, place.path, name))
    remark.losesSecurity = true;
  return remark;
}

function bearsOnSignIn(card: Card, [top, scheme]: (string | number)[], name: string): boolean {
  if (REQUIREMENT_FIELDS.includes(name) || name === "list") return true;
  const isInScheme = top === card.root.field("securitySchemes").key;
  return isInScheme && requiredNamesOf(card).has(String(scheme)) && !NOTES.includes(name);
}
