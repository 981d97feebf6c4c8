// The cards from which others are generated. Between them they have every field of 1.0 and 0.3.
import type { JsonObject } from "../src/core/json/value.ts";

const HOST = "https://tides.example.com";
const scopes = { read: "Read tides" };
const [authorizationUrl, tokenUrl, refreshUrl] = [`${HOST}/authorize`, `${HOST}/token`, `${HOST}/refresh`];

const skill = { id: "tide", name: "Tide", description: "Gives the next tide.", tags: ["tides"] };
const shared = {
  name: "Tide Tables",
  description: "Gives tide times.",
  version: "1.0.0",
  capabilities: { streaming: true },
  defaultInputModes: ["text/plain"],
  defaultOutputModes: ["text/plain"],
  skills: [skill],
};

const listed = (path: string, protocolBinding: string, protocolVersion: string): JsonObject => ({
  url: HOST + path,
  protocolBinding,
  protocolVersion,
});
const CURRENT = {
  ...shared,
  supportedInterfaces: [
    listed("/rest", "HTTP+JSON", "1.0"),
    { ...listed("/rpc", "JSONRPC", "1.0"), tenant: "north" },
    listed("/old", "JSONRPC", "0.3"),
  ],
};
const LEGACY = {
  ...shared,
  protocolVersion: "0.3.0",
  url: `${HOST}/old`,
  preferredTransport: "JSONRPC",
  additionalInterfaces: [{ url: `${HOST}/old-rest`, transport: "HTTP+JSON" }],
};

const extensions = [{ uri: `${HOST}/alerts`, description: "Alerts", required: false, params: { limit: 1 } }];
const optional = {
  provider: { organization: "Harbour", url: HOST },
  documentationUrl: `${HOST}/docs`,
  iconUrl: `${HOST}/icon.png`,
  signatures: [{ protected: "eyJhbGciOiJFUzI1NiIsImtpZCI6ImsifQ", signature: "c2ln", header: { x: 1 } }],
};
const fullSkill = { ...skill, examples: ["When?"], inputModes: ["text/plain"], outputModes: ["text/plain"] };

const FLOWS = {
  authorizationCode: { authorizationUrl, tokenUrl, refreshUrl, scopes },
  clientCredentials: { tokenUrl, scopes },
  implicit: { authorizationUrl, scopes },
  password: { tokenUrl, scopes },
};
const oauth = (flows: JsonObject): JsonObject => ({ oauth2SecurityScheme: { flows } });
const bearer = { scheme: "Bearer", bearerFormat: "JWT" };
const openId = { openIdConnectUrl: `${HOST}/openid` };
const machine = { flows: { clientCredentials: FLOWS.clientCredentials } };

const securityRequirements = [{ schemes: { oauth: { list: ["read"] }, bearer: {} } }];
const security = [{ oauth: ["read"], bearer: [] }];

export const SOUND_CARDS: Record<string, JsonObject> = {
  "1.0": CURRENT,
  "0.3": LEGACY,
  "1.0-full": {
    ...CURRENT,
    ...optional,
    capabilities: { streaming: true, pushNotifications: false, extendedAgentCard: true, extensions },
    skills: [{ ...fullSkill, securityRequirements }],
    securitySchemes: {
      bearer: { httpAuthSecurityScheme: bearer },
      oauth: { oauth2SecurityScheme: { ...machine, oauth2MetadataUrl: `${HOST}/oauth` } },
      key: { apiKeySecurityScheme: { location: "header", name: "X-Key", description: "A key" } },
      sso: { openIdConnectSecurityScheme: openId },
      cert: { mtlsSecurityScheme: {} },
      code: oauth({ authorizationCode: { ...FLOWS.authorizationCode, pkceRequired: true } }),
      device: oauth({ deviceCode: { deviceAuthorizationUrl: `${HOST}/device`, tokenUrl, scopes } }),
      implicit: oauth({ implicit: FLOWS.implicit }),
      password: oauth({ password: FLOWS.password }),
    },
    securityRequirements,
  },
  "0.3-full": {
    ...LEGACY,
    ...optional,
    capabilities: { streaming: true, pushNotifications: false, stateTransitionHistory: false, extensions },
    supportsAuthenticatedExtendedCard: true,
    skills: [{ ...fullSkill, security }],
    securitySchemes: {
      bearer: { type: "http", ...bearer },
      oauth: { type: "oauth2", flows: FLOWS, oauth2MetadataUrl: `${HOST}/oauth` },
      key: { type: "apiKey", in: "header", name: "X-Key", description: "A key" },
      sso: { type: "openIdConnect", ...openId },
      cert: { type: "mutualTLS" },
    },
    security,
  },
  hybrid: {
    ...CURRENT,
    ...LEGACY,
    securitySchemes: {
      bearer: { httpAuthSecurityScheme: bearer, type: "http", ...bearer },
      oauth: { oauth2SecurityScheme: machine, type: "oauth2", ...machine },
    },
    securityRequirements,
    security,
  },
};
