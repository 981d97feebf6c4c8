// Recognises the changes of value that cannot affect a call.
import { type Card, perCard } from "../card/card.ts";
import { parseWebUrl } from "../common/urls.ts";
import { PlaceSet } from "../json/place-set.ts";
import { Place, type TextPlace } from "../json/place.ts";
import { type Json, preview } from "../json/value.ts";
import { specAt } from "../spec/tables.ts";
import { parseVersion } from "../spec/versions.ts";

/** Fields that only people read. */
const INFORMATIVE = /^(description|tags|examples|documentationUrl|iconUrl|provider|organization|bearerFormat)$/;
/** A vendor's field with one of these words may tell that vendor's clients where to call or how to sign in. */
const ENDPOINT_OR_AUTH_WORDS = /auth|secur|token|key|cert|scope|url|uri|endpoint|host|address|wallet|pay|:\/\//i;

/** `card` is the new card, or the old one if the value was removed. */
export function isHarmless(before: Place, after: Place, card: Card): boolean {
  const place = after.exists ? after : before;
  const { field, type } = specAt(card.version, card.root.value, place.path);
  const isField = field !== undefined && type === field.type;
  if ([before, after].every(({ value }) => isEmpty(value) || (value === false && type === "boolean"))) return true;
  if (field && (INFORMATIVE.test(field.name) || field.table.name === "AgentProvider")) return true;
  if (field?.name === "name" && isField && /^Agent(Card|Skill)$/.test(field.table.name)) return true;
  // The value of a scope is only its description, and an added scope breaks no caller.
  if (place.parent?.key === "scopes" && place.path[0] === "securitySchemes") return after.exists;
  if (before.hasText() && after.hasText() && isRespelling(before, after)) return true;
  return (
    isVendorField(place, card) &&
    !ENDPOINT_OR_AUTH_WORDS.test(JSON.stringify([place.path.slice(-3), before.value, after.value]))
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

const vendorFieldsOf = perCard(({ unknownKeys }) => {
  const places = new PlaceSet();
  for (const { place, meaning } of unknownKeys) if (meaning.kind === "unknown") places.add(place);
  return places;
});

const isVendorField = (place: Place, card: Card): boolean => vendorFieldsOf(card).covers(place);

export function describeChange(before: Place, after: Place): string {
  if (!after.exists) return `${before.label} is gone. It was ${preview(before.value!)}.`;
  return `${after.label} is now ${preview(after.value!)}.${before.exists ? ` It was ${preview(before.value!)}.` : ""}`;
}
