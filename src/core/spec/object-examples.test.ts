import { describe, expect, test } from "vitest";
import { check } from "../index.ts";
import { EXAMPLE_CARDS } from "./example-cards.ts";
import { exampleOfField, exampleOfObject } from "./object-examples.ts";
import { tablesOf } from "./tables.ts";
import { SPEC_VERSIONS } from "./versions.ts";

describe.each(SPEC_VERSIONS)("the examples of %s", (version) => {
  const texts = EXAMPLE_CARDS[version].map((card) => JSON.stringify(card));

  test("come from cards with no error, and no warning but that a deprecated flow is deprecated", () => {
    for (const text of texts) {
      const { layout, findings } = check(text);
      const isDeprecated = /"(implicit|password)"/.test(text);
      const faults = findings.filter(
        ({ severity, rule }) => severity !== "hint" && !(isDeprecated && rule === "deprecated-flow"),
      );
      expect([layout, faults]).toEqual([version, []]);
    }
  });

  test("cover every object and every field", () => {
    for (const table of tablesOf(version)) {
      expect(texts.join(), table.name).toContain(JSON.stringify(exampleOfObject(table)));
      for (const field of table.fields.values())
        expect(texts.join(), `${table.name}.${field.name}`).toContain(
          `"${field.name}":${JSON.stringify(exampleOfField(field))}`,
        );
    }
  });
});
