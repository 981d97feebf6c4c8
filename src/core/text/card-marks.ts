// Tells a card from other JSON.
import { isObject, type Json, type JsonObject } from "../json/value.ts";
import { Place } from "../json/place.ts";
import { fold } from "../spec/spelling.ts";
import { tableNamed } from "../spec/tables.ts";
import { LEGACY } from "../spec/versions.ts";
import { declaredFormatOf, hasMcpVersion } from "./declared-format.ts";

const CARD_ONLY_FIELDS = [
  "skills",
  "supportedInterfaces",
  "preferredTransport",
  "defaultInputModes",
  "defaultOutputModes",
];

/** A top-level field in any spelling. For use before the layout is known, when there is no `Card` yet. */
export function looseField(card: JsonObject, name: string): Json | undefined {
  if (Object.hasOwn(card, name)) return card[name];
  const key = Object.keys(card).find((key) => key[0]?.toLowerCase() === name[0] && fold(key) === name.toLowerCase());
  return key === undefined ? undefined : card[key];
}

/** Whether the object has fields that set a card apart from other JSON with a name and a version. */
export function hasCardFields(value: JsonObject): boolean {
  const has = (name: string): boolean => looseField(value, name) !== undefined;
  const hasFields =
    CARD_ONLY_FIELDS.some(has) ||
    (has("name") && (has("capabilities") || has("protocolVersion") || (has("url") && has("description"))));
  return hasFields && otherFormatOf(value) === undefined;
}

/** What the object declares itself to be. A whole card with an address may serve as another format too. */
export function otherFormatOf(value: JsonObject): string | undefined {
  const format = declaredFormatOf(value);
  return format && hasAddress(value) && isSurelyCard(value) ? undefined : format;
}

const fieldOf = (owner: Json | undefined, name: string): Place =>
  Place.root((isObject(owner) ? looseField(owner, name) : undefined) ?? null);

const listsInterfaces = (card: JsonObject): boolean =>
  fieldOf(card, "supportedInterfaces")
    .children()
    .some(({ value }) => fieldOf(value, "url").isSet);

const hasAddress = (card: JsonObject): boolean => listsInterfaces(card) || fieldOf(card, "url").hasText();

/**
 * Whether nothing but a card looks like this. A résumé has `skills` and an application has `capabilities`, so it takes
 * three marks, each with the shape that A2A gives it.
 */
export function isSurelyCard(card: JsonObject): boolean {
  const field = (name: string): Place => fieldOf(card, name);
  const hasAny = ({ value }: Place, ...names: string[]): boolean => names.some((name) => fieldOf(value, name).isSet);
  const marks = [
    hasAddress(card),
    listsInterfaces(card),
    field("skills")
      .children()
      .some((skill) => hasAny(skill, "id") && hasAny(skill, "name", "description", "tags")),
    hasAny(field("capabilities"), "streaming", "pushNotifications", "extendedAgentCard"),
    hasAny(field("provider"), "organization"),
    field("defaultInputModes").isSet && field("defaultOutputModes").isSet,
    field("preferredTransport").hasText() || /^[01]\.\d/.test(field("protocolVersion").text ?? ""),
  ];
  return (
    (listsInterfaces(card) || (field("skills").isSet && !hasMcpVersion(card))) && marks.filter(Boolean).length >= 3
  );
}

/** Whether the value is a card, however incomplete. */
export function isCard(value: Json | undefined): value is JsonObject {
  if (!isObject(value)) return false;
  if (hasCardFields(value)) return true;
  if (otherFormatOf(value)) return false;
  const keys = Object.keys(value);
  return keys.length > 0 && keys.every((key) => tableNamed(LEGACY, "AgentCard").fields.has(key));
}
