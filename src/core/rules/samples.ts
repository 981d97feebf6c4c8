// Building blocks for the rules' examples.
import { MINIMAL_CARDS } from "../spec/minimal-cards.ts";
import type { JsonObject } from "../json/value.ts";
import type { CardRule } from "./rule.ts";

export const BEARER = { httpAuthSecurityScheme: { scheme: "Bearer" } };
export const CLIENT_CREDENTIALS = { tokenUrl: "https://auth.example.com/token", scopes: { read: "Read tide tables" } };
export const AUTHORIZATION_CODE = { authorizationUrl: "https://auth.example.com/authorize", ...CLIENT_CREDENTIALS };

export const oauth = (flows: JsonObject): JsonObject => ({ oauth2SecurityScheme: { flows } });

/** A card that defines this scheme and requires it. */
export function requiring(scheme: JsonObject, scopes: string[] = []): JsonObject {
  return { securitySchemes: { main: scheme }, securityRequirements: [{ schemes: { main: { list: scopes } } }] };
}

/** A card with one interface for each set of differences from a sound one. */
export function serving(...differences: JsonObject[]): JsonObject {
  const sound = MINIMAL_CARDS["1.0"].supportedInterfaces[0];
  return { supportedInterfaces: differences.map((difference) => ({ ...sound, ...difference })) };
}

/** A card with one skill for each set of differences from a sound one. */
export function offering(...differences: JsonObject[]): JsonObject {
  const { id, name, description, tags } = MINIMAL_CARDS["1.0"].skills[0]!;
  return { skills: differences.map((difference) => ({ id, name, description, tags, ...difference })) };
}

/** An example as a whole card. */
export function exampleText(example: JsonObject | string, version?: CardRule["exampleVersion"]): string {
  if (typeof example === "string") return example;
  return `${JSON.stringify({ ...MINIMAL_CARDS[version ?? "1.0"], ...example }, null, 2)}\n`;
}
