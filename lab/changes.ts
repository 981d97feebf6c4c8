// Small changes to a JSON value, from which the lab generates cards and replies.
import { isObject, type Json, type JsonObject, type Step } from "../src/core/json/value.ts";
import { snakeCase } from "../src/core/spec/spelling.ts";

/** An undefined `value` removes the member. */
export interface Change {
  path: Step[];
  value: Json | undefined;
  /** The members that take its place, where its key changes or it gains a neighbour. */
  members?: JsonObject;
}

/** What else to try for a member, besides the changes that every member gets. */
export interface FurtherChanges {
  values(step: Step, member: Json): Json[];
  members?(key: string, member: Json): JsonObject[];
}

/** Absent, null, empty, and each type. */
const ANY_PLACE: (Json | undefined)[] = [undefined, null, "", [], {}, "x", 7, true, ["x"], [7], { x: "x" }];

/** A member in snake_case, alone and beside its own name. */
function respelt(key: string, value: Json): JsonObject[] {
  const snake = { [snakeCase(key)]: value };
  return key in snake ? [] : [snake, { [key]: value, ...snake }];
}

export function changesTo(holder: Json, further: FurtherChanges, path: Step[] = []): Change[] {
  const entries = Array.isArray(holder) ? [...holder.entries()] : isObject(holder) ? Object.entries(holder) : [];
  return entries.flatMap(([step, member]) => {
    const here = [...path, step];
    const values = [...ANY_PLACE, ...further.values(step, member)];
    const replacements =
      typeof step === "string" ? [...respelt(step, member), ...(further.members?.(step, member) ?? [])] : [];
    return [
      ...values
        .filter((value) => JSON.stringify(value) !== JSON.stringify(member))
        .map((value) => ({ path: here, value })),
      ...replacements.map((members) => ({ path: here, value: undefined, members })),
      ...changesTo(member, further, here),
    ];
  });
}

export function changed(holder: Json | undefined, change: Change): Json | undefined {
  const [step, ...path] = change.path;
  if (step === undefined) return change.value;
  if (Array.isArray(holder))
    return holder.flatMap((item, index) => {
      const result = index === step ? changed(item, { ...change, path }) : item;
      return result === undefined ? [] : [result];
    });
  if (!isObject(holder) || !(step in holder)) return holder;
  const members = path.length === 0 ? change.members : undefined;
  return { ...holder, [step]: changed(holder[step], { ...change, path }), ...members } as JsonObject;
}

const LONGEST_LABEL = 60;

/** The first member holds the old value, so its key says enough. */
const labelOfMembers = (members: JsonObject): string =>
  Object.entries(members)
    .map(([key, value], index) => (index === 0 ? key : `${key}:${JSON.stringify(value)}`))
    .join("+");

export function labelOf({ path, value, members }: Change): string {
  const outcome = members ? labelOfMembers(members) : (JSON.stringify(value) ?? "absent");
  return `${path.join(".")}=${outcome.slice(0, LONGEST_LABEL)}`;
}
