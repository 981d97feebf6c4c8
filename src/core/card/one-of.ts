// Asks Ajv about the objects of a card that must hold exactly one member.
import { VALIDATORS } from "../../../schemas/compiled/card.js";
import type { Place } from "../json/place.ts";
import { tableNamed } from "../spec/tables.ts";
import { CURRENT } from "../spec/versions.ts";

export type MembersSet = "none" | "one" | "several";

/** Judges a security scheme or a `flows` object by its `oneOf`. A misspelt member counts as the field that it stands for. */
export function membersSetIn(name: "SecurityScheme" | "OAuthFlows", object: Place): MembersSet {
  const { id, fields } = tableNamed(CURRENT, name);
  const members = Object.fromEntries([...fields.keys()].map((field) => [field, object.field(field).value]));
  const validate = VALIDATORS[`${id} oneOf`]!;
  if (validate(members)) return "one";
  return validate.errors!.at(-1)!.params.passingSchemas ? "several" : "none";
}
