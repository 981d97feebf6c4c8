// The small cards that docs/clients.md is made from.
import type { JsonObject } from "../src/core/json/value.ts";
import {
  AUTHORIZATION_CODE,
  BEARER,
  CLIENT_CREDENTIALS,
  exampleText,
  oauth,
  requiring,
  serving,
} from "../src/core/rules/samples.ts";
import { MINIMAL_CARDS } from "../src/core/spec/minimal-cards.ts";
import { LEGACY } from "../src/core/spec/versions.ts";

export interface ClientExample {
  title: string;
  text: string;
  /** Whether the card has the 0.3 layout. The clients of the other layout are left out of its row. */
  isLegacy?: true;
}

const current = (title: string, card: JsonObject): ClientExample => ({ title, text: exampleText({ card }) });
const legacy = (title: string, legacyCard: JsonObject): ClientExample => ({
  title,
  text: exampleText({ legacyCard }),
  isLegacy: true,
});
const edited = (title: string, edit: (text: string) => string): ClientExample => ({
  title,
  text: edit(exampleText({})),
});
const asking = (requirement: JsonObject): JsonObject => ({
  securitySchemes: { main: oauth({ clientCredentials: CLIENT_CREDENTIALS }) },
  securityRequirements: [requirement],
});
const defining = (main: JsonObject): JsonObject => ({ securitySchemes: { main } });
const extending = (extension: JsonObject): JsonObject => ({ capabilities: { extensions: [extension] } });

const TYPED_BEARER = { type: "http", scheme: "Bearer" };
const TWO_FLOWS = { authorizationCode: AUTHORIZATION_CODE, clientCredentials: CLIENT_CREDENTIALS };
const { authorizationUrl, scopes } = AUTHORIZATION_CODE;

export const LAYOUTS: ClientExample[] = [
  current("1.0", {}),
  legacy("0.3", {}),
  current("Both, as `convert --to both` writes it", {
    ...serving({}, { protocolVersion: "0.3" }),
    url: MINIMAL_CARDS[LEGACY].url,
    protocolVersion: "0.3.0",
  }),
];

export const TOPICS: Record<string, ClientExample[]> = {
  Interfaces: [
    current("A 0.3 interface before the 1.0 one", serving({ protocolVersion: "0.3" }, {})),
    current("Only a 0.3 interface, in the 1.0 layout", serving({ protocolVersion: "0.3" })),
    current("Only HTTP+JSON", serving({ protocolBinding: "HTTP+JSON" })),
    current("Only gRPC", serving({ protocolBinding: "GRPC" })),
    current("A binding in lower case", serving({ protocolBinding: "jsonrpc" })),
  ],
  Security: [
    current("A requirement as the spec writes it", requiring(BEARER)),
    current("`{}` for no scopes, as Python, Go and Rust serve it", asking({ schemes: { main: {} } })),
    current("Scopes as a bare list, as Go served them before 2.6.0", asking({ schemes: { main: ["read"] } })),
    current("A requirement without `schemes`, as Rust served it before 0.4.2", asking({ main: ["read"] })),
    current("`security` in a 1.0 card", { ...defining(BEARER), security: [{ main: [] }] }),
    current("A scheme with `type` in a 1.0 card", defining(TYPED_BEARER)),
    current("An implicit flow", defining(oauth({ implicit: { authorizationUrl, scopes } }))),
    current("An implicit flow without `authorizationUrl`", defining(oauth({ implicit: { scopes } }))),
    current("Two flows in one scheme", defining(oauth(TWO_FLOWS))),
    legacy("Two flows in one scheme of a 0.3 card", defining({ type: "oauth2", flows: TWO_FLOWS })),
    current("Unused kinds as `null`, as .NET serves them", defining({ apiKeySecurityScheme: null, ...BEARER })),
  ],
  "Fields and text": [
    current("An extension without `uri`", extending({ description: "Tide alerts" })),
    current("`null` inside `params`", extending({ uri: "https://example.com/alerts", params: { limit: null } })),
    edited("A required field left out", (text) => text.replace(/"version": .*\n/, "")),
    current("A boolean in quotes", { capabilities: { streaming: "false" } }),
    edited("A field in snake_case", (text) => text.replace("defaultInputModes", "default_input_modes")),
    edited("A key written twice", (text) => text.replace("{", '{"version": "0.9",')),
    edited("A byte order mark", (text) => `\ufeff${text}`),
    current("Half of a surrogate pair", { name: "Tides \ud83c" }),
  ],
};
