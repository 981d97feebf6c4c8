import { coreBindingOf } from "../../../card/interfaces.ts";
import { hasShape } from "../../../card/names.ts";
import { code } from "../../../common/words.ts";
import { removal, rename } from "../../../fixes/fix.ts";
import { Place } from "../../../json/place.ts";
import { isSameJson } from "../../../json/value.ts";
import { fold, snakeCase } from "../../../spec/spelling.ts";
import type { Field } from "../../../spec/tables.ts";
import { isSpecVersion, parseVersion } from "../../../spec/versions.ts";
import { type Rule, structureAt } from "../../rule.ts";

export const misspeltField: Rule<"card"> = {
  id: "misspelt-field",
  needs: "card",
  severity: "warning",
  section: "5.5",
  summary: "A key is a near miss of a real field: snake_case, another case, a typo or a synonym.",
  why: "Clients skip a key that they do not know, so its value is lost without a word. Only some read snake_case, which Pydantic writes unless told by_alias=True. When the real field is required, this is an error.",
  fixes: "safe",
  bad: { card: { documentation_url: "https://example.com/docs" } },
  good: { card: { documentationUrl: "https://example.com/docs" } },
  check({ strayKeys }, report) {
    for (const { place, meaning, repeatsField, isNeeded } of strayKeys) {
      if (!("field" in meaning)) continue;
      const { name } = meaning.field;
      const real = place.parent!.field(name);
      if (repeatsField) {
        const message = `${place.label} stands beside ${real.label}, and clients differ on which they read. Keep only ${code(name)}.`;
        report({
          at: place,
          onKey: true,
          message,
          fix: () => (isSameJson(place.value, real.value) ? removal(place, real) : undefined),
        });
        continue;
      }
      const isSnakeCase = place.name === snakeCase(name);
      const fault = isSnakeCase
        ? "is in snake_case, which only some clients read"
        : "is not an A2A field, so clients skip it";
      report({
        at: place,
        onKey: true,
        severity: isNeeded ? "error" : "warning",
        explains: structureAt(place.parent!.at(name)),
        message: `${place.label} ${fault}. Write ${code(name)}${isNeeded ? ", which is required" : ""}.`,
        fix: () => ({
          title: `Rename to "${name}"`,
          changes: [rename(place, name)],
          // Under a field's name, a value of another shape is likely a vendor's own.
          isSuggested:
            !hasShape(place.value!, meaning.field.shape) ||
            (meaning.kind === "near-miss" && !suits(place, meaning.field)),
        }),
      });
    }
  },
};

/** A synonym such as `protocol` or `version` has other meanings too. Only its value shows which one was meant. */
function suits({ value, text }: Place, { name, values }: Field): boolean {
  if (name === "protocolBinding" || name === "transport") return coreBindingOf(text) !== undefined;
  if (name === "protocolVersion") return isSpecVersion(parseVersion(value)?.majorMinor);
  return values?.some((allowed) => fold(allowed) === fold(text ?? "")) ?? true;
}
