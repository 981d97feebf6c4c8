import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { MINIMAL_CARDS } from "../src/core/spec/minimal-cards.ts";
import { publishedSchema } from "./json-schema.ts";
import { SPEC_VERSIONS } from "./versions.ts";

test.each(SPEC_VERSIONS)("the published %s schema works in a stock validator", (version) => {
  const validate = addFormats(new Ajv({ strictTypes: false })).compile(publishedSchema(version));
  const card = MINIMAL_CARDS[version];
  expect(validate(card)).toBe(true);
  expect(validate({ ...card, skills: [{ id: "only-an-id" }] })).toBe(false);
  expect(validate({ ...card, securitySchemes: { main: {} } })).toBe(false);
  expect(validate({ ...card, documentationUrl: 5 })).toBe(false);
  expect(validate({ ...card, documentationUrl: "https://例え.example/ドキュメント" })).toBe(true);
});
