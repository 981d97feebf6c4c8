// Generated from the field tables by `npm run generate`.

/** The whole document: who the agent is, where to call it, what it does and how to sign in. */
export interface AgentCardV1_0 {
  /** What people and registries call the agent. */
  name: string;
  /** What the agent is for. Callers, often other agents, choose by this text. */
  description: string;
  /** Every way to call the agent, best first. A client takes the first one that it speaks. */
  supportedInterfaces: AgentInterfaceV1_0[];
  /** Who runs the agent. */
  provider?: AgentProviderV1_0;
  /** The agent's own release, in any format. This is not the A2A version. */
  version: string;
  /** A page where people can read more about the agent. */
  documentationUrl?: string;
  /** The optional parts of A2A that the agent implements. Write {} when there are none. */
  capabilities: AgentCapabilitiesV1_0;
  /** Ways to sign in, under names of your choice. A scheme applies only once a requirement names it. */
  securitySchemes?: Record<string, SecuritySchemeV1_0>;
  /** What a caller must present. Meeting any one entry is enough. */
  securityRequirements?: SecurityRequirementV1_0[];
  /** Media types that the agent takes, for skills that list none of their own. */
  defaultInputModes: string[];
  /** Media types that the agent answers in, for skills that list none of their own. */
  defaultOutputModes: string[];
  /** The jobs that the agent does well. They guide callers; they are not methods to call. */
  skills: AgentSkillV1_0[];
  /** Proofs of who issued the card and that nobody has altered it since. */
  signatures?: AgentCardSignatureV1_0[];
  /** An image to show beside the name. */
  iconUrl?: string;
}

/** The organisation behind the agent. */
export interface AgentProviderV1_0 {
  /** The organisation's web address. */
  url: string;
  /** What the organisation is called. */
  organization: string;
}

/** Feature flags. They bind both ways: what is on must work, and what is off must be refused. */
export interface AgentCapabilitiesV1_0 {
  /** Whether a client can follow a task as a stream of events. Off when absent. */
  streaming?: boolean;
  /** Whether the agent can post task updates to a client's webhook. Off when absent. */
  pushNotifications?: boolean;
  /** Additions to A2A that the agent understands. */
  extensions?: AgentExtensionV1_0[];
  /** Whether callers who have signed in can ask for a fuller card. Off when absent. */
  extendedAgentCard?: boolean;
}

/** One addition to the protocol, and the terms on which the agent offers it. */
export interface AgentExtensionV1_0 {
  /** The identifier by which clients recognise and switch on the extension. */
  uri?: string;
  /** What the extension does for this agent. */
  description?: string;
  /** Whether the agent turns away clients that lack the extension. */
  required?: boolean;
  /** Settings whose shape the extension itself defines. */
  params?: Record<string, unknown>;
}

/** One job that the agent does well. */
export interface AgentSkillV1_0 {
  /** A stable key that no other skill of this card has. */
  id: string;
  /** The skill's title, for people. */
  name: string;
  /** What goes in and what comes out, in words that a caller can match a need against. */
  description: string;
  /** Short words that a caller might search for. */
  tags: string[];
  /** Sample requests, as a caller would send them. */
  examples?: string[];
  /** Media types that this skill takes, in place of the card's defaults. */
  inputModes?: string[];
  /** Media types that this skill answers in, in place of the card's defaults. */
  outputModes?: string[];
  /** What a caller must present for this skill. Meeting any one entry is enough. */
  securityRequirements?: SecurityRequirementV1_0[];
}

/** One way to call the agent: an address, a binding and a protocol version. */
export interface AgentInterfaceV1_0 {
  /** Where calls go: a full https address, or host:port for gRPC. */
  url: string;
  /** How calls are encoded: JSONRPC, HTTP+JSON, GRPC, or a URI that names a custom binding. */
  protocolBinding: string;
  /** Picks this agent among several at one address. Clients repeat it in every request. */
  tenant?: string;
  /** The A2A version spoken at this address, as major.minor. */
  protocolVersion: string;
}

/** A JSON Web Signature (RFC 7515) whose payload is the card in canonical form. */
export interface AgentCardSignatureV1_0 {
  /** The signed header in base64url: a JSON object with alg, kid, typ and perhaps jku. */
  protected: string;
  /** The signature's bytes in base64url. */
  signature: string;
  /** Further header values, which the signature does not protect. */
  header?: Record<string, unknown>;
}

