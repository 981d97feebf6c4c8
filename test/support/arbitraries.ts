import fc from "fast-check";
import { FIELD_TABLES } from "../../schemas/fields.ts";
import { tryParse } from "../../src/core/json/value.ts";
import { CARD_0_3 } from "./cards.ts";
import { fixturesIn } from "./fixtures.ts";

const seeds = fixturesIn("cases").flatMap(({ text }) => tryParse(text) ?? []);
const fieldNames = Object.values(FIELD_TABLES).flatMap((tables) =>
  Object.values(tables).flatMap(({ fields }) => Object.keys(fields)),
);
const nodesOf = (value) =>
  value && typeof value === "object" ? Object.keys(value).flatMap((key) => [[value, key], ...nodesOf(value[key])]) : [];
const seedNodes = seeds.flatMap(nodesOf);

const key = fc.oneof(
  fc.constantFrom(...fieldNames, "__proto__", "constructor", "authentication", "protocolVersions", "a/b~", ""),
  fc.constantFrom(...fieldNames).map((name) => name.replace(/[A-Z]/g, "_$&").toLowerCase()),
);
const value = fc.oneof(
  fc.constantFrom(null, "", [], {}, true, 1, "1.0", "0.3.0", "text"),
  fc.nat(seedNodes.length - 1).map((index) => seedNodes[index][0][seedNodes[index][1]]),
  fc.jsonValue({ maxDepth: 2 }),
);
const mutation = fc.record({
  kind: fc.constantFrom("replace", "remove", "rename", "add", "graft"),
  at: fc.nat(),
  from: fc.nat(),
  key,
  value,
});

function mutate(card, { kind, at, from, key, value }) {
  const nodes = nodesOf(card);
  if (nodes.length === 0) return;
  const [holder, name] = nodes[at % nodes.length];
  const put = (object, where, what) =>
    Object.defineProperty(object, where, {
      value: structuredClone(what),
      enumerable: true,
      writable: true,
      configurable: true,
    });
  if (kind === "replace") return put(holder, name, value);
  if (kind === "graft") {
    const members = Object.entries(seeds[from % seeds.length]).slice(-3);
    return members.forEach((member) => put(card, ...member));
  }
  if (Array.isArray(holder))
    return kind === "remove" ? holder.splice(Number(name), 1) : holder.push(structuredClone(holder[name]));
  const old = holder[name];
  if (kind !== "add") delete holder[name];
  if (kind !== "remove") put(holder, key, kind === "add" ? value : old);
}

/** A fixture card after a few random changes, in one of several layouts of text. */
export const mangledCard = fc
  .tuple(
    fc.constantFrom(...seeds.filter((seed) => !Array.isArray(seed))),
    fc.array(mutation, { maxLength: 4 }),
    fc.constantFrom(0, 2, "\t"),
    fc.boolean(),
  )
  .map(([seed, mutations, indent, isWindows]) => {
    const card = structuredClone(seed);
    for (const change of mutations) mutate(card, change);
    const text = JSON.stringify(card, null, indent);
    return isWindows ? `\ufeff${text.replaceAll("\n", "\r\n")}` : text;
  });

/** The same with a stretch of its text replaced, which mostly breaks the JSON. */
export const mangledText = fc
  .tuple(
    mangledCard,
    fc.nat(),
    fc.nat(20),
    fc.constantFrom("", ",", "}", '"', "'", "//", "/*", "“", "\\", "\n", "```", '"name":1,'),
  )
  .map(
    ([text, at, length, insert]) => text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length),
  );

const address = (path) => `https://auth.example.com/${path}`;
const scopes = { read: "Read", write: "Write" };
const FLOWS = {
  authorizationCode: { authorizationUrl: address("authorize"), tokenUrl: address("code"), scopes },
  clientCredentials: { tokenUrl: address("service"), scopes },
  implicit: { authorizationUrl: address("implicit"), scopes },
  password: { tokenUrl: address("password"), scopes },
};
const olderScheme = fc.oneof(
  fc.record({
    type: fc.constant("apiKey"),
    in: fc.constantFrom("header", "query", "cookie"),
    name: fc.constantFrom("X-Key", "key"),
  }),
  fc.record({ type: fc.constant("http"), scheme: fc.constantFrom("Bearer", "basic") }),
  fc.constant({ type: "openIdConnect", openIdConnectUrl: address("discovery") }),
  fc.constant({ type: "mutualTLS" }),
  fc
    .subarray(Object.entries(FLOWS), { minLength: 1 })
    .map((flows) => ({ type: "oauth2", flows: Object.fromEntries(flows) })),
);
const olderRequirements = (names) =>
  fc.array(
    names.length > 0
      ? fc.dictionary(fc.constantFrom(...names), fc.subarray(["read", "write"]), { maxKeys: 2 })
      : fc.constant({}),
    { maxLength: 3 },
  );
const endpoint = fc.record({
  url: fc.constantFrom("https://a.example.com/a2a", "https://b.example.com/a2a"),
  transport: fc.constantFrom("JSONRPC", "HTTP+JSON", "GRPC"),
});

/** A valid 0.3 card with no empty required value. */
export const olderCard = fc
  .dictionary(fc.constantFrom("a", "b", "a_password", "schemes"), olderScheme)
  .chain((securitySchemes) => {
    const requirements = olderRequirements(Object.keys(securitySchemes));
    return fc
      .tuple(
        endpoint,
        fc.array(endpoint, { maxLength: 4 }),
        requirements,
        requirements,
        fc.boolean(),
        fc.string({ minLength: 1, unit: "grapheme" }),
      )
      .map(([main, additionalInterfaces, security, skillSecurity, flag, name]) => ({
        ...CARD_0_3,
        name,
        url: main.url,
        preferredTransport: main.transport,
        additionalInterfaces,
        capabilities: { streaming: flag, stateTransitionHistory: !flag },
        supportsAuthenticatedExtendedCard: flag,
        securitySchemes,
        security,
        skills: [{ ...CARD_0_3.skills[0], security: skillSecurity }],
      }));
  });
