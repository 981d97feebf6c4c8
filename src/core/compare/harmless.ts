// Recognises the changes of value that cannot affect a call.
import { type Card, perCard } from "../card/card.ts";
import { parseWebUrl } from "../common/urls.ts";
import { PlaceSet } from "../json/place-set.ts";
import { Place, type TextPlace } from "../json/place.ts";
import type { Json } from "../json/value.ts";
import { specAt } from "../spec/tables.ts";
import { parseVersion } from "../spec/versions.ts";

/** Fields that only people read. */
const INFORMATIVE = /^(description|tags|examples|documentationUrl|iconUrl|provider|organization|bearerFormat)$/;

export interface Judging {
  old: Card;
  next: Card;
  /** The keys that the user's settings call harmless. */
  harmlessFields?: readonly string[];
}

export function isHarmless(before: Place, after: Place, { old, next, harmlessFields = [] }: Judging): boolean {
  const [place, card] = after.exists ? [after, next] : [before, old];
  const { field, type } = specAt(card.version, card.root.value, place.path);
  const vendorFields = vendorFieldsOf(card);
  if (isNamedIn(harmlessFields, place, card)) return true;
  // Only the vendor's own clients know what its values mean. A new field at the top only describes the agent,
  // while one in a skill or an interface may say what a call must hold.
  if (vendorFields.covers(place)) return !before.exists && place.path.length === 1;
  const isField = field !== undefined && type === field.type;
  if ([before, after].every(({ value }) => isEmpty(value) || (value === false && type === "boolean"))) return true;
  if (field && (INFORMATIVE.test(field.name) || field.table.name === "AgentProvider")) return true;
  if (field?.name === "name" && isField && /^Agent(Card|Skill)$/.test(field.table.name)) return true;
  // The value of a scope is only its description, and an added scope breaks no caller.
  if (place.parent?.key === "scopes" && place.path[0] === "securitySchemes") return after.exists;
  return before.hasText() && after.hasText() && isRespelling(before, after);
}

/** Only a key outside the spec counts, so that naming `url` for a vendor's field does not cover the spec's. */
function isNamedIn(names: readonly string[], { path }: Place, { version, root }: Card): boolean {
  return path.some(
    (key, index) =>
      names.includes(String(key)) && specAt(version, root.value, path.slice(0, index + 1)).type === undefined,
  );
}

export const isEmpty = (value: Json | undefined): boolean =>
  value == null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);

function isRespelling(before: TextPlace, after: TextPlace): boolean {
  const isSame = (read: (text: string) => string | undefined): boolean =>
    read(before.value) !== undefined && read(before.value) === read(after.value);
  if (after.key === "protocolVersion") return isSame((text) => parseVersion(text)?.majorMinor);
  // schemes.ts reports a change of letter case where that matters, as in the name of a query parameter.
  if (after.path[0] === "securitySchemes" && (after.key === "name" || after.key === "scheme"))
    return isSame((text) => text.toLowerCase());
  return /url$/i.test(after.name) && isSame((text) => parseWebUrl(text)?.href);
}

export const vendorFieldsOf = perCard(({ unknownKeys }) => {
  const places = new PlaceSet();
  for (const { place, meaning } of unknownKeys) if (meaning.kind === "unknown") places.add(place);
  return places;
});
