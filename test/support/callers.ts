// A model of agents and their callers that shares no code with the comparison, and the cards that describe such agents.
import fc from "fast-check";
import { CARD, CARD_0_3, pretty } from "./cards.ts";

const oneOf = fc.constantFrom;
const some = (values, minLength = 0) => fc.subarray(values, { minLength });

const SCOPES = ["read", "write"];
const TYPES = ["text/plain", "image/png", "image/jpeg"];
const FLAGS = ["streaming", "pushNotifications"];
const EXTENSIONS = ["urn:tides:metres", "urn:tides:moon"];
const SKILLS = ["next", "lowest"];

const flowAt = (tokenUrl) => ({ flows: { clientCredentials: { tokenUrl, scopes: { read: "Read", write: "Write" } } } });
/** Each credential as 1.0 and as 0.3 define it. */
const CREDENTIALS = {
  bearer: [{ httpAuthSecurityScheme: { scheme: "Bearer" } }, { type: "http", scheme: "bearer" }],
  key: [{ apiKeySecurityScheme: { location: "header", name: "Key" } }, { type: "apiKey", in: "header", name: "key" }],
  query: [{ apiKeySecurityScheme: { location: "query", name: "key" } }, { type: "apiKey", in: "query", name: "key" }],
  ...Object.fromEntries(
    ["https://a.example.com/token", "https://b.example.com/token"].map((url) => [
      url,
      [{ oauth2SecurityScheme: flowAt(url) }, { type: "oauth2", ...flowAt(url) }],
    ]),
  ),
};

const credential = oneOf(...Object.keys(CREDENTIALS));
const modes = some([...TYPES, "image/*"], 1);
const requirements = fc.array(fc.dictionary(oneOf("main", "spare"), some(SCOPES)), { maxLength: 2 });
const route = fc.record({
  url: oneOf("https://a.example.com/a2a", "https://b.example.com/a2a"),
  protocolBinding: oneOf("JSONRPC", "HTTP+JSON"),
  protocolVersion: oneOf("0.3", "1.0"),
  tenant: oneOf(undefined, undefined, "north"),
});
const ownOr = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const PARTS = {
  isOlderLayout: fc.boolean(),
  routes: fc.array(route, { minLength: 1, maxLength: 2 }),
  flags: some(FLAGS),
  extensions: fc.dictionary(oneOf(...EXTENSIONS), fc.boolean()),
  schemes: fc.record({ main: credential, spare: credential }),
  requirements,
  inputs: modes,
  outputs: modes,
  skills: fc.dictionary(
    oneOf(...SKILLS),
    fc.record({ inputs: ownOr(modes), outputs: ownOr(modes), requirements: ownOr(requirements) }),
    { minKeys: 1 },
  ),
};

/** An agent, and the same with one or two parts drawn afresh, so that one break seldom hides another. */
export const twoReleases = fc
  .tuple(fc.record(PARTS), fc.record(PARTS), fc.subarray(Object.keys(PARTS), { minLength: 1, maxLength: 2 }))
  .map(([old, other, parts]) => [old, { ...old, ...Object.fromEntries(parts.map((part) => [part, other[part]])) }]);

/** 0.3 has neither tenants nor other versions. */
const routesOf = ({ routes, isOlderLayout }) =>
  isOlderLayout ? routes.map((each) => ({ ...each, protocolVersion: "0.3", tenant: undefined })) : routes;
/** A skill's requirements add to the card's, so a way in is one of each. */
function waysIn(agent, skill) {
  const [ofCard, ofSkill] = [agent.requirements, skill?.requirements].map((list) => (list?.length > 0 ? list : [{}]));
  const together = (a, b) => mapValues({ ...a, ...b }, (_scopes, name) => [...(a[name] ?? []), ...(b[name] ?? [])]);
  return ofCard.flatMap((a) => ofSkill.map((b) => together(a, b)));
}

const accepts = (list, type) => list.includes(type) || list.includes(type.replace(/\/.*/, "/*"));

export function canUse(caller, agent) {
  const skill = agent.skills[caller.skill];
  const holds = ([name, scopes]) =>
    caller.credentials.some(
      (held) => held.credential === agent.schemes[name] && scopes.every((scope) => held.scopes.includes(scope)),
    );
  return (
    skill !== undefined &&
    routesOf(agent).some((each) => JSON.stringify(each) === JSON.stringify(caller.route)) &&
    caller.flags.every((flag) => agent.flags.includes(flag)) &&
    caller.extensions.every((uri) => uri in agent.extensions) &&
    Object.entries(agent.extensions).every(([uri, isRequired]) => !isRequired || caller.extensions.includes(uri)) &&
    accepts(skill.inputs ?? agent.inputs, caller.input) &&
    accepts(skill.outputs ?? agent.outputs, caller.output) &&
    waysIn(agent, skill).some((way) => Object.entries(way).every(holds))
  );
}

/** Every caller that brings no more than one way in asks for, and uses all the flags. */
export function callersOf(agent) {
  const required = EXTENSIONS.filter((uri) => agent.extensions[uri]);
  return Object.entries(agent.skills)
    .map(([skill, own]) => ({
      skill: [skill],
      route: routesOf(agent),
      flags: [agent.flags],
      extensions: [required, Object.keys(agent.extensions)],
      input: TYPES,
      output: TYPES,
      credentials: waysIn(agent, own).map((way) =>
        Object.entries(way).map(([name, scopes]) => ({ credential: agent.schemes[name], scopes })),
      ),
    }))
    .flatMap(combinations)
    .filter((caller) => canUse(caller, agent));
}

const combinations = (choices) =>
  Object.entries(choices).reduce(
    (all, [name, values]) => all.flatMap((each) => values.map((value) => ({ ...each, [name]: value }))),
    [{}],
  );

const mapValues = (object, map) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));

export function cardOf(agent) {
  const { isOlderLayout } = agent;
  const security = (list) =>
    isOlderLayout
      ? { security: list }
      : { securityRequirements: list?.map((way) => ({ schemes: mapValues(way, (scopes) => ({ list: scopes })) })) };
  const [first, ...more] = agent.routes.map(({ url, protocolBinding }) => ({ url, transport: protocolBinding }));
  return pretty({
    ...(isOlderLayout
      ? { ...CARD_0_3, url: first.url, preferredTransport: first.transport, additionalInterfaces: more }
      : { ...CARD, supportedInterfaces: agent.routes }),
    capabilities: {
      ...Object.fromEntries(agent.flags.map((flag) => [flag, true])),
      extensions: Object.entries(agent.extensions).map(([uri, required]) => ({ uri, required })),
    },
    securitySchemes: mapValues(agent.schemes, (name) => CREDENTIALS[name][Number(isOlderLayout)]),
    ...security(agent.requirements),
    defaultInputModes: agent.inputs,
    defaultOutputModes: agent.outputs,
    skills: Object.entries(agent.skills).map(([id, own]) => ({
      ...CARD.skills[0],
      id,
      name: id,
      inputModes: own.inputs,
      outputModes: own.outputs,
      ...security(own.requirements),
    })),
  });
}
