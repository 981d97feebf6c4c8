import { CARD, cardText } from "./cards.ts";

/** Valid, with a binding that no official client has. */
export const FOR_NOBODY = cardText({
  supportedInterfaces: [{ ...CARD.supportedInterfaces[0], protocolBinding: "https://example.com/bindings/pigeon" }],
});

/** Its requirements stand under 0.3's name, which JS 1.x skips. */
export const SKIPPED_SECURITY = cardText({
  securitySchemes: { main: { httpAuthSecurityScheme: { scheme: "Bearer" } } },
  security: [{ main: [] }],
});
