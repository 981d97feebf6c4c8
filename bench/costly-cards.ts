// Cards just under the size limit, in the shapes that cost the most to check or repair.
import { MAX_FAULTS } from "../src/core/common/limits.ts";
import type { Json, JsonObject } from "../src/core/json/value.ts";
import { AUTHORIZATION_CODE, CLIENT_CREDENTIALS, oauth } from "../src/core/rules/samples.ts";
import { MINIMAL_CARDS } from "../src/core/spec/minimal-cards.ts";

const list = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));
const keyed = (count: number, prefix: string, value: Json): JsonObject =>
  Object.fromEntries(list(count, (index) => [prefix + index, value]));
const nested = (depth: number, inner: Json): Json => (depth === 0 ? inner : { a: nested(depth - 1, inner) });

const current = (fields: JsonObject): string => JSON.stringify({ ...MINIMAL_CARDS["1.0"], ...fields });
const legacy = (fields: JsonObject): string => JSON.stringify({ ...MINIMAL_CARDS["0.3"], ...fields });

const BEARER = { type: "http", scheme: "Bearer" };
const TWO_FLOWS = oauth({ clientCredentials: CLIENT_CREDENTIALS, authorizationCode: AUTHORIZATION_CODE });
const endpoints = (count: number): Json =>
  list(count, (index) => ({ url: `https://a.example/${index}`, transport: "JSONRPC" }));

/** Past the limit a check stops and a repair refuses, so a card with slightly fewer faults costs more. */
const FAULTS = MAX_FAULTS - 100;
const skill = (index: number, fields: JsonObject = {}): JsonObject => ({
  id: `s${index}`,
  name: "n",
  description: "Tides",
  tags: ["t"],
  ...fields,
});
/** Valid skills, of which the first few thousand also have these faulty fields. */
const skillsWithFaults = (count: number, fields: JsonObject): Json =>
  list(count, (index) => skill(index, index < FAULTS ? fields : {}));

const SHAPES = {
  "empty skills": (n) => legacy({ skills: list(n, () => ({})) }),
  "numbers for modes": (n) => legacy({ defaultInputModes: list(n, () => 1) }),
  "words for modes": (n) => current({ defaultInputModes: list(n, () => "text") }),
  "empty interfaces of a hybrid": (n) =>
    current({ url: "https://a.example", supportedInterfaces: list(n, () => ({})) }),
  "requirements on schemes with two flows": (n) =>
    current({
      securitySchemes: keyed(8, "s", TWO_FLOWS),
      securityRequirements: list(n, () => ({ schemes: keyed(8, "s", {}) })),
    }),
  "unused schemes": (n) => legacy({ securitySchemes: keyed(n, "s", BEARER) }),
  "a key repeated before a large value": (n) =>
    legacy({ extra: keyed(n, "k", 1) }).replace('"extra"', `${'"extra":{},'.repeat(n)}"extra"`),
  "a long scheme name and undefined schemes": (n) =>
    legacy({
      securitySchemes: { ["s".repeat(n * 12)]: BEARER },
      security: list(n, (index) => ({ [`u${index}`]: [] })),
    }),
  "a long scheme name over unknown keys": (n) =>
    legacy({ securitySchemes: { ["s".repeat(n * 10)]: { ...BEARER, ...keyed(n, "k", 1) } } }),
  "a long version over many endpoints": (n) =>
    legacy({ protocolVersion: " ".repeat(n * 50), additionalInterfaces: endpoints(n) }),
  "a wide indent": (n) =>
    `{\n${" ".repeat(n * 50)}${legacy({ additionalInterfaces: endpoints(n) })
      .slice(1)
      .replace('"url"', '\n"url"')}`,
  "hidden characters deep down": (n) =>
    current({
      extra: nested(
        60,
        list(n, () => "\b"),
      ),
    }),
  "a long address": (n) => current({ documentationUrl: `https://${"a:".repeat(n)} ` }),
  "9,900 skills with tags of the wrong type": (n) => legacy({ skills: skillsWithFaults(n, { tags: "t" }) }),
  "9,900 skills with a misspelt field": (n) => legacy({ skills: skillsWithFaults(n, { input_modes: ["text/plain"] }) }),
  "9,900 skills with 0.3 requirements in a 1.0 card": (n) =>
    current({
      securitySchemes: { s: { httpAuthSecurityScheme: { scheme: "Bearer" } } },
      skills: skillsWithFaults(n, { security: [{ s: [] }] }),
    }),
  "9,900 misspelt bindings": (n) =>
    legacy({
      additionalInterfaces: list(n, (index) => ({
        url: `https://a.example/${index}`,
        transport: index < FAULTS ? "jsonrpc" : "JSONRPC",
      })),
    }),
  // Each of these is two faults, as Ajv refuses it too.
  "4,950 misspelt scheme types": (n) =>
    legacy({
      securitySchemes: {
        ...keyed(n, "s", BEARER),
        ...keyed(Math.min(n, FAULTS / 2), "s", { ...BEARER, type: "HTTP" }),
      },
      security: list(n, (index) => ({ [`s${index}`]: [] })),
    }),
  "9,900 words for modes among valid modes": (n) =>
    legacy({ defaultInputModes: list(n, (index) => (index < FAULTS ? "text" : "text/a")) }),
} satisfies Record<string, (count: number) => string>;

export const COSTLY_SHAPES = Object.keys(SHAPES) as (keyof typeof SHAPES)[];

/** The shape with as many items as fit in that many characters. */
export function costlyCard(name: keyof typeof SHAPES, length = 2_000_000): string {
  const shape = SHAPES[name];
  let count = Math.floor(length / ((shape(2000).length - shape(1000).length) / 1000));
  while (shape(count).length > length) count = Math.floor(count * 0.97);
  return shape(count);
}
