// The keys of a card that a client ignores.
import { type Card, perCard } from "../card/card.ts";
import type { UnknownKey } from "../card/fields.ts";
import { code, plural } from "../common/words.ts";
import { PlaceSet } from "../json/place-set.ts";
import { MOST_DROPS, type PlacedReason, type Reading } from "./client.ts";
import { requiredNamesOf } from "./security.ts";

/** Fields of other versions that tell a caller nothing that it needs. */
const NEEDLESS_FIELDS = ["stateTransitionHistory", "protocolVersion", "protocolVersions", "preferredTransport"];
/** The loss of these lists is reported by `securitySeenIn`. */
const REQUIREMENT_FIELDS = ["security", "securityRequirements"];
/** The fields of a scheme that are only for people. */
const DESCRIPTIVE_FIELDS = ["description", "bearerFormat"];

const keysOf = perCard(({ unknownKeys }) => {
  const foreign = unknownKeys.filter(({ meaning }) => meaning.kind === "unknown");
  const at = foreign[0]?.place;
  const vendorFields: PlacedReason | undefined = at && {
    code: "unknown-fields",
    at,
    message: `It drops ${plural(foreign.length, "unknown field")}, starting with ${at.label}.`,
    isHarmless: true,
  };
  return { meant: unknownKeys.filter(({ meaning }) => meaning.kind !== "unknown"), vendorFields };
});

/** `reported` holds the losses that the prediction has already, which are not listed again. */
export function fieldsLostIn(card: Card, reading: Reading, reported: PlacedReason[]): PlacedReason[] {
  if (card.unknownKeys.length === 0) return [];
  const { meant, vendorFields } = keysOf(card);
  const reportedPlaces = new PlaceSet();
  for (const { at } of reported) if (at) reportedPlaces.add(at);
  const isSkipped = ({ place, meaning }: UnknownKey): boolean =>
    "field" in meaning
      ? reading.field(place.parent!, meaning.field.name).key !== place.key
      : !reading.readsForeignField?.(place);

  const losses: PlacedReason[] = [];
  for (const key of meant) {
    if (isSkipped(key) && !reportedPlaces.has(key.place) && losses.push(lossOf(card, key)) === MOST_DROPS) break;
  }
  if (vendorFields && reading.buildsModel) losses.push(vendorFields);
  return losses;
}

function lossOf(card: Card, { place, meaning, repeatsField }: UnknownKey): PlacedReason {
  const loss: PlacedReason = { code: "skipped", at: place, message: `It skips ${place.label}.` };
  const isMisnamed = "field" in meaning;
  const name = isMisnamed ? meaning.field.name : "name" in meaning ? meaning.name : place.name;
  const isNeedless = isMisnamed ? repeatsField : NEEDLESS_FIELDS.includes(name);
  // A skipped requirement list that matters has been reported as a loss of security.
  const isReportedAlready = REQUIREMENT_FIELDS.includes(name) && Array.isArray(place.value);
  if (isNeedless || isReportedAlready || !place.isSet) {
    loss.isHarmless = true;
    return loss;
  }
  loss.remedy = isMisnamed ? `Name it ${code(name)}.` : "Move what it says to the field that the card's version has.";
  if (name === "authentication" ? card.requiredSchemes.length === 0 : affectsSignIn(card, place.path, name))
    loss.losesSecurity = true;
  return loss;
}

function affectsSignIn(card: Card, [top, scheme]: (string | number)[], name: string): boolean {
  if (REQUIREMENT_FIELDS.includes(name) || name === "list") return true;
  const isInScheme = top === card.root.field("securitySchemes").key;
  return isInScheme && requiredNamesOf(card).has(String(scheme)) && !DESCRIPTIVE_FIELDS.includes(name);
}