/** One way to sign in. Its single key says which kind it is. */
export interface SecuritySchemeV1_0 {
  /** Sign in with a fixed key. */
  apiKeySecurityScheme?: APIKeySecuritySchemeV1_0;
  /** Sign in through the Authorization header. */
  httpAuthSecurityScheme?: HTTPAuthSecuritySchemeV1_0;
  /** Sign in with an OAuth 2.0 token. */
  oauth2SecurityScheme?: OAuth2SecuritySchemeV1_0;
  /** Sign in through an OpenID provider. */
  openIdConnectSecurityScheme?: OpenIdConnectSecuritySchemeV1_0;
  /** Sign in with a client certificate. */
  mtlsSecurityScheme?: MutualTlsSecuritySchemeV1_0;
}

/** A fixed key that travels with every request. */
export interface APIKeySecuritySchemeV1_0 {
  /** A note for people, such as where to get a credential. */
  description?: string;
  /** The part of the request that carries the key. */
  location: "header" | "query" | "cookie";
  /** What that header, parameter or cookie is called. Never the key itself. */
  name: string;
}

/** Credentials in the Authorization header. */
export interface HTTPAuthSecuritySchemeV1_0 {
  /** A note for people, such as where to get a credential. */
  description?: string;
  /** The header's first word, taken from IANA's list of authentication schemes. */
  scheme: string;
  /** Tells people what kind of token to expect. */
  bearerFormat?: string;
}

/** An access token from an OAuth 2.0 server. */
export interface OAuth2SecuritySchemeV1_0 {
  /** A note for people, such as where to get a credential. */
  description?: string;
  /** How a client gets the token. */
  flows: OAuthFlowsV1_0;
  /** The https address at which the OAuth server describes itself (RFC 8414). */
  oauth2MetadataUrl?: string;
}

/** A token from an OpenID Connect provider. */
export interface OpenIdConnectSecuritySchemeV1_0 {
  /** A note for people, such as where to get a credential. */
  description?: string;
  /** The provider's discovery document, usually at /.well-known/openid-configuration. */
  openIdConnectUrl: string;
}

/** A certificate that the client shows in the TLS handshake. */
export interface MutualTlsSecuritySchemeV1_0 {
  /** A note for people, such as where to get a credential. */
  description?: string;
}

/** The one OAuth flow of a scheme. To offer two flows, define two schemes. */
export interface OAuthFlowsV1_0 {
  /** A user approves in a browser. */
  authorizationCode?: AuthorizationCodeOAuthFlowV1_0;
  /** A service signs in as itself. */
  clientCredentials?: ClientCredentialsOAuthFlowV1_0;
  /** The token comes back in a redirect. Prefer authorizationCode with PKCE. */
  implicit?: ImplicitOAuthFlowV1_0;
  /** The client handles the user's password. Prefer authorizationCode with PKCE, or deviceCode. */
  password?: PasswordOAuthFlowV1_0;
  /** A user approves on a second device. */
  deviceCode?: DeviceCodeOAuthFlowV1_0;
}

/** The user approves in a browser, and the client trades the resulting code for a token. */
export interface AuthorizationCodeOAuthFlowV1_0 {
  /** The page where the user signs in and approves access. */
  authorizationUrl: string;
  /** Where the client asks for a token. */
  tokenUrl: string;
  /** Where the client renews a token that has expired. */
  refreshUrl?: string;
  /** Each scope that a client may ask for, with a line on what it grants. May be empty. */
  scopes: Record<string, string>;
  /** Whether clients must use PKCE (RFC 7636), which makes a stolen code useless. */
  pkceRequired?: boolean;
}

/** The client trades its own id and secret for a token, with no user involved. */
export interface ClientCredentialsOAuthFlowV1_0 {
  /** Where the client asks for a token. */
  tokenUrl: string;
  /** Where the client renews a token that has expired. */
  refreshUrl?: string;
  /** Each scope that a client may ask for, with a line on what it grants. May be empty. */
  scopes: Record<string, string>;
}

/** For clients with no browser: the user enters a short code on another device (RFC 8628). */
export interface DeviceCodeOAuthFlowV1_0 {
  /** Where the client gets the code to show to the user. */
  deviceAuthorizationUrl: string;
  /** Where the client asks for a token. */
  tokenUrl: string;
  /** Where the client renews a token that has expired. */
  refreshUrl?: string;
  /** Each scope that a client may ask for, with a line on what it grants. May be empty. */
  scopes: Record<string, string>;
}

/** A deprecated flow in which the browser receives the token directly. */
export interface ImplicitOAuthFlowV1_0 {
  /** The page where the user signs in and approves access. */
  authorizationUrl?: string;
  /** Where the client renews a token that has expired. */
  refreshUrl?: string;
  /** Each scope that a client may ask for, with a line on what it grants. May be empty. */
  scopes?: Record<string, string>;
}

