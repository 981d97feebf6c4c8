// Tells a card from other JSON.
import { isObject, type Json, type JsonObject } from "../json/value.ts";
import { fold } from "../spec/spelling.ts";
import { tableNamed } from "../spec/tables.ts";
import { LEGACY } from "../spec/versions.ts";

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
  if (CARD_ONLY_FIELDS.some(has)) return true;
  return has("name") && (has("capabilities") || has("protocolVersion") || (has("url") && has("description")));
}

/** Whether the value is a card, however incomplete. */
export function isCard(value: Json | undefined): value is JsonObject {
  if (!isObject(value)) return false;
  if (hasCardFields(value)) return true;
  const keys = Object.keys(value);
  return keys.length > 0 && keys.every((key) => tableNamed(LEGACY, "AgentCard").fields.has(key));
}
