import { expect, test } from "vitest";
import { tablesOf } from "../../core/spec/tables.ts";
import { fieldFilter, matches } from "./search.ts";

const found = (query, version) =>
  tablesOf(version)
    .flatMap(({ fields }) => [...fields.values()])
    .filter(fieldFilter(query, version))
    .map(({ table, name }) => `${table.name}.${name}`);

test.each([
  ["skills[0].tags", "1.0", "AgentSkill.tags"],
  ["`skills[12].tags[0]`", "0.3", "AgentSkill.tags"],
  ["/supportedInterfaces/0/url", "1.0", "AgentInterface.url"],
  ["supported_interfaces[0].protocol_binding", "1.0", "AgentInterface.protocolBinding"],
  ['securitySchemes["a.b"].httpAuthSecurityScheme.scheme', "1.0", "HTTPAuthSecurityScheme.scheme"],
  ["securitySchemes.token.bearerFormat", "0.3", "HTTPAuthSecurityScheme.bearerFormat"],
  ["AgentSkill.tags", "1.0", "AgentSkill.tags"],
])("%s finds one %s field", (query, version, field) => expect(found(query, version)).toEqual([field]));

test("a name is found in any casing, and a section by its number", () => {
  expect(found("default_input_modes", "1.0")).toContain("AgentCard.defaultInputModes");
  for (const query of ["4.4.5", "§4.4.5"]) {
    expect(new Set(found(query, "1.0").map((field) => field.split(".")[0]))).toEqual(new Set(["AgentSkill"]));
  }
  expect([matches("4.4", "4.4.5"), matches("4.4", "4.41"), matches("missing-field", "", "missing-field")]).toEqual([
    true,
    false,
    true,
  ]);
});
