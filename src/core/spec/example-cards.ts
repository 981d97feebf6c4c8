// Valid cards that between them use every field. The field reference takes its examples from them.
import type { AgentCardV0_3, AgentCardV1_0 } from "../../../schemas/generated/card-types.ts";
import { MINIMAL_CARDS } from "./minimal-cards.ts";

type Schemes<Card extends { securitySchemes?: object }> = NonNullable<Card["securitySchemes"]>;

const AUTH = "https://auth.example.com";
const scopes = { read: "Read tide tables" };
const authorizationUrl = `${AUTH}/authorize`;
const refreshUrl = `${AUTH}/refresh`;
const tokenFlow = { tokenUrl: `${AUTH}/token`, refreshUrl, scopes };
const implicit = { authorizationUrl, refreshUrl, scopes };

const oauth = {
  description: "A token from Harbour Data.",
  oauth2MetadataUrl: `${AUTH}/.well-known/oauth-authorization-server`,
};
const apiKey = { description: "A key from your account page.", name: "X-API-Key" };
const bearer = { description: "A token from your account page.", scheme: "Bearer", bearerFormat: "JWT" };
const openId = { description: "A Harbour Data account.", openIdConnectUrl: `${AUTH}/.well-known/openid-configuration` };
const certificate = { description: "Issued to harbour authorities." };

const optional = {
  provider: { organization: "Harbour Data", url: "https://example.com" },
  documentationUrl: "https://example.com/docs/tides",
  iconUrl: "https://example.com/tides.png",
  signatures: [
    {
      protected: "eyJhbGciOiJFUzI1NiIsImtpZCI6IjIwMjYtMDEiLCJ0eXAiOiJKT1NFIn0",
      signature: "aW4gcGxhY2Ugb2YgdGhlIHNpZ25hdHVyZSB0aGF0IGNhcmRsZW5zIHNpZ24gd3JpdGVz",
      header: { note: "Signed at release." },
    },
  ],
};
const capabilities = {
  streaming: true,
  pushNotifications: false,
  extensions: [
    {
      uri: "https://example.com/ext/units/v1",
      description: "Heights in metres or feet.",
      required: false,
      params: { default: "m" },
    },
  ],
};
const skill = {
  ...MINIMAL_CARDS["1.0"].skills[0]!,
  examples: ["When is the next high tide in Brest?"],
  inputModes: ["text/plain"],
  outputModes: ["application/json"],
};

const SCHEMES_1_0: Schemes<AgentCardV1_0> = {
  token: { httpAuthSecurityScheme: bearer },
  key: { apiKeySecurityScheme: { ...apiKey, location: "header" } },
  account: { openIdConnectSecurityScheme: openId },
  certificate: { mtlsSecurityScheme: certificate },
  service: { oauth2SecurityScheme: { ...oauth, flows: { clientCredentials: tokenFlow } } },
  user: {
    oauth2SecurityScheme: { flows: { authorizationCode: { authorizationUrl, ...tokenFlow, pkceRequired: true } } },
  },
  device: {
    oauth2SecurityScheme: { flows: { deviceCode: { deviceAuthorizationUrl: `${AUTH}/device`, ...tokenFlow } } },
  },
  implicit: { oauth2SecurityScheme: { flows: { implicit } } },
  password: { oauth2SecurityScheme: { flows: { password: tokenFlow } } },
};

const SCHEMES_0_3: Schemes<AgentCardV0_3> = {
  token: { type: "http", ...bearer },
  key: { type: "apiKey", ...apiKey, in: "header" },
  account: { type: "openIdConnect", ...openId },
  certificate: { type: "mutualTLS", ...certificate },
  service: { type: "oauth2", ...oauth, flows: { clientCredentials: tokenFlow } },
  user: { type: "oauth2", flows: { authorizationCode: { authorizationUrl, ...tokenFlow } } },
  implicit: { type: "oauth2", flows: { implicit } },
  password: { type: "oauth2", flows: { password: tokenFlow } },
};

const requirements = [{ schemes: { service: { list: ["read"] } } }];
const security = [{ service: ["read"] }];

/** The minimal card, a card for each way to sign in, and a card with the rest. A field's example comes from the first that has it. */
export const EXAMPLE_CARDS = {
  "1.0": [
    MINIMAL_CARDS["1.0"],
    ...Object.entries(SCHEMES_1_0).map(([name, scheme]) => ({
      ...MINIMAL_CARDS["1.0"],
      securitySchemes: { [name]: scheme },
      securityRequirements: [{ schemes: { [name]: { list: scheme.oauth2SecurityScheme ? ["read"] : [] } } }],
    })),
    {
      ...MINIMAL_CARDS["1.0"],
      ...optional,
      supportedInterfaces: [{ ...MINIMAL_CARDS["1.0"].supportedInterfaces[0]!, tenant: "brest" }],
      capabilities: { ...capabilities, extendedAgentCard: true },
      securitySchemes: { service: SCHEMES_1_0.service! },
      securityRequirements: requirements,
      skills: [{ ...skill, securityRequirements: requirements }],
    },
  ] satisfies AgentCardV1_0[],
  "0.3": [
    MINIMAL_CARDS["0.3"],
    ...Object.entries(SCHEMES_0_3).map(([name, scheme]) => ({
      ...MINIMAL_CARDS["0.3"],
      securitySchemes: { [name]: scheme },
      security: [{ [name]: scheme.type === "oauth2" ? ["read"] : [] }],
    })),
    {
      ...MINIMAL_CARDS["0.3"],
      ...optional,
      additionalInterfaces: [{ url: "https://tides.example.com/a2a/rest", transport: "HTTP+JSON" }],
      capabilities: { ...capabilities, stateTransitionHistory: false },
      supportsAuthenticatedExtendedCard: true,
      securitySchemes: { service: SCHEMES_0_3.service! },
      security,
      skills: [{ ...skill, security }],
    },
  ] satisfies AgentCardV0_3[],
};
