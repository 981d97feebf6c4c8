import type { SchemaObject } from "ajv";
import { ALL_CLIENTS } from "../src/core/clients/framework-clients.ts";
import { RULES } from "../src/core/rules/index.ts";
import { LEVELS } from "../src/core/settings/config.ts";

const objectOf = (properties: Record<string, unknown>): SchemaObject => ({
  type: "object",
  additionalProperties: false,
  properties,
});
const TEXTS = { type: "array", items: { type: "string", minLength: 1 } };

/** The schema of `cardlens.config.json`. */
export function configSchema(): SchemaObject {
  const rules = RULES.map(({ id, summary }) => [id, { description: summary }]);
  const policy = Object.fromEntries(
    ["rules", "require", "allowFields", "harmlessFields"].map((key) => [key, { $ref: `#/definitions/${key}` }]),
  );
  const files = {
    description: "Globs, from this file's folder. One that starts with ! takes files out again.",
    ...TEXTS,
    minItems: 1,
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Cardlens settings",
    ...objectOf({
      $schema: TEXTS.items,
      ...policy,
      overrides: {
        description: "Other settings for some files. Later entries win.",
        type: "array",
        items: { ...objectOf({ files, ...policy }), required: ["files"] },
      },
    }),
    definitions: {
      rules: {
        description: "Another severity for a rule, or off.",
        ...objectOf(Object.fromEntries(rules)),
        allOf: [{ additionalProperties: { enum: LEVELS } }],
      },
      require: {
        description: "The clients that must be able to use each card, and to sign in.",
        type: "array",
        items: { enum: ALL_CLIENTS.map(({ id }) => id) },
      },
      allowFields: { description: "Keys that are no part of A2A and are there on purpose.", ...TEXTS },
      harmlessFields: {
        description: "Keys of your own whose changes affect no caller, so diff calls them safe.",
        ...TEXTS,
      },
    },
  };
}
