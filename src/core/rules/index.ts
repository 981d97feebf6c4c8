import { duplicateSkillId } from "./content/duplicate-skill-id.ts";
import { extensionUri } from "./content/extension-uri.ts";
import { hiddenCharacter } from "./content/hidden-character.ts";
import { linkAddress } from "./content/link-address.ts";
import { mediaType } from "./content/media-type.ts";
import { recommendedField } from "./content/recommended-field.ts";
import { requiredExtension } from "./content/required-extension.ts";
import { vagueDescription } from "./content/vague-description.ts";
import { bindingName } from "./interfaces/binding-name.ts";
import { endpointAddress } from "./interfaces/endpoint-address.ts";
import { endpointExposure } from "./interfaces/endpoint-exposure.ts";
import { endpointIsCard } from "./interfaces/endpoint-is-card.ts";
import { interfaceOrder } from "./interfaces/interface-order.ts";
import { placeholderHost } from "./interfaces/placeholder-host.ts";
import { preferredTransport } from "./interfaces/preferred-transport.ts";
import { protocolVersion } from "./interfaces/protocol-version.ts";
import { repeatedInterface } from "./interfaces/repeated-interface.ts";
import { rivalInterfaces } from "./interfaces/rival-interfaces.ts";
import { hybridLayout } from "./layout/hybrid-layout.ts";
import { mislabelledLayout } from "./layout/mislabelled-layout.ts";
import { olderLayout } from "./layout/older-layout.ts";
import { duplicateKey } from "./names/duplicate-key.ts";
import { misplacedField } from "./names/misplaced-field.ts";
import { misspeltField } from "./names/misspelt-field.ts";
import { otherVersionField } from "./names/other-version-field.ts";
import { unknownField } from "./names/unknown-field.ts";
import type { CardRule, TextRule } from "./rule.ts";
import { deprecatedFlow } from "./security/deprecated-flow.ts";
import { extendedCardSignIn } from "./security/extended-card-sign-in.ts";
import { httpAuthScheme } from "./security/http-auth-scheme.ts";
import { keyInQuery } from "./security/key-in-query.ts";
import { oauthFlows } from "./security/oauth-flows.ts";
import { pkce } from "./security/pkce.ts";
import { requirementShape } from "./security/requirement-shape.ts";
import { schemeShape } from "./security/scheme-shape.ts";
import { secret } from "./security/secret.ts";
import { signInAddress } from "./security/sign-in-address.ts";
import { signatureHeader } from "./security/signature-header.ts";
import { undeclaredScope } from "./security/undeclared-scope.ts";
import { undefinedScheme } from "./security/undefined-scheme.ts";
import { unusedScheme } from "./security/unused-scheme.ts";
import { emptyValue } from "./structure/empty-value.ts";
import { invalidValue } from "./structure/invalid-value.ts";
import { missingField } from "./structure/missing-field.ts";
import { nullValue } from "./structure/null-value.ts";
import { wrongType } from "./structure/wrong-type.ts";
import { jsonSyntax } from "./text/json-syntax.ts";
import { limitExceeded } from "./text/limit-exceeded.ts";
import { notACard } from "./text/not-a-card.ts";
import { notJson } from "./text/not-json.ts";
import { textAroundJson } from "./text/text-around-json.ts";
import { textEncoding } from "./text/text-encoding.ts";
import { wrappedCard } from "./text/wrapped-card.ts";

/** Asked in this order; the first that has an answer gives the text's one finding. */
export const TEXT_RULES: TextRule[] = [
  limitExceeded,
  textEncoding,
  textAroundJson,
  notJson,
  jsonSyntax,
  wrappedCard,
  notACard,
];

/** By the heading that they have in the rule reference. */
export const CARD_RULE_GROUPS: Record<string, CardRule[]> = {
  Layout: [hybridLayout, mislabelledLayout, olderLayout],
  Structure: [emptyValue, invalidValue, missingField, nullValue, wrongType],
  Names: [duplicateKey, misplacedField, misspeltField, otherVersionField, unknownField],
  Interfaces: [
    bindingName,
    endpointAddress,
    endpointExposure,
    endpointIsCard,
    interfaceOrder,
    placeholderHost,
    preferredTransport,
    protocolVersion,
    repeatedInterface,
    rivalInterfaces,
  ],
  "Skills and content": [
    duplicateSkillId,
    extensionUri,
    hiddenCharacter,
    linkAddress,
    mediaType,
    recommendedField,
    requiredExtension,
    vagueDescription,
  ],
  Security: [
    deprecatedFlow,
    extendedCardSignIn,
    httpAuthScheme,
    keyInQuery,
    oauthFlows,
    pkce,
    requirementShape,
    schemeShape,
    secret,
    signInAddress,
    signatureHeader,
    undeclaredScope,
    undefinedScheme,
    unusedScheme,
  ],
};

/** Fallback rules run last, once the others have said which faults they explain. */
export const CARD_RULES: CardRule[] = Object.values(CARD_RULE_GROUPS)
  .flat()
  .sort((a, b) => Number(a.isFallback ?? false) - Number(b.isFallback ?? false));
