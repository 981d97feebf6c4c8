import type { AgentCardV0_3, AgentCardV1_0 } from "../../schemas/generated/card-types.ts";
import { MINIMAL_CARDS } from "../core/spec/minimal-cards.ts";

const { name, description, version } = MINIMAL_CARDS["1.0"];
const provider = { organization: "Harbour Data", url: "https://example.com" };
const documentationUrl = "https://example.com/docs/tides";
const url = "https://tides.example.com/a2a";
const nextTide = { ...MINIMAL_CARDS["1.0"].skills[0]!, examples: ["When is the next high tide in Brest?"] };
const clientCredentials = {
  tokenUrl: "https://auth.example.com/token",
  scopes: { read: "Read tide tables", plan: "Plan passages" },
};

const full = {
  name,
  description,
  version,
  provider,
  documentationUrl,
  supportedInterfaces: [
    { url, protocolBinding: "JSONRPC", protocolVersion: "1.0" },
    { url: `${url}/rest`, protocolBinding: "HTTP+JSON", protocolVersion: "1.0" },
    { url: "grpc.tides.example.com:443", protocolBinding: "GRPC", protocolVersion: "1.0" },
  ],
  capabilities: {
    streaming: true,
    pushNotifications: false,
    extendedAgentCard: true,
    extensions: [
      { uri: "https://example.com/ext/units/v1", description: "Heights in metres or feet.", params: { default: "m" } },
    ],
  },
  securitySchemes: {
    key: { apiKeySecurityScheme: { location: "header", name: "X-Key" } },
    certificate: { mtlsSecurityScheme: { description: "Issued to harbour authorities." } },
    oauth: { oauth2SecurityScheme: { flows: { clientCredentials } } },
  },
  securityRequirements: [{ schemes: { key: {}, certificate: {} } }, { schemes: { oauth: { list: ["read"] } } }],
  defaultInputModes: ["text/plain"],
  defaultOutputModes: ["text/plain", "application/json"],
  skills: [
    nextTide,
    {
      id: "passage-window",
      name: "Passage window",
      description: "Takes a draught and two harbours, and returns the hours in which both have enough water.",
      tags: ["tides", "navigation"],
      examples: ["I draw 2.1 m. When can I leave Roscoff for Morlaix on Saturday?"],
      outputModes: ["application/json", "image/png"],
      securityRequirements: [{ schemes: { oauth: { list: ["read", "plan"] } } }],
    },
  ],
} satisfies AgentCardV1_0;

const older = {
  ...MINIMAL_CARDS["0.3"],
  capabilities: { streaming: true },
  skills: [nextTide],
  additionalInterfaces: [{ url: `${url}/rest`, transport: "HTTP+JSON" }],
  provider,
  documentationUrl,
  securitySchemes: { oauth: { type: "oauth2", flows: { clientCredentials } } },
  security: [{ oauth: ["read"] }],
  supportsAuthenticatedExtendedCard: true,
} satisfies AgentCardV0_3;

const mistaken = {
  name,
  description,
  version,
  provider,
  documentationUrl,
  supportedInterfaces: [{ url, protocolBinding: "jsonrpc", protocolVersion: "1.0" }],
  capabilities: { streaming: "false" },
  securitySchemes: { token: { type: "http", scheme: "Bearer" } },
  security: [{ token: [] }],
  default_input_modes: ["text/plain"],
  defaultOutputModes: ["text/plain"],
  skills: [nextTide],
};

export const asText = (card: object): string => `${JSON.stringify(card, null, 2)}\n`;

export const EXAMPLES = {
  "Minimal 1.0 card": asText(MINIMAL_CARDS["1.0"]),
  "Full 1.0 card": asText(full),
  "0.3 card": asText(older),
  "Card with mistakes": asText(mistaken),
};

export const FIRST_EXAMPLE = EXAMPLES["Card with mistakes"];
