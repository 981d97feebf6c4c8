import { duplicateSkillId } from "./card/content/duplicate-skill-id.ts";
import { extensionUri } from "./card/content/extension-uri.ts";
import { hiddenCharacter } from "./card/content/hidden-character.ts";
import { linkAddress } from "./card/content/link-address.ts";
import { mediaType } from "./card/content/media-type.ts";
import { publishedPrompt } from "./card/content/published-prompt.ts";
import { recommendedField } from "./card/content/recommended-field.ts";
import { requiredExtension } from "./card/content/required-extension.ts";
import { unfilledPlaceholder } from "./card/content/unfilled-placeholder.ts";
import { vagueDescription } from "./card/content/vague-description.ts";
import { bindingName } from "./card/interfaces/binding-name.ts";
import { endpointAddress } from "./card/interfaces/endpoint-address.ts";
import { endpointExposure } from "./card/interfaces/endpoint-exposure.ts";
import { endpointIsCard } from "./card/interfaces/endpoint-is-card.ts";
import { endpointIsMcp } from "./card/interfaces/endpoint-is-mcp.ts";
import { endpointIsOperation } from "./card/interfaces/endpoint-is-operation.ts";
import { endpointQuery } from "./card/interfaces/endpoint-query.ts";
import { endpointUnsetPart } from "./card/interfaces/endpoint-unset-part.ts";
import { grpcPath } from "./card/interfaces/grpc-path.ts";
import { interfaceOrder } from "./card/interfaces/interface-order.ts";
import { placeholderHost } from "./card/interfaces/placeholder-host.ts";
import { preferredTransport } from "./card/interfaces/preferred-transport.ts";
import { protocolVersion } from "./card/interfaces/protocol-version.ts";
import { repeatedInterface } from "./card/interfaces/repeated-interface.ts";
import { rivalInterfaces } from "./card/interfaces/rival-interfaces.ts";
import { frontMatter } from "./card/layout/front-matter.ts";
import { hybridLayout } from "./card/layout/hybrid-layout.ts";
import { hybridMismatch } from "./card/layout/hybrid-mismatch.ts";
import { mislabelledLayout } from "./card/layout/mislabelled-layout.ts";
import { olderLayout } from "./card/layout/older-layout.ts";
import { duplicateKey } from "./card/names/duplicate-key.ts";
import { misplacedField } from "./card/names/misplaced-field.ts";
import { misspeltField } from "./card/names/misspelt-field.ts";
import { otherVersionField } from "./card/names/other-version-field.ts";
import { unknownField } from "./card/names/unknown-field.ts";
import { deprecatedFlow } from "./card/security/deprecated-flow.ts";
import { extendedCardSignIn } from "./card/security/extended-card-sign-in.ts";
import { foreignSignature } from "./card/security/foreign-signature.ts";
import { httpAuthScheme } from "./card/security/http-auth-scheme.ts";
import { keyInQuery } from "./card/security/key-in-query.ts";
import { oauthFlows } from "./card/security/oauth-flows.ts";
import { pkce } from "./card/security/pkce.ts";
import { requirementShape } from "./card/security/requirement-shape.ts";
import { schemeShape } from "./card/security/scheme-shape.ts";
import { secret } from "./card/security/secret.ts";
import { signInAddress } from "./card/security/sign-in-address.ts";
import { signatureHeader } from "./card/security/signature-header.ts";
import { undeclaredScope } from "./card/security/undeclared-scope.ts";
import { undefinedScheme } from "./card/security/undefined-scheme.ts";
import { unusedScheme } from "./card/security/unused-scheme.ts";
import { emptyValue } from "./card/structure/empty-value.ts";
import { invalidValue } from "./card/structure/invalid-value.ts";
import { missingField } from "./card/structure/missing-field.ts";
import { nullValue } from "./card/structure/null-value.ts";
import { wrongType } from "./card/structure/wrong-type.ts";
import { cacheLifetime } from "./delivery/cache-lifetime.ts";
import { cardRedirect } from "./delivery/card-redirect.ts";
import { clientDiscovery } from "./delivery/client-discovery.ts";
import { conditionalRequest } from "./delivery/conditional-request.ts";
import { contentType } from "./delivery/content-type.ts";
import { corsPreflight } from "./delivery/cors-preflight.ts";
import { cors } from "./delivery/cors.ts";
import { endpointElsewhere } from "./delivery/endpoint-elsewhere.ts";
import { etag } from "./delivery/etag.ts";
import { hostCard } from "./delivery/host-card.ts";
import { missingVary } from "./delivery/missing-vary.ts";
import { needsVersionHeader } from "./delivery/needs-version-header.ts";
import { olderCardPath } from "./delivery/older-card-path.ts";
import { protectedCard } from "./delivery/protected-card.ts";
import { restCardPath } from "./delivery/rest-card-path.ts";
import { servedBom } from "./delivery/served-bom.ts";
import { sharedCache } from "./delivery/shared-cache.ts";
import { unannouncedChange } from "./delivery/unannounced-change.ts";
import { unversionedCardInvalid } from "./delivery/unversioned-card-invalid.ts";
import { answerLocation } from "./live/answer-location.ts";
import { authEndpointMissing } from "./live/auth-endpoint-missing.ts";
import { capabilityUnconfirmed } from "./live/capability-unconfirmed.ts";
import { challengeMismatch } from "./live/challenge-mismatch.ts";
import { endpointRedirect } from "./live/endpoint-redirect.ts";
import { extendedCardExposed } from "./live/extended-card-exposed.ts";
import { extendedCardInvalid } from "./live/extended-card-invalid.ts";
import { liveCapability } from "./live/live-capability.ts";
import { liveCheckCapped } from "./live/live-check-capped.ts";
import { liveInterface } from "./live/live-interface.ts";
import { liveUnconfirmed } from "./live/live-unconfirmed.ts";
import { liveVersion } from "./live/live-version.ts";
import { outputMode } from "./live/output-mode.ts";
import { refusalCode } from "./live/refusal-code.ts";
import { replyFlaw } from "./live/reply-flaw.ts";
import { securityNotEnforced } from "./live/security-not-enforced.ts";
import { testMessage } from "./live/test-message.ts";
import { undeclaredSignIn } from "./live/undeclared-sign-in.ts";
import type { Rule } from "./rule.ts";
import { signatureCoverage } from "./signature/signature-coverage.ts";
import { signatureFailed } from "./signature/signature-failed.ts";
import { signatureForm } from "./signature/signature-form.ts";
import { signatureKeyOrigin } from "./signature/signature-key-origin.ts";
import { signatureRequired } from "./signature/signature-required.ts";
import { jsonSyntax } from "./text/json-syntax.ts";
import { limitExceeded } from "./text/limit-exceeded.ts";
import { notACard } from "./text/not-a-card.ts";
import { notJson } from "./text/not-json.ts";
import { textAroundJson } from "./text/text-around-json.ts";
import { textEncoding } from "./text/text-encoding.ts";
import { wrappedCard } from "./text/wrapped-card.ts";

