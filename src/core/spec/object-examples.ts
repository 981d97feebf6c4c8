// A valid example of each object and field, taken from a card that is valid as a whole.
import { isObject, type Json, type JsonObject } from "../json/value.ts";
import { EXAMPLE_CARDS } from "./example-cards.ts";
import { type Field, type Shape, type Table, tableNamed, variantOf } from "./tables.ts";

/** Each object of the spec in a value, with its table. A 0.3 scheme has two: the general one and its type's. */
export function* objectsIn(value: Json, { table, entry }: Partial<Shape>): Generator<[Table, JsonObject]> {
  if (entry && typeof value === "object") for (const each of Object.values(value ?? {})) yield* objectsIn(each, entry);
  if (!table || !isObject(value)) return;
  const variant = variantOf(table, value);
  for (const each of new Set([table, variant])) yield [each, value];
  for (const [name, member] of Object.entries(value)) yield* objectsIn(member, variant.fields.get(name)?.shape ?? {});
}

function examplesOf(table: Table): JsonObject[] {
  const root = { table: tableNamed(table.version, "AgentCard") };
  return (EXAMPLE_CARDS[table.version] as Json[])
    .flatMap((card) => [...objectsIn(card, root)])
    .flatMap(([met, object]) => (met === table ? [object] : []));
}

/** The one with the most fields, except for the card, whose parts have examples of their own. */
export function exampleOfObject(table: Table): JsonObject | undefined {
  const examples = examplesOf(table);
  if (table.name === "AgentCard") return examples[0];
  return examples.toSorted((a, b) => Object.keys(b).length - Object.keys(a).length)[0];
}

const isEmpty = (value: Json): boolean => typeof value === "object" && Object.keys(value ?? {}).length === 0;

/** The first value that is not empty, which is also the smallest. */
export function exampleOfField({ table, name }: Field): Json | undefined {
  return examplesOf(table)
    .map((object) => object[name])
    .find((value) => value !== undefined && !isEmpty(value));
}
