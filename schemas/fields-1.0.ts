import { type FieldRow, listOf, mapOf, ref, type Tables } from "./table.ts";

export const CORE_BINDINGS = ["JSONRPC", "HTTP+JSON", "GRPC"];

const modes = {
  type: listOf("string"),
  format: "mediaType",
  suggestions: ["text/plain", "application/json", "text/markdown", "image/png", "application/pdf"],
} satisfies Partial<FieldRow>;

const schemeNote: FieldRow = { type: "string", description: "A note for people, such as where to get a credential." };
const authorizationUrl: FieldRow = {
  type: "string",
  format: "authUrl",
  description: "The page where the user signs in and approves access.",
};
const tokenUrl: FieldRow = { type: "string", format: "authUrl", description: "Where the client asks for a token." };
const refreshUrl: FieldRow = {
  type: "string",
  format: "authUrl",
  description: "Where the client renews a token that has expired.",
};
const scopes: FieldRow = {
  type: mapOf("string"),
  description: "Each scope that a client may ask for, with a line on what it grants. May be empty.",
};

export const TABLES_1_0 = {
  AgentCard: {
    section: "4.4.1",
    description: "The whole document: who the agent is, where to call it, what it does and how to sign in.",
    fields: {
      name: {
        type: "string",
        required: true,
        informative: true,
        description: "What people and registries call the agent.",
      },
      description: {
        type: "string",
        required: true,
        informative: true,
        description: "What the agent is for. Callers, often other agents, choose by this text.",
      },
      supportedInterfaces: {
        type: listOf(ref("AgentInterface")),
        required: true,
        description: "Every way to call the agent, best first. A client takes the first one that it speaks.",
      },
      provider: { type: ref("AgentProvider"), description: "Who runs the agent." },
      version: {
        type: "string",
        required: true,
        informative: true,
        description: "The agent's own release, in any format. This is not the A2A version.",
      },
      documentationUrl: {
        type: "string",
        presence: true,
        format: "link",
        description: "A page where people can read more about the agent.",
      },
      capabilities: {
        type: ref("AgentCapabilities"),
        required: true,
        description: "The optional parts of A2A that the agent implements. Write {} when there are none.",
      },
      securitySchemes: {
        type: mapOf(ref("SecurityScheme")),
        description: "Ways to sign in, under names of your choice. A scheme applies only once a requirement names it.",
      },
      securityRequirements: {
        type: listOf(ref("SecurityRequirement")),
        description: "What a caller must present. Meeting any one entry is enough.",
      },
      defaultInputModes: {
        ...modes,
        required: true,
        informative: true,
        description: "Media types that the agent takes, for skills that list none of their own.",
      },
      defaultOutputModes: {
        ...modes,
        required: true,
        informative: true,
        description: "Media types that the agent answers in, for skills that list none of their own.",
      },
      skills: {
        type: listOf(ref("AgentSkill")),
        required: true,
        informative: true,
        description: "The jobs that the agent does well. They guide callers; they are not methods to call.",
      },
      signatures: {
        type: listOf(ref("AgentCardSignature")),
        description: "Proofs of who issued the card and that nobody has altered it since.",
      },
      iconUrl: { type: "string", presence: true, format: "link", description: "An image to show beside the name." },
    },
  },
  AgentProvider: {
    section: "4.4.2",
    description: "The organisation behind the agent.",
    fields: {
      url: {
        type: "string",
        required: true,
        informative: true,
        format: "link",
        description: "The organisation's web address.",
      },
      organization: {
        type: "string",
        required: true,
        informative: true,
        description: "What the organisation is called.",
      },
    },
  },
  AgentCapabilities: {
    section: "4.4.3",
    description: "Feature flags. They bind both ways: what is on must work, and what is off must be refused.",
    fields: {
      streaming: {
        type: "boolean",
        presence: true,
        description: "Whether a client can follow a task as a stream of events. Off when absent.",
      },
      pushNotifications: {
        type: "boolean",
        presence: true,
        description: "Whether the agent can post task updates to a client's webhook. Off when absent.",
      },
      extensions: { type: listOf(ref("AgentExtension")), description: "Additions to A2A that the agent understands." },
      extendedAgentCard: {
        type: "boolean",
        presence: true,
        description: "Whether callers who have signed in can ask for a fuller card. Off when absent.",
      },
    },
  },
  AgentExtension: {
    section: "4.4.4",
    description: "One addition to the protocol, and the terms on which the agent offers it.",
    fields: {
      uri: { type: "string", description: "The identifier by which clients recognise and switch on the extension." },
      description: { type: "string", description: "What the extension does for this agent." },
      required: { type: "boolean", description: "Whether the agent turns away clients that lack the extension." },
      params: { type: "object", description: "Settings whose shape the extension itself defines." },
    },
  },
  AgentSkill: {
    section: "4.4.5",
    description: "One job that the agent does well.",
    fields: {
      id: {
        type: "string",
        required: true,
        informative: true,
        description: "A stable key that no other skill of this card has.",
      },
      name: { type: "string", required: true, informative: true, description: "The skill's title, for people." },
      description: {
        type: "string",
        required: true,
        informative: true,
        description: "What goes in and what comes out, in words that a caller can match a need against.",
      },
      tags: {
        type: listOf("string"),
        required: true,
        informative: true,
        description: "Short words that a caller might search for.",
      },
      examples: { type: listOf("string"), description: "Sample requests, as a caller would send them." },
      inputModes: { ...modes, description: "Media types that this skill takes, in place of the card's defaults." },
      outputModes: {
        ...modes,
        description: "Media types that this skill answers in, in place of the card's defaults.",
      },
      securityRequirements: {
        type: listOf(ref("SecurityRequirement")),
        description: "What a caller must present for this skill. Meeting any one entry is enough.",
      },
    },
  },
  AgentInterface: {
    section: "4.4.6",
    description: "One way to call the agent: an address, a binding and a protocol version.",
    fields: {
      url: {
        type: "string",
        required: true,
        description: "Where calls go: a full https address, or host:port for gRPC.",
      },
      protocolBinding: {
        type: "string",
        required: true,
        suggestions: CORE_BINDINGS,
        description: "How calls are encoded: JSONRPC, HTTP+JSON, GRPC, or a URI that names a custom binding.",
      },
      tenant: {
        type: "string",
        description: "Picks this agent among several at one address. Clients repeat it in every request.",
      },
      protocolVersion: {
        type: "string",
        required: true,
        suggestions: ["1.0", "0.3"],
        description: "The A2A version spoken at this address, as major.minor.",
      },
    },
  },
  AgentCardSignature: {
    section: "4.4.7",
    description: "A JSON Web Signature (RFC 7515) whose payload is the card in canonical form.",
    fields: {
      protected: {
        type: "string",
        required: true,
        description: "The signed header in base64url: a JSON object with alg, kid, typ and perhaps jku.",
      },
      signature: { type: "string", required: true, description: "The signature's bytes in base64url." },
      header: { type: "object", description: "Further header values, which the signature does not protect." },
    },
  },
  SecurityScheme: {
    section: "4.5.1",
    description: "One way to sign in. Its single key says which kind it is.",
    exactlyOne: true,
    fields: {
      apiKeySecurityScheme: { type: ref("APIKeySecurityScheme"), description: "Sign in with a fixed key." },
      httpAuthSecurityScheme: {
        type: ref("HTTPAuthSecurityScheme"),
        description: "Sign in through the Authorization header.",
      },
      oauth2SecurityScheme: { type: ref("OAuth2SecurityScheme"), description: "Sign in with an OAuth 2.0 token." },
      openIdConnectSecurityScheme: {
        type: ref("OpenIdConnectSecurityScheme"),
        description: "Sign in through an OpenID provider.",
      },
      mtlsSecurityScheme: { type: ref("MutualTlsSecurityScheme"), description: "Sign in with a client certificate." },
    },
  },
  APIKeySecurityScheme: {
    section: "4.5.2",
    description: "A fixed key that travels with every request.",
    fields: {
      description: schemeNote,
      location: {
        type: "string",
        required: true,
        values: ["header", "query", "cookie"],
        description: "The part of the request that carries the key.",
      },
      name: {
        type: "string",
        required: true,
        description: "What that header, parameter or cookie is called. Never the key itself.",
      },
    },
  },
  HTTPAuthSecurityScheme: {
    section: "4.5.3",
    description: "Credentials in the Authorization header.",
    fields: {
      description: schemeNote,
      scheme: {
        type: "string",
        required: true,
        suggestions: ["Bearer", "Basic", "Digest", "DPoP"],
        description: "The header's first word, taken from IANA's list of authentication schemes.",
      },
      bearerFormat: { type: "string", suggestions: ["JWT"], description: "Tells people what kind of token to expect." },
    },
  },
  OAuth2SecurityScheme: {
    section: "4.5.4",
    description: "An access token from an OAuth 2.0 server.",
    fields: {
      description: schemeNote,
      flows: { type: ref("OAuthFlows"), required: true, description: "How a client gets the token." },
      oauth2MetadataUrl: {
        type: "string",
        format: "authUrl",
        description: "The https address at which the OAuth server describes itself (RFC 8414).",
      },
    },
  },
  OpenIdConnectSecurityScheme: {
    section: "4.5.5",
    description: "A token from an OpenID Connect provider.",
    fields: {
      description: schemeNote,
      openIdConnectUrl: {
        type: "string",
        required: true,
        format: "authUrl",
        description: "The provider's discovery document, usually at /.well-known/openid-configuration.",
      },
    },
  },
  MutualTlsSecurityScheme: {
    section: "4.5.6",
    description: "A certificate that the client shows in the TLS handshake.",
    fields: { description: schemeNote },
  },
  OAuthFlows: {
    section: "4.5.7",
    description: "The one OAuth flow of a scheme. To offer two flows, define two schemes.",
    exactlyOne: true,
    fields: {
      authorizationCode: { type: ref("AuthorizationCodeOAuthFlow"), description: "A user approves in a browser." },
      clientCredentials: { type: ref("ClientCredentialsOAuthFlow"), description: "A service signs in as itself." },
      implicit: {
        type: ref("ImplicitOAuthFlow"),
        deprecated: true,
        description: "The token comes back in a redirect. Prefer authorizationCode with PKCE.",
      },
      password: {
        type: ref("PasswordOAuthFlow"),
        deprecated: true,
        description: "The client handles the user's password. Prefer authorizationCode with PKCE, or deviceCode.",
      },
      deviceCode: { type: ref("DeviceCodeOAuthFlow"), description: "A user approves on a second device." },
    },
  },
  AuthorizationCodeOAuthFlow: {
    section: "4.5.8",
    description: "The user approves in a browser, and the client trades the resulting code for a token.",
    fields: {
      authorizationUrl: { ...authorizationUrl, required: true },
      tokenUrl: { ...tokenUrl, required: true },
      refreshUrl,
      scopes: { ...scopes, required: true },
      pkceRequired: {
        type: "boolean",
        description: "Whether clients must use PKCE (RFC 7636), which makes a stolen code useless.",
      },
    },
  },
  ClientCredentialsOAuthFlow: {
    section: "4.5.9",
    description: "The client trades its own id and secret for a token, with no user involved.",
    fields: { tokenUrl: { ...tokenUrl, required: true }, refreshUrl, scopes: { ...scopes, required: true } },
  },
  DeviceCodeOAuthFlow: {
    section: "4.5.10",
    description: "For clients with no browser: the user enters a short code on another device (RFC 8628).",
    fields: {
      deviceAuthorizationUrl: {
        type: "string",
        required: true,
        format: "authUrl",
        description: "Where the client gets the code to show to the user.",
      },
      tokenUrl: { ...tokenUrl, required: true },
      refreshUrl,
      scopes: { ...scopes, required: true },
    },
  },
  ImplicitOAuthFlow: {
    section: "4.5.7",
    description: "A deprecated flow in which the browser receives the token directly.",
    fields: { authorizationUrl, refreshUrl, scopes },
  },
  PasswordOAuthFlow: {
    section: "4.5.7",
    description: "A deprecated flow in which the client trades the user's password for a token.",
    fields: { tokenUrl, refreshUrl, scopes },
  },
  SecurityRequirement: {
    section: "4.5",
    description: "One accepted way in. A caller must satisfy all of its schemes together.",
    fields: {
      schemes: {
        type: mapOf(ref("StringList")),
        description: "Names from securitySchemes, each with the scopes that it needs.",
      },
    },
  },
  StringList: {
    section: "4.5",
    description: "The scopes that a requirement asks of one scheme. {} asks for none.",
    fields: { list: { type: listOf("string"), description: "The names of the scopes." } },
  },
} satisfies Tables;
