// Works out which fields each rule is about from the rule's examples, so that no list has to be maintained.
import { analyze } from "../analyze.ts";
import type { Json } from "../json/value.ts";
import { RULE_GROUPS, RULES } from "../rules/index.ts";
import type { Example, Rule } from "../rules/rule.ts";
import { exampleText } from "../rules/samples.ts";
import { objectsIn } from "../spec/object-examples.ts";
import { type Field, tableNamed } from "../spec/tables.ts";
import { CURRENT, LEGACY } from "../spec/versions.ts";
import { fieldNamed } from "./field-entry.ts";

/** The fields that the rule's findings name in its bad example. */
function reportedBy({ id, bad }: Rule): Field[] {
  const { findings } = analyze(exampleText(bad), bad.evidence);
  return findings.flatMap(({ rule, field }) => (rule === id && field ? [fieldNamed(field)] : []));
}

/** For each field that holds no object of the spec, all its values in the example, joined for comparison. */
function valuesIn(example: Example): Map<Field, string> {
  const values = new Map<Field, string>();
  if (example.text !== undefined) return values;
  const root = { table: tableNamed(example.legacyCard ? LEGACY : CURRENT, "AgentCard") };
  for (const [table, object] of objectsIn(JSON.parse(exampleText(example)) as Json, root)) {
    for (const field of table.fields.values()) {
      const { shape, name } = field;
      if (name in object && !(shape.entry ?? shape).table)
        values.set(field, (values.get(field) ?? "") + JSON.stringify(object[name]));
    }
  }
  return values;
}

/** The fields that both examples have, with different values. */
function changedByGoodExample({ bad, good }: Rule): Field[] {
  const corrected = valuesIn(good);
  return [...valuesIn(bad)].flatMap(([field, value]) =>
    corrected.has(field) && corrected.get(field) !== value ? [field] : [],
  );
}

/** The rules on structure and on misspelt keys apply to every field, so the field in their examples says nothing. */
const GENERAL_RULES = new Set<Rule>([RULE_GROUPS.Structure!, RULE_GROUPS.Names!].flat());

let fieldsByRule: Map<string, Field[]> | undefined;

/** Built on first use, because it checks every rule's example. */
function getFieldsByRule(): Map<string, Field[]> {
  return (fieldsByRule ??= new Map(
    RULES.filter((rule) => !GENERAL_RULES.has(rule)).map((rule) => [
      rule.id,
      [...new Set([...reportedBy(rule), ...changedByGoodExample(rule)])],
    ]),
  ));
}

export const fieldsOfRule = (id: string): Field[] => getFieldsByRule().get(id) ?? [];

const isSame = (a: Field, b: Field): boolean => a.name === b.name && a.table.name === b.table.name;

/** The ids of the rules about this field, in either version that has it. */
export const rulesAbout = (field: Field): string[] =>
  [...getFieldsByRule()].flatMap(([id, fields]) => (fields.some((each) => isSame(each, field)) ? [id] : []));
