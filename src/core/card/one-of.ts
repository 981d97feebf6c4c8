// Asks Ajv about the objects of a card that must hold exactly one member. A misspelt member counts as the field that it stands for.
import { VALIDATORS } from "../../../schemas/compiled/card.js";
import type { Place } from "../json/place.ts";
import { tableNamed } from "../spec/tables.ts";
import { CURRENT } from "../spec/versions.ts";
import { wrapperKind, WRAPPERS, wrappersOf } from "./schemes.ts";

export type MembersSet = "none" | "one" | "several";

const SCHEME = tableNamed(CURRENT, "SecurityScheme");
const FLOWS = tableNamed(CURRENT, "OAuthFlows");

export function kindsSetIn(scheme: Place): MembersSet {
  const members = wrappersOf(scheme).map((wrapper): Member => [WRAPPERS[wrapperKind(wrapper.name)!], wrapper]);
  return judge(SCHEME.id, members);
}

export function flowsSetIn(flows: Place): MembersSet {
  const members = [...FLOWS.fields.keys()].map((name): Member => [name, flows.field(name)]);
  return judge(FLOWS.id, members);
}

type Member = [nameInSpec: string, place: Place];

function judge(tableId: string, members: Member[]): MembersSet {
  const validate = VALIDATORS[`${tableId} oneOf`]!;
  if (validate(Object.fromEntries(members.map(([name, { value }]) => [name, value])))) return "one";
  return validate.errors!.at(-1)!.params.passingSchemas ? "several" : "none";
}
