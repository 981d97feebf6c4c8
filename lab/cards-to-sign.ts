// Valid cards on which the signed forms differ, or that a server writes differently.
import type { JsonObject } from "../src/core/json/value.ts";
import { SOUND_CARDS } from "./sound-cards.ts";

function sound(name: string): JsonObject {
  const { signatures: _signatures, ...card } = SOUND_CARDS[name]!;
  return card;
}

const HOST = "https://tides.example.com";
const endpoint = { url: `${HOST}/rpc`, protocolBinding: "JSONRPC", protocolVersion: "1.0" };
const flags = { streaming: true, pushNotifications: false };
const plain = { ...sound("1.0"), supportedInterfaces: [endpoint], capabilities: flags };
const withParams = (params: JsonObject): JsonObject => ({ ...flags, extensions: [{ uri: `${HOST}/alerts`, params }] });
const text = { name: "Marées 🌊", capabilities: withParams({ "😀": 5, "～": [1e-7, 1e21, "", null], none: {} }) };
const { preferredTransport: _transport, ...noTransport } = sound("0.3");

export const CARDS_TO_SIGN: Record<string, JsonObject> = {
  plain,
  "no flags": { ...plain, capabilities: {} },
  "no extended card": { ...plain, capabilities: { ...withParams({}), extendedAgentCard: false } },
  defaults: { ...plain, supportedInterfaces: [{ ...endpoint, tenant: "" }], securityRequirements: [] },
  "text and numbers": { ...plain, ...text },
  "vendor field": { ...plain, "x-harbour": "Brest" },
  "client certificate": {
    ...plain,
    securitySchemes: { main: { mtlsSecurityScheme: {} } },
    securityRequirements: [{ schemes: { main: { list: [] } } }],
  },
  "no scopes": {
    ...plain,
    securitySchemes: {
      main: { oauth2SecurityScheme: { flows: { clientCredentials: { tokenUrl: `${HOST}/token`, scopes: {} } } } },
    },
  },
  "0.3 interface": { ...sound("1.0"), capabilities: flags },
  "1.0-full": { ...sound("1.0-full"), supportedInterfaces: [endpoint] },
  "0.3": sound("0.3"),
  "0.3 without a transport": noTransport,
  "0.3 text and numbers": { ...sound("0.3"), ...text },
  "0.3-full": sound("0.3-full"),
  hybrid: sound("hybrid"),
};
