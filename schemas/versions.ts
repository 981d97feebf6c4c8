// The versions of the spec. Code asks for a version's traits, and never compares its number.

export interface Traits {
  /** Endpoints are entries of `supportedInterfaces`, each with its protocol version, and not a top-level `url`. */
  listsInterfaces: boolean;
  /** A scheme's kind is its one key, and not its `type`. */
  wrapsSchemes: boolean;
  /** A requirement holds its schemes under `schemes`, and their scopes under `list`. */
  wrapsRequirements: boolean;
  requirementsField: string;
  /** An OAuth scheme holds exactly one flow. */
  hasOneFlowPerScheme: boolean;
  /** The implicit and the password flow. */
  deprecatesFlows: boolean;
  /** The flag for the extended card is one of the `capabilities`. */
  nestsExtendedCardFlag: boolean;
  /** As in protobuf JSON: null means unset, an empty value means absent, and every binding returns the same JSON. */
  followsProtoJson: boolean;
  /** The spec says which bytes a signature covers, and what its header must hold. */
  definesSignatures: boolean;
  asksForCaching: boolean;
  /** Calls carry `A2A-Version`, and a tenant if the interface has one. */
  sendsVersion: boolean;
  /** The header in which a caller names the extensions that it uses. */
  extensionsHeader: string;
  /** A server must refuse a capability that is off, with a named error. */
  definesRefusals: boolean;
  /** Fields that only other versions and drafts have, by table. */
  otherVersionFields: Record<string, string[]>;
}

export type SpecVersion = "1.0" | "0.3";

export const VERSIONS: Record<SpecVersion, Traits> = {
  "1.0": {
    listsInterfaces: true,
    wrapsSchemes: true,
    wrapsRequirements: true,
    requirementsField: "securityRequirements",
    hasOneFlowPerScheme: true,
    deprecatesFlows: true,
    nestsExtendedCardFlag: true,
    followsProtoJson: true,
    definesSignatures: true,
    asksForCaching: true,
    sendsVersion: true,
    extensionsHeader: "a2a-extensions",
    definesRefusals: true,
    otherVersionFields: {
      AgentCard: [
        "url",
        "preferredTransport",
        "additionalInterfaces",
        "protocolVersion",
        "protocolVersions",
        "security",
        "authentication",
        "supportsAuthenticatedExtendedCard",
        "supportsExtendedAgentCard",
      ],
      AgentCapabilities: ["stateTransitionHistory"],
      AgentSkill: ["security"],
    },
  },
  "0.3": {
    listsInterfaces: false,
    wrapsSchemes: false,
    wrapsRequirements: false,
    requirementsField: "security",
    hasOneFlowPerScheme: false,
    deprecatesFlows: false,
    nestsExtendedCardFlag: false,
    followsProtoJson: false,
    definesSignatures: false,
    asksForCaching: false,
    sendsVersion: false,
    extensionsHeader: "x-a2a-extensions",
    definesRefusals: false,
    otherVersionFields: {
      AgentCard: [
        "supportedInterfaces",
        "protocolVersions",
        "securityRequirements",
        "authentication",
        "supportsExtendedAgentCard",
      ],
      AgentCapabilities: ["extendedAgentCard"],
      AgentSkill: ["securityRequirements"],
      AgentInterface: ["protocolVersion", "tenant"],
      OAuthFlows: ["deviceCode"],
      AuthorizationCodeOAuthFlow: ["pkceRequired"],
    },
  },
};

export const SPEC_VERSIONS = Object.keys(VERSIONS) as SpecVersion[];