/** A deprecated flow in which the client trades the user's password for a token. */
export interface PasswordOAuthFlowV1_0 {
  /** Where the client asks for a token. */
  tokenUrl?: string;
  /** Where the client renews a token that has expired. */
  refreshUrl?: string;
  /** Each scope that a client may ask for, with a line on what it grants. May be empty. */
  scopes?: Record<string, string>;
}

/** One accepted way in. A caller must satisfy all of its schemes together. */
export interface SecurityRequirementV1_0 {
  /** Names from securitySchemes, each with the scopes that it needs. */
  schemes?: Record<string, StringListV1_0>;
}

/** The scopes that a requirement asks of one scheme. {} asks for none. */
export interface StringListV1_0 {
  /** The names of the scopes. */
  list?: string[];
}

/** The whole document: who the agent is, where to call it, what it does and how to sign in. */
export interface AgentCardV0_3 {
  /** What people and registries call the agent. */
  name: string;
  /** What the agent is for. Callers, often other agents, choose by this text. */
  description: string;
  /** The A2A version that the agent speaks, at every address. */
  protocolVersion: string;
  /** The full https address of the main endpoint. */
  url: string;
  /** How calls to url are encoded. The schema assumes JSONRPC; §5.6.1 wants it written out. */
  preferredTransport?: string;
  /** Other addresses and transports. The main pair may be repeated here. */
  additionalInterfaces?: AgentInterfaceV0_3[];
  /** Who runs the agent. */
  provider?: AgentProviderV0_3;
  /** The agent's own release, in any format. This is not the A2A version. */
  version: string;
  /** A page where people can read more about the agent. */
  documentationUrl?: string;
  /** An image to show beside the name. */
  iconUrl?: string;
  /** The optional parts of A2A that the agent implements. Write {} when there are none. */
  capabilities: AgentCapabilitiesV0_3;
  /** Whether callers who have signed in can ask for a fuller card. Off when absent. */
  supportsAuthenticatedExtendedCard?: boolean;
  /** Ways to sign in, under names of your choice. A scheme applies only once a requirement names it. */
  securitySchemes?: Record<string, SecuritySchemeV0_3>;
  /** What a caller must present. Each entry maps scheme names to scopes; any one entry is enough. */
  security?: Record<string, string[]>[];
  /** Media types that the agent takes, for skills that list none of their own. */
  defaultInputModes: string[];
  /** Media types that the agent answers in, for skills that list none of their own. */
  defaultOutputModes: string[];
  /** The jobs that the agent does well. They guide callers; they are not methods to call. */
  skills: AgentSkillV0_3[];
  /** Proofs of who issued the card and that nobody has altered it since. */
  signatures?: AgentCardSignatureV0_3[];
}

/** The organisation behind the agent. */
export interface AgentProviderV0_3 {
  /** The organisation's web address. */
  url: string;
  /** What the organisation is called. */
  organization: string;
}

/** Feature flags. They bind both ways: what is on must work, and what is off must be refused. */
export interface AgentCapabilitiesV0_3 {
  /** Whether a client can follow a task as a stream of events. Off when absent. */
  streaming?: boolean;
  /** Whether the agent can post task updates to a client's webhook. Off when absent. */
  pushNotifications?: boolean;
  /** Additions to A2A that the agent understands. */
  extensions?: AgentExtensionV0_3[];
  /** Whether the agent keeps a task's earlier states. 1.0 has no such flag. */
  stateTransitionHistory?: boolean;
}

/** One addition to the protocol, and the terms on which the agent offers it. */
export interface AgentExtensionV0_3 {
  /** The identifier by which clients recognise and switch on the extension. */
  uri: string;
  /** What the extension does for this agent. */
  description?: string;
  /** Whether the agent turns away clients that lack the extension. */
  required?: boolean;
  /** Settings whose shape the extension itself defines. */
  params?: Record<string, unknown>;
}

/** One job that the agent does well. */
export interface AgentSkillV0_3 {
  /** A stable key that no other skill of this card has. */
  id: string;
  /** The skill's title, for people. */
  name: string;
  /** What goes in and what comes out, in words that a caller can match a need against. */
  description: string;
  /** Short words that a caller might search for. */
  tags: string[];
  /** Sample requests, as a caller would send them. */
  examples?: string[];
  /** Media types that this skill takes, in place of the card's defaults. */
  inputModes?: string[];
  /** Media types that this skill answers in, in place of the card's defaults. */
  outputModes?: string[];
  /** What a caller must present for this skill. Each entry maps scheme names to scopes. */
  security?: Record<string, string[]>[];
}

/** One more way to call the agent: an address and a transport. */
export interface AgentInterfaceV0_3 {
  /** The full https address that calls go to. */
  url: string;
  /** How calls are encoded: JSONRPC, HTTP+JSON or GRPC. */
  transport: string;
}

