// Building blocks for the rules' examples.
import { encode as toBase64Url } from "jose/base64url";
import { MINIMAL_CARDS } from "../spec/minimal-cards.ts";
import type { JsonObject } from "../json/value.ts";
import { CURRENT, LEGACY } from "../spec/versions.ts";
import type { Example } from "./rule.ts";

export const BEARER = { httpAuthSecurityScheme: { scheme: "Bearer" } };
export const CLIENT_CREDENTIALS = { tokenUrl: "https://auth.example.com/token", scopes: { read: "Read tide tables" } };
export const AUTHORIZATION_CODE = { authorizationUrl: "https://auth.example.com/authorize", ...CLIENT_CREDENTIALS };

export const oauth = (flows: JsonObject): JsonObject => ({ oauth2SecurityScheme: { flows } });

/** A card that defines this scheme and requires it. */
export function requiring(scheme: JsonObject, scopes: string[] = []): JsonObject {
  return { securitySchemes: { main: scheme }, securityRequirements: [{ schemes: { main: { list: scopes } } }] };
}

/** A card with one interface for each set of differences from a valid one. */
export function serving(...differences: JsonObject[]): JsonObject {
  const sound = MINIMAL_CARDS[CURRENT].supportedInterfaces[0];
  return { supportedInterfaces: differences.map((difference) => ({ ...sound, ...difference })) };
}

/** A card with one skill for each set of differences from a valid one. */
export function offering(...differences: JsonObject[]): JsonObject {
  const { id, name, description, tags } = MINIMAL_CARDS[CURRENT].skills[0]!;
  return { skills: differences.map((difference) => ({ id, name, description, tags, ...difference })) };
}

/** A card with one signature, which has a valid header unless another is given. */
export function signed(header: JsonObject = { alg: "ES256", kid: "2026-01", typ: "JOSE" }): JsonObject {
  return { signatures: [{ protected: toBase64Url(JSON.stringify(header)), signature: "c2lnbmF0dXJl" }] };
}

/** A card that offers an extended card to callers who have signed in. */
export function withExtendedCard(): JsonObject {
  return { capabilities: { extendedAgentCard: true }, ...requiring(BEARER) };
}

/** An example as a whole text. */
export function exampleText({ text, card, legacyCard }: Example): string {
  const minimal = MINIMAL_CARDS[legacyCard ? LEGACY : CURRENT];
  return text ?? `${JSON.stringify({ ...minimal, ...(legacyCard ?? card) }, null, 2)}\n`;
}
