// It rewrites 0.3 fields as 1.0 ones, parses the result as protobuf JSON, and speaks 0.3 where an interface says so.
import type { Card } from "../card/card.ts";
import { type SchemeKind, schemeTable, WRAPPERS } from "../card/schemes.ts";
import type { Place } from "../json/place.ts";
import { isObject, type Json } from "../json/value.ts";
import { type FieldType, isRef } from "../spec/tables.ts";
import { LEGACY, parseVersion } from "../spec/versions.ts";
import { chooseByBinding, legacyCandidates, listedCandidates, type Preferences } from "./choice.ts";
import type { Candidate, Client, Reading } from "./client.ts";
import { appendedToPath } from "./discovery.ts";
import { readAtMostOneFlow } from "./one-of.ts";
import { parseCard } from "./parse-card.ts";
import { firstRefusal, Parser, type Refusal } from "./parser.ts";
import { blamingSdk, mistyped, severalOf, stoppedAt } from "./refusals.ts";
import { isPlainRequirement, isWrappedScheme } from "./shapes.ts";
import { CAMEL_OR_SNAKE, EXACT } from "./spelling.ts";

export const PYTHON_1: Client = {
  id: "python-1",
  name: "Python 1.x",
  release: "a2a-sdk 1.1.0",
  basis: "recorded",
  reads: "1.0",
  sendsVersion: true,
  cardAddress: appendedToPath,
  read,
};

const { field } = CAMEL_OR_SNAKE;

const PREFERENCES: Preferences = {
  reads: PYTHON_1.reads,
  bindings: ["JSONRPC"],
  ignoresCase: false,
  speaks: ({ version }) => version === undefined || rankOf(version) >= rankOf(LEGACY),
  pick: bestVersion,
};

const PARSER = new Parser({
  reads: PYTHON_1.reads,
  spelling: CAMEL_OR_SNAKE,
  takesNull: ({ name }, isEntry) => !isEntry && name !== "skills",
  coerces: passesAsEmpty,
  refusesHalfSurrogates: true,
  readers: { SecurityScheme: readScheme, OAuthFlows: readFlows },
});

/** The 0.3 fields that it converts in a 1.0 card too. */
const CONVERTED = ["security", "supportsAuthenticatedExtendedCard"];
/** The fields that neither version has. */
const OBSOLETE = ["authentication", "supportsExtendedAgentCard"];

function read(card: Card): Reading {
  return {
    buildsModel: true,
    field,
    refusal: () => failedConversion(card) ?? parseCard(card, PARSER),
    choose: () => chooseByBinding(card, candidatesIn(card), PREFERENCES),
    requirementsOf,
    readsRequirement: (entry) => (entry.place.parent!.key === "security" ? isPlainRequirement(entry) : entry.isWrapped),
    losesBareScopes: true,
    readsScheme: (scheme) => convertedKind(scheme.place) !== undefined || isWrappedScheme(scheme, field),
    readsForeignField: ({ name }) =>
      CONVERTED.includes(name) || (!card.traits.listsInterfaces && !OBSOLETE.includes(name)),
  };
}

/** Protobuf takes each letter or item for a key, and skips those that it does not know. */
function passesAsEmpty(value: Json, type: FieldType): boolean {
  if (!isRef(type) || type.ref === "AgentSkill") return false;
  const isSkipped = (item: Json): boolean => typeof item === "string" && !PARSER.fieldAt(PARSER.table(type.ref), item);
  return typeof value === "string" || (Array.isArray(value) && value.every(isSkipped));
}

/** The kind of a scheme that it rewrites from 0.3's shape. */
function convertedKind(scheme: Place): SchemeKind | undefined {
  const type = scheme.at("type").text ?? "";
  return scheme.parent!.key === "securitySchemes" && Object.hasOwn(WRAPPERS, type) ? (type as SchemeKind) : undefined;
}

