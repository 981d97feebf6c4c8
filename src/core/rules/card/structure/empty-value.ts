import { faultsOfKind } from "../../../card/card.ts";
import type { StructureFault } from "../../../card/structure.ts";
import { guessField } from "../../../fixes/guesses/fields.ts";
import { isList } from "../../../spec/tables.ts";
import { CURRENT, traitsOf } from "../../../spec/versions.ts";
import type { Rule } from "../../rule.ts";

export const emptyValue: Rule<"card"> = {
  id: "empty-value",
  needs: "card",
  severity: "error",
  section: "5.7",
  summary: "A required string or list is empty.",
  why: "In 1.0 an empty value cannot be told from an absent one, so the field counts as missing. 0.3 asks only that the field be there; in a 0.3 card this is a warning, as is white space alone or an empty entry of a list in either version.",
  fixes: "suggested",
  bad: { card: { defaultInputModes: [] } },
  good: { card: { defaultInputModes: ["text/plain"] } },
  check({ card }, report) {
    for (const fault of faultsOfKind(card, "empty")) {
      const { place, field, type } = fault;
      const isField = type === field.type;
      const isEmpty = isField && (place.value === "" || isList(type));
      report({
        at: place,
        severity: isEmpty && traitsOf(field.table.version).followsProtoJson ? "error" : "warning",
        message: `${place.label} ${isEmpty ? explain(fault) : "is blank, which tells callers nothing. Fill it in."}`,
        fix: () => (isField ? guessField(card, place, field.table.name, field.name) : undefined),
      });
    }
  },
};

function explain({ field: { table }, type }: StructureFault): string {
  return traitsOf(table.version).followsProtoJson
    ? `is empty, which A2A ${table.version} treats as missing. ${isList(type) ? "Add at least one entry." : "Give it a value."}`
    : `is empty. ${table.version} allows that, but it tells callers nothing and ${CURRENT} forbids it. Fill it in.`;
}
