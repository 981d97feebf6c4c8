// Reads a security scheme in any of the shapes that specs, SDKs and people give it.
import type { Place } from "../json/place.ts";
import { isObject } from "../json/value.ts";
import { fold, isWithinEdits } from "../spec/spelling.ts";
import { type Table, tableNamed, typeName } from "../spec/tables.ts";
import { CURRENT, type SpecVersion, traitsOf } from "../spec/versions.ts";

/** Named as 0.3's `type` names them. */
export type SchemeKind = "apiKey" | "http" | "oauth2" | "openIdConnect" | "mutualTLS";

/** The key that holds each kind in 1.0. */
export const WRAPPERS: Record<SchemeKind, string> = {
  apiKey: "apiKeySecurityScheme",
  http: "httpAuthSecurityScheme",
  oauth2: "oauth2SecurityScheme",
  openIdConnect: "openIdConnectSecurityScheme",
  mutualTLS: "mtlsSecurityScheme",
};

const KINDS = Object.keys(WRAPPERS) as SchemeKind[];
const KIND_BY_WRAPPER = new Map(KINDS.map((kind) => [WRAPPERS[kind], kind]));
const SHORTEST_WRAPPER = "securityscheme".length;
const KIND_BY_WORD = new Map<string, SchemeKind>([
  ...KINDS.map((kind) => [fold(kind), kind] as const),
  ["httpauth", "http"],
  ["oauth", "oauth2"],
  ["oidc", "openIdConnect"],
  ["mtls", "mutualTLS"],
]);
/** Fields that only one kind has. */
const KIND_BY_FIELD: [string, SchemeKind][] = [
  ["flows", "oauth2"],
  ["openIdConnectUrl", "openIdConnect"],
  ["in", "apiKey"],
  ["location", "apiKey"],
  ["scheme", "http"],
];

export type SchemeShape =
  /** 1.0: `{"httpAuthSecurityScheme": {…}}` */
  | "wrapped"
  /** 0.3: `{"type": "http", …}` */
  | "typed"
  /** Both at once, as the Python SDK serves a hybrid. */
  | "both"
  /** `{"http": {…}}` */
  | "short"
  /** The JS SDK's in-memory form: `{"scheme": {"$case": …, "value": {…}}}` */
  | "in-memory"
  /** The fields alone, with nothing to name their kind. */
  | "bare";

export interface SchemeForm {
  shape: SchemeShape;
  kind: SchemeKind;
  /** The object that holds the kind's own fields. */
  body: Place;
}

export interface Scheme {
  name: string;
  place: Place;
  /** Absent when nothing shows which kind was meant. */
  form?: SchemeForm;
  /** Of an OAuth scheme, in the order of the text. */
  flows: Flow[];
}

export interface Flow {
  /** As the spec spells it, such as "clientCredentials". */
  name: string;
  place: Place;
}

export function kindNamed(word: string | undefined): SchemeKind | undefined {
  return word === undefined ? undefined : KIND_BY_WORD.get(fold(word).replace(/securityscheme$/, ""));
}

export function wrapperKind(key: string): SchemeKind | undefined {
  const exact = KIND_BY_WRAPPER.get(key);
  if (exact || key.length < SHORTEST_WRAPPER) return exact;
  if (fold(key).endsWith("securityscheme")) return kindNamed(key);
  return KINDS.find((kind) => isWithinEdits(fold(key), WRAPPERS[kind].toLowerCase(), 2));
}

/** The members of a scheme that are 1.0 wrappers, in any spelling. They are in the spec's order, whatever the text's. */
export function wrappersOf(scheme: Place): Place[] {
  const rankOf = ({ name }: Place): number => KINDS.indexOf(wrapperKind(name)!);
  const wrappers = scheme.members().filter((member) => member.isSet && wrapperKind(member.name));
  return wrappers.sort((a, b) => rankOf(a) - rankOf(b));
}

export const kindShownByFields = (scheme: Place): SchemeKind | undefined =>
  KIND_BY_FIELD.find(([field]) => scheme.at(field).isSet)?.[1];

/** Whether `securitySchemes` holds one scheme's own fields, where it should hold schemes by name. */
export function isUnnamedScheme(schemes: Place): boolean {
  const hasOwnField = schemes.at("type").hasText() || KIND_BY_FIELD.some(([field]) => schemes.at(field).hasText());
  const isNamed = (member: Place): boolean => member.key !== "flows" && schemeFormOf(member, CURRENT) !== undefined;
  return hasOwnField && !schemes.members().some(isNamed);
}

/** `preferred` picks the body of a scheme that is written in both versions' shapes. */
function schemeFormOf(place: Place, preferred: SpecVersion): SchemeForm | undefined {
  const wrapper = wrappersOf(place)[0];
  const typed = kindNamed(place.at("type").text);
  if (wrapper && typed && !traitsOf(preferred).wrapsSchemes) return { shape: "both", kind: typed, body: place };
  if (wrapper) return { shape: typed ? "both" : "wrapped", kind: wrapperKind(wrapper.name)!, body: wrapper };
  if (typed) return { shape: "typed", kind: typed, body: place };

  const leaked = inMemoryCase(place.at("scheme"));
  const leakedKind = kindNamed(leaked?.name);
  if (leaked && leakedKind) return { shape: "in-memory", kind: leakedKind, body: leaked.place };

  const short = place.members().filter((member) => isObject(member.value) && kindNamed(member.name));
  if (short.length === 1) return { shape: "short", kind: kindNamed(short[0]!.name)!, body: short[0]! };

  const kind = kindShownByFields(place);
  return kind && !place.at("type").exists ? { shape: "bare", kind, body: place } : undefined;
}

/** Reads `{"$case": name, "value": {…}}`, which is how the JS SDK holds a choice in memory. */
export function inMemoryCase(choice: Place): Flow | undefined {
  const name = choice.at("$case").text;
  const place = choice.at("value");
  return name && isObject(place.value) ? { name, place } : undefined;
}

export function schemeTable(version: SpecVersion, kind: SchemeKind): Table {
  const { variants, fields } = tableNamed(version, "SecurityScheme");
  return tableNamed(version, variants?.[kind] ?? typeName(fields.get(WRAPPERS[kind])!.type));
}

const FLOW_NAMES = [...tableNamed(CURRENT, "OAuthFlows").fields.keys()];

export const isFlowOf = (version: SpecVersion, { name }: Flow): boolean =>
  tableNamed(version, "OAuthFlows").fields.has(name);

function flowsIn(form: SchemeForm | undefined): Flow[] {
  if (form?.kind !== "oauth2") return [];
  const flows = form.body.field("flows");
  const leaked = inMemoryCase(flows.at("flow"));
  if (leaked) return [leaked];
  const named = flows
    .members()
    .map((place) => ({ name: FLOW_NAMES.find((each) => flows.keyOf(each) === place.key), place }));
  return named.filter((flow): flow is Flow => flow.name !== undefined && flow.place.isSet);
}

/** Where an API key travels, under either version's name for that field. */
export function keyLocationOf(form: SchemeForm): Place {
  const location = form.body.field("location");
  return location.exists ? location : form.body.field("in");
}

/** A scheme as the clients of one version read it. */
export function schemeAs(version: SpecVersion, place: Place): Scheme {
  const form = schemeFormOf(place, version);
  return { name: place.name, place, form, flows: flowsIn(form) };
}
