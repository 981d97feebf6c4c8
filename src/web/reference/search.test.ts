import { expect, test } from "vitest";
import { RULES } from "../../core/rules/index.ts";
import { tablesOf } from "../../core/spec/tables.ts";
import { fieldFilter, matches, ruleFilter } from "./search.ts";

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

test("a word finds the fields that it describes, or whose object or rules it describes", () => {
  expect(found("host:port", "1.0")).toEqual(["AgentInterface.url"]);
  expect(found("one way to call the agent", "1.0")).toContain("AgentInterface.tenant");
  expect(found("endpoint", "1.0")).toContain("AgentInterface.url");
  expect(found("endpoint", "0.3")).toContain("AgentCard.url");
  expect(found("endpoint", "1.0")).not.toContain("AgentSkill.tags");
});

test.each([
  ["protocolBinding", "binding-name"],
  ["AgentSkill.id", "duplicate-skill-id"],
  ["default_input_modes", "media-type"],
  ["streaming", "live-capability"],
  ["endpoint", "endpoint-address"],
])("%s finds the rule %s, and few others", (query, id) => {
  const ids = RULES.filter(ruleFilter(query)).map((rule) => rule.id);
  expect(ids).toContain(id);
  expect(ids.length).toBeLessThan(RULES.length / 3);
});