function readScheme(place: Place, parser: Parser): Refusal {
  const type = place.at("type");
  if (!isObject(place.value)) return mistyped(place, "object");
  if (type.isSet && typeof type.value === "object") return mistyped(type, "string");
  const kind = convertedKind(place);
  if (kind) {
    const location = kind === "apiKey" ? notText(place.at("in")) : undefined;
    return location ?? parser.object(place, schemeTable(PYTHON_1.reads, kind).name);
  }
  const kinds = parser.choicesIn(place, "SecurityScheme");
  return kinds > 1 ? severalOf(place, "kind") : parser.object(place, "SecurityScheme");
}

/** 0.3 lets a scheme have several flows. */
function readFlows(place: Place, parser: Parser): Refusal {
  const refusal = readAtMostOneFlow(place, parser);
  return refusal?.at === place && isObject(place.value) && place.parent!.at("type").exists
    ? blamingSdk(refusal)
    : refusal;
}

const notText = (place: Place): Refusal =>
  place.isSet && typeof place.value !== "string" ? mistyped(place, "string") : undefined;

const convertsEndpoints = (root: Place): boolean => !root.at("supportedInterfaces").exists && root.at("url").isSet;

function requirementsOf(owner: Place): Place {
  const older = owner.at("security");
  return older.isSet && !owner.at("securityRequirements").exists ? older : field(owner, "securityRequirements");
}

function failedConversion({ root, skills }: Card): Refusal {
  const capabilities = root.at("capabilities");
  if (root.at("supportsAuthenticatedExtendedCard").value && capabilities.exists && !isObject(capabilities.value))
    return mistyped(capabilities, "object");
  return (
    (convertsEndpoints(root) ? failedEndpoints(root) : undefined) ??
    failedSecurity(root) ??
    firstRefusal(skills, failedSecurity)
  );
}

function failedEndpoints(root: Place): Refusal {
  const more = root.at("additionalInterfaces");
  if (more.value && !Array.isArray(more.value)) return mistyped(more, { list: "object" });
  return (
    firstRefusal(["url", "preferredTransport", "protocolVersion"], (name) => notText(root.at(name))) ??
    firstRefusal(more.items(), (entry) =>
      isObject(entry.value) ? (notText(entry.at("url")) ?? notText(entry.at("transport"))) : mistyped(entry, "object"),
    )
  );
}

function failedSecurity(owner: Place): Refusal {
  const security = owner.at("security");
  if (!security.isSet || owner.at("securityRequirements").exists) return undefined;
  if (!Array.isArray(security.value)) return mistyped(security, { list: "object" });
  return firstRefusal(security.items(), (entry) => {
    if (!isObject(entry.value)) return mistyped(entry, "object");
    if (!isObject(entry.at("schemes").value)) return firstRefusal(entry.members(), (scopes) => PARSER.scopes(scopes));
    return stoppedAt(security, "has 0.3's name and 1.0's shape", "Rename it to `securityRequirements`.");
  });
}

function candidatesIn(card: Card): Candidate[] {
  const { root } = card;
  if (!convertsEndpoints(root)) return listedCandidates(card, field);
  if (!root.at("url").value) return [];
  const label = root.at("protocolVersion");
  const binding = root.at("preferredTransport").exists ? undefined : "JSONRPC";
  return legacyCandidates(card, EXACT.field, { binding, version: label.exists ? label.text : "0.3.0" });
}

/** Orders versions; what is none comes before all. */
function rankOf(text: string | undefined): number {
  const version = parseVersion(text);
  return version ? version.major * 1000 + version.minor + version.patch / (version.patch + 1) : -1;
}

function bestVersion(rivals: Candidate[]): Candidate | undefined {
  return (
    rivals.find(({ version }) => version === PYTHON_1.reads) ??
    rivals.find(({ version }) => rankOf(version) > rankOf(PYTHON_1.reads)) ??
    rivals.find(({ version }) => version !== undefined) ??
    rivals[0]
  );
}