/** By the heading that they have in the rule reference. */
export const RULE_GROUPS: Record<string, Rule[]> = {
  // Asked in this order; the first that has an answer gives the text's one finding.
  Text: [limitExceeded, textEncoding, textAroundJson, notJson, jsonSyntax, wrappedCard, notACard],
  Layout: [frontMatter, hybridLayout, hybridMismatch, mislabelledLayout, olderLayout],
  Structure: [emptyValue, invalidValue, missingField, nullValue, wrongType],
  Names: [duplicateKey, misplacedField, misspeltField, otherVersionField, unknownField],
  Interfaces: [
    bindingName,
    endpointAddress,
    endpointExposure,
    endpointIsCard,
    endpointIsMcp,
    endpointIsOperation,
    endpointQuery,
    endpointUnsetPart,
    grpcPath,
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
    publishedPrompt,
    recommendedField,
    requiredExtension,
    unfilledPlaceholder,
    vagueDescription,
  ],
  Security: [
    deprecatedFlow,
    extendedCardSignIn,
    foreignSignature,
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
  Signatures: [signatureFailed, signatureRequired, signatureCoverage, signatureForm, signatureKeyOrigin],
  Delivery: [
    hostCard,
    olderCardPath,
    restCardPath,
    clientDiscovery,
    cardRedirect,
    protectedCard,
    sharedCache,
    endpointElsewhere,
    contentType,
    servedBom,
    needsVersionHeader,
    unversionedCardInvalid,
    cacheLifetime,
    etag,
    conditionalRequest,
    missingVary,
    unannouncedChange,
    cors,
    corsPreflight,
  ],
  "Live check": [
    liveInterface,
    liveUnconfirmed,
    endpointRedirect,
    liveVersion,
    liveCapability,
    capabilityUnconfirmed,
    refusalCode,
    securityNotEnforced,
    undeclaredSignIn,
    challengeMismatch,
    authEndpointMissing,
    extendedCardExposed,
    extendedCardInvalid,
    liveCheckCapped,
    testMessage,
    replyFlaw,
    answerLocation,
    outputMode,
  ],
};

export const RULES: Rule[] = Object.values(RULE_GROUPS).flat();