/** A JSON Web Signature (RFC 7515) over the card. 0.3 does not say which bytes are signed. */
export interface AgentCardSignatureV0_3 {
  /** The signed header in base64url: a JSON object with alg, kid, typ and perhaps jku. */
  protected: string;
  /** The signature's bytes in base64url. */
  signature: string;
  /** Further header values, which the signature does not protect. */
  header?: Record<string, unknown>;
}

/** One way to sign in. Its type decides which other fields it has. */
export type SecuritySchemeV0_3 = APIKeySecuritySchemeV0_3 | HTTPAuthSecuritySchemeV0_3 | OAuth2SecuritySchemeV0_3 | OpenIdConnectSecuritySchemeV0_3 | MutualTLSSecuritySchemeV0_3;

/** A fixed key that travels with every request. */
export interface APIKeySecuritySchemeV0_3 {
  /** Says which kind of scheme this is. */
  type: "apiKey";
  /** The part of the request that carries the key. */
  in: "header" | "query" | "cookie";
  /** A note for people, such as where to get a credential. */
  description?: string;
  /** What that header, parameter or cookie is called. Never the key itself. */
  name: string;
}

/** Credentials in the Authorization header. */
export interface HTTPAuthSecuritySchemeV0_3 {
  /** Says which kind of scheme this is. */
  type: "http";
  /** A note for people, such as where to get a credential. */
  description?: string;
  /** The header's first word, taken from IANA's list of authentication schemes. */
  scheme: string;
  /** Tells people what kind of token to expect. */
  bearerFormat?: string;
}

/** An access token from an OAuth 2.0 server. */
export interface OAuth2SecuritySchemeV0_3 {
  /** Says which kind of scheme this is. */
  type: "oauth2";
  /** A note for people, such as where to get a credential. */
  description?: string;
  /** How a client gets the token. */
  flows: OAuthFlowsV0_3;
  /** The https address at which the OAuth server describes itself (RFC 8414). */
  oauth2MetadataUrl?: string;
}

/** A token from an OpenID Connect provider. */
export interface OpenIdConnectSecuritySchemeV0_3 {
  /** Says which kind of scheme this is. */
  type: "openIdConnect";
  /** A note for people, such as where to get a credential. */
  description?: string;
  /** The provider's discovery document, usually at /.well-known/openid-configuration. */
  openIdConnectUrl: string;
}

/** A certificate that the client shows in the TLS handshake. */
export interface MutualTLSSecuritySchemeV0_3 {
  /** Says which kind of scheme this is. */
  type: "mutualTLS";
  /** A note for people, such as where to get a credential. */
  description?: string;
}

/** The OAuth flows of a scheme. Several may stand together. */
export interface OAuthFlowsV0_3 {
  /** A user approves in a browser. */
  authorizationCode?: AuthorizationCodeOAuthFlowV0_3;
  /** A service signs in as itself. */
  clientCredentials?: ClientCredentialsOAuthFlowV0_3;
  /** The token comes back in a redirect. */
  implicit?: ImplicitOAuthFlowV0_3;
  /** The client handles the user's password. */
  password?: PasswordOAuthFlowV0_3;
}

/** The user approves in a browser, and the client trades the resulting code for a token. */
export interface AuthorizationCodeOAuthFlowV0_3 {
  /** The page where the user signs in and approves access. */
  authorizationUrl: string;
  /** Where the client asks for a token. */
  tokenUrl: string;
  /** Where the client renews a token that has expired. */
  refreshUrl?: string;
  /** Each scope that a client may ask for, with a line on what it grants. May be empty. */
  scopes: Record<string, string>;
}

/** The client trades its own id and secret for a token, with no user involved. */
export interface ClientCredentialsOAuthFlowV0_3 {
  /** Where the client asks for a token. */
  tokenUrl: string;
  /** Where the client renews a token that has expired. */
  refreshUrl?: string;
  /** Each scope that a client may ask for, with a line on what it grants. May be empty. */
  scopes: Record<string, string>;
}

/** The browser receives the token directly. */
export interface ImplicitOAuthFlowV0_3 {
  /** The page where the user signs in and approves access. */
  authorizationUrl: string;
  /** Where the client renews a token that has expired. */
  refreshUrl?: string;
  /** Each scope that a client may ask for, with a line on what it grants. May be empty. */
  scopes: Record<string, string>;
}

/** The client trades the user's password for a token. */
export interface PasswordOAuthFlowV0_3 {
  /** Where the client asks for a token. */
  tokenUrl: string;
  /** Where the client renews a token that has expired. */
  refreshUrl?: string;
  /** Each scope that a client may ask for, with a line on what it grants. May be empty. */
  scopes: Record<string, string>;
}
