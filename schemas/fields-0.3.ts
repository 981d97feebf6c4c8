// Rows that 1.0 kept are taken from its tables, so that each description is written once.
import { CORE_BINDINGS, TABLES_1_0 as next } from "./fields-1.0.ts";
import { type FieldRow, listOf, mapOf, type ObjectTable, ref, type Tables } from "./table.ts";

const card = next.AgentCard.fields;
const { securityRequirements: _skillRequirements, ...skill } = next.AgentSkill.fields;
const { extendedAgentCard: _extendedFlag, ...capabilities } = next.AgentCapabilities.fields;
const { location, ...apiKey } = next.APIKeySecurityScheme.fields;
const { deviceCode: _deviceCode, ...flows } = next.OAuthFlows.fields;
const { pkceRequired: _pkce, ...authorizationCode } = next.AuthorizationCodeOAuthFlow.fields;

const SECURITY_SECTION = "5.5.3";
const requirements = listOf(mapOf(listOf("string")));

const SCHEME_TYPES = {
  apiKey: "APIKeySecurityScheme",
  http: "HTTPAuthSecurityScheme",
  oauth2: "OAuth2SecurityScheme",
  openIdConnect: "OpenIdConnectSecurityScheme",
  mutualTLS: "MutualTLSSecurityScheme",
};

function typeField(values: string[]): FieldRow {
  return { type: "string", required: true, values, description: "Says which kind of scheme this is." };
}

function scheme(type: keyof typeof SCHEME_TYPES, table: ObjectTable, fields = table.fields): ObjectTable {
  return { ...table, section: SECURITY_SECTION, fields: { type: typeField([type]), ...fields } };
}

function flow(table: ObjectTable, fields: ObjectTable["fields"]): ObjectTable {
  return { ...table, section: SECURITY_SECTION, fields };
}

export const TABLES_0_3: Tables = {
  AgentCard: {
    section: "5.5",
    description: next.AgentCard.description,
    fields: {
      name: card.name,
      description: card.description,
      protocolVersion: {
        type: "string",
        required: true,
        default: "0.3.0",
        suggestions: ["0.3.0"],
        description: "The A2A version that the agent speaks, at every address.",
      },
      url: { type: "string", required: true, description: "The full https address of the main endpoint." },
      preferredTransport: {
        type: "string",
        default: "JSONRPC",
        suggestions: CORE_BINDINGS,
        description: "How calls to url are encoded. The schema assumes JSONRPC; §5.6.1 wants it written out.",
      },
      additionalInterfaces: {
        type: listOf(ref("AgentInterface")),
        description: "Other addresses and transports. The main pair may be repeated here.",
      },
      provider: card.provider,
      version: card.version,
      documentationUrl: card.documentationUrl,
      iconUrl: card.iconUrl,
      capabilities: card.capabilities,
      supportsAuthenticatedExtendedCard: next.AgentCapabilities.fields.extendedAgentCard,
      securitySchemes: card.securitySchemes,
      security: {
        type: requirements,
        description: "What a caller must present. Each entry maps scheme names to scopes; any one entry is enough.",
      },
      defaultInputModes: card.defaultInputModes,
      defaultOutputModes: card.defaultOutputModes,
      skills: card.skills,
      signatures: card.signatures,
    },
  },
  AgentProvider: { ...next.AgentProvider, section: "5.5.1" },
  AgentCapabilities: {
    ...next.AgentCapabilities,
    section: "5.5.2",
    fields: {
      ...capabilities,
      stateTransitionHistory: {
        type: "boolean",
        description: "Whether the agent keeps a task's earlier states. 1.0 has no such flag.",
      },
    },
  },
  AgentExtension: {
    ...next.AgentExtension,
    section: "5.5.2.1",
    fields: { ...next.AgentExtension.fields, uri: { ...next.AgentExtension.fields.uri, required: true } },
  },
  AgentSkill: {
    ...next.AgentSkill,
    section: "5.5.4",
    fields: {
      ...skill,
      security: {
        type: requirements,
        description: "What a caller must present for this skill. Each entry maps scheme names to scopes.",
      },
    },
  },
  AgentInterface: {
    section: "5.5.5",
    description: "One more way to call the agent: an address and a transport.",
    fields: {
      url: { type: "string", required: true, description: "The full https address that calls go to." },
      transport: {
        type: "string",
        required: true,
        suggestions: CORE_BINDINGS,
        description: "How calls are encoded: JSONRPC, HTTP+JSON or GRPC.",
      },
    },
  },
  AgentCardSignature: {
    ...next.AgentCardSignature,
    section: "5.5.6",
    description: "A JSON Web Signature (RFC 7515) over the card. 0.3 does not say which bytes are signed.",
  },
  SecurityScheme: {
    section: SECURITY_SECTION,
    description: "One way to sign in. Its type decides which other fields it has.",
    variants: SCHEME_TYPES,
    fields: { type: typeField(Object.keys(SCHEME_TYPES)) },
  },
  APIKeySecurityScheme: scheme("apiKey", next.APIKeySecurityScheme, { in: location, ...apiKey }),
  HTTPAuthSecurityScheme: scheme("http", next.HTTPAuthSecurityScheme),
  OAuth2SecurityScheme: scheme("oauth2", next.OAuth2SecurityScheme),
  OpenIdConnectSecurityScheme: scheme("openIdConnect", next.OpenIdConnectSecurityScheme),
  MutualTLSSecurityScheme: scheme("mutualTLS", next.MutualTlsSecurityScheme),
  OAuthFlows: {
    section: SECURITY_SECTION,
    description: "The OAuth flows of a scheme. Several may stand together.",
    fields: {
      ...flows,
      implicit: { type: flows.implicit.type, description: "The token comes back in a redirect." },
      password: { type: flows.password.type, description: "The client handles the user's password." },
    },
  },
  AuthorizationCodeOAuthFlow: flow(next.AuthorizationCodeOAuthFlow, authorizationCode),
  ClientCredentialsOAuthFlow: flow(next.ClientCredentialsOAuthFlow, next.ClientCredentialsOAuthFlow.fields),
  ImplicitOAuthFlow: {
    section: SECURITY_SECTION,
    description: "The browser receives the token directly.",
    fields: {
      authorizationUrl: authorizationCode.authorizationUrl,
      refreshUrl: authorizationCode.refreshUrl,
      scopes: authorizationCode.scopes,
    },
  },
  PasswordOAuthFlow: {
    section: SECURITY_SECTION,
    description: "The client trades the user's password for a token.",
    fields: next.ClientCredentialsOAuthFlow.fields,
  },
};
