// Cards of each layout whose security is stated in the muddled ways that public cards state it.
import fc from "fast-check";
import { CARD, CARD_0_3 } from "./cards.ts";

/** Each one becomes a value that stands nowhere else in the card. */
const MARK = "@mark";
/** A key that ends so is written without the ending, and so repeats another. */
const AGAIN = "@again";

export const SCHEME_NAMES = ["main", "spare"];
export const SCOPES = ["read", "write"];
export const marksIn = (text) => text.match(/mark\d+z|90071992547409\d\d/g) ?? [];

const oneOf = fc.constantFrom;
const sometimes = (arbitrary) => fc.oneof(fc.constant(undefined), arbitrary);
const seldom = (arbitrary) => fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
const mostly = (usual, odd) => fc.oneof({ weight: 4, arbitrary: usual }, { weight: 1, arbitrary: odd });

const flow = { tokenUrl: `https://auth.example.com/${MARK}`, scopes: { read: MARK, write: "Log a tide" } };
const oneFlow = { clientCredentials: flow };
const twoFlows = { ...oneFlow, authorizationCode: { ...flow, authorizationUrl: `https://auth.example.com/${MARK}` } };
const typedScheme = oneOf(
  { type: "http", scheme: "Bearer", description: MARK },
  { type: "apiKey", in: "header", name: MARK, "x-vendor": MARK },
  { type: "oauth2", flows: oneFlow },
  { type: "oauth2", flows: twoFlows },
);
const wrappedScheme = oneOf(
  { httpAuthSecurityScheme: { scheme: "Bearer", description: MARK } },
  { apiKeySecurityScheme: { location: "header", name: MARK }, "x-vendor": MARK },
  { oauth2SecurityScheme: { flows: oneFlow } },
  { oauth2SecurityScheme: { flows: twoFlows } },
);
const bothShapes = fc.tuple(typedScheme, wrappedScheme).map(([typed, wrapped]) => ({ ...typed, ...wrapped }));

const scopes = mostly(fc.subarray(SCOPES), oneOf("write", "read write", [{ name: "write" }], null));
const byName = (value) => fc.dictionary(oneOf(...SCHEME_NAMES), value, { minKeys: 1, maxKeys: 2 });
const flatEntry = byName(scopes);
const wrappedEntry = fc.record({ schemes: byName(mostly(fc.record({ list: scopes }), scopes)) });
const oddEntry = oneOf({}, [], null, "main", ["main"], { schemes: {} }, { schemes: [] }, { schemes: ["main"] });
const listOf = (usual, other) =>
  mostly(fc.array(mostly(usual, fc.oneof(other, oddEntry)), { maxLength: 3 }), fc.oneof(usual, oneOf(null, [{}])));
const LISTS = { security: listOf(flatEntry, wrappedEntry), securityRequirements: listOf(wrappedEntry, flatEntry) };

const listsLedBy = (own, other) => ({
  [own]: mostly(LISTS[own], fc.constant(undefined)),
  [other]: sometimes(LISTS[other]),
  [own + AGAIN]: seldom(LISTS[own]),
});
const vendorFields = {
  "x-vendor": sometimes(oneOf(MARK, { plan: MARK }, "@number")),
  [`x-vendor${AGAIN}`]: seldom(oneOf(MARK, "@number")),
};

function cardsLike(base, own, other, usualScheme) {
  const scheme = mostly(usualScheme, fc.oneof(typedScheme, wrappedScheme, bothShapes));
  const skill = fc.record({ ...listsLedBy(own, other), ...vendorFields, input_modes: seldom(oneOf([`text/${MARK}`])) });
  return fc
    .record({
      securitySchemes: mostly(
        fc.record({ main: scheme, spare: scheme, [`main${AGAIN}`]: seldom(scheme) }),
        sometimes(byName(scheme)),
      ),
      ...listsLedBy(own, other),
      ...vendorFields,
      authentication: seldom(oneOf({ schemes: ["Bearer"] }, { schemes: ["none"] }, { schemes: [], docs: MARK })),
      defaultInputModes: mostly(oneOf(["text/plain"]), oneOf(["text", "txt"], "text/plain")),
      documentation_url: seldom(oneOf(`https://docs.example.com/${MARK}`)),
      documentationUrl: seldom(oneOf(`https://docs.example.com/${MARK}`, null)),
      capabilities: oneOf({}, { streaming: "true", "x-vendor": MARK }, { stateTransitionHistory: true }),
      skills: sometimes(skill).map((fields) => [{ ...base.skills[0], ...fields }]),
    })
    .map((fields) => ({ ...base, ...fields }));
}

function written(card) {
  let marks = 0;
  let numbers = 0;
  return JSON.stringify(card, null, 2)
    .replaceAll(AGAIN, "")
    .replaceAll(MARK, () => `mark${marks++}z`)
    .replaceAll('"@number"', () => `900719925474099${2 + numbers++}`);
}

const { url, preferredTransport, protocolVersion } = CARD_0_3;
export const securedCard = fc
  .oneof(
    cardsLike(CARD, "securityRequirements", "security", wrappedScheme),
    cardsLike({ ...CARD, url, preferredTransport, protocolVersion }, "securityRequirements", "security", bothShapes),
    cardsLike(CARD_0_3, "security", "securityRequirements", typedScheme),
    cardsLike({ ...CARD_0_3, protocolVersion: "0.2.5" }, "security", "securityRequirements", typedScheme),
  )
  .map(written);
