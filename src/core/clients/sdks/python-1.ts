// It rewrites 0.3 fields as 1.0 ones, parses the result as protobuf JSON, and speaks 0.3 where an interface says so.
import { type Card, perCard } from "../../card/card.ts";
import { type SchemeKind, schemeTable, WRAPPERS } from "../../card/schemes.ts";
import { once } from "../../common/once.ts";
import type { Place } from "../../json/place.ts";
import { isObject, type Json } from "../../json/value.ts";
import { snakeCase } from "../../spec/spelling.ts";
import { type FieldType, isRef } from "../../spec/tables.ts";
import { LEGACY } from "../../spec/versions.ts";
import { chooseByBinding, legacyCandidates, listedCandidates, type Preferences } from "../choice.ts";
import { type Candidate, type ClientModel, MOST_DROPS, type PlacedReason, type Reading } from "../client.ts";
import { appendedToPath } from "../lookups.ts";
import { parseCard, readAtMostOneFlow } from "../parse-card.ts";
import { firstFailure, type ParseFailure, Parser } from "../parser.ts";
import { blamingSdk, mistyped, severalOf, stoppedAt } from "../refusals.ts";
import { ENVELOPE, everyFlawBut, RESULT, type Tolerance } from "../reply-flaws.ts";
import { NULL_ERROR, PYDANTIC_0_3, UNCHECKED_ENVELOPE } from "./reply-parsers.ts";
import { isPlainRequirement } from "../security.ts";
import { CAMEL_OR_SNAKE, EXACT } from "../spelling.ts";

/** It stops reading a stream at the first message, so `content-after-message` loses the rest. */
const IN_BOTH_VERSIONS: Tolerance[] = [
  "json-for-stream",
  "multiline-event",
  "large-event",
  "message-after-event",
  UNCHECKED_ENVELOPE,
];

/** Protobuf's parser checks types and oneofs, requires nothing, and is told to skip unknown fields and enum names. */
const PROTOBUF: Tolerance[] = [
  "proto-name",
  "enum-number",
  { kinds: ["unknown-field", "misspelt-field", "missing-field", "empty-value", "unknown-enum"] },
  { kinds: ["no-member"], notAt: [RESULT] },
  // A null `data` is a value, which replaces the part's other content.
  { kinds: ["null-value"], isEntry: false, notAt: [ENVELOPE, "Part.data"] },
];

export const PYTHON_1: ClientModel = {
  id: "python-1",
  name: "Python 1.x",
  release: "a2a-sdk 1.4.1",
  basis: "recorded",
  reads: "1.0",
  sendsVersion: true,
  cardAddress: appendedToPath,
  ignoresRedirects: true,
  ignoresSignInOfSkills: true,
  streamsWhenOffered: true,
  failsOn: {
    "1.0": everyFlawBut(...IN_BOTH_VERSIONS, ...PROTOBUF, NULL_ERROR),
    "0.3": everyFlawBut(...IN_BOTH_VERSIONS, ...PYDANTIC_0_3, "late-task", "empty-value"),
  },
  readTimeout: {
    seconds: 5,
    remedy: "Its callers can pass `ClientConfig(httpx_client=httpx.AsyncClient(timeout=60))`.",
  },
  read,
};

/** Of a field that is written in both spellings, the later one counts. */
function field(owner: Place, name: string): Place {
  const found = CAMEL_OR_SNAKE.field(owner, name);
  const snake = found.isSet && owner.at(snakeCase(name));
  if (!snake || !snake.isSet || snake.key === found.key) return found;
  const keys = Object.keys(owner.value!);
  return keys.indexOf(snake.name) > keys.indexOf(found.name) ? snake : found;
}

const PREFERENCES: Preferences = {
  reads: PYTHON_1.reads,
  bindings: ["JSONRPC"],
  ignoresCase: false,
  speaks: ({ version }) => version === undefined || majorMinorOf(version) >= majorMinorOf(LEGACY),
  pick: bestVersion,
};

const PARSER = new Parser({
  reads: PYTHON_1.reads,
  spelling: CAMEL_OR_SNAKE,
  takesNull: ({ name }, isEntry) => !isEntry && name !== "skills",
  coerces: passesAsEmpty,
  refusesHalfSurrogates: true,
  // Protobuf keeps each field that is marked `optional` in a oneof of its own.
  refusesBothNames: ({ presence }) => presence !== undefined,
  readers: { SecurityScheme: readScheme, OAuthFlows: readFlows },
});

/** The 0.3 fields that it converts in a 1.0 card too. */
const CONVERTED = ["security", "supportsAuthenticatedExtendedCard"];
/** The fields that neither version has. */
const OBSOLETE = ["authentication", "supportsExtendedAgentCard"];

function read(card: Card): Reading {
  const candidates = once(() => candidatesIn(card));
  return {
    buildsModel: true,
    field,
    parse: () => failedConversion(card) ?? parseCard(card, PARSER),
    candidates,
    choose: (bindings = PREFERENCES.bindings) => chooseByBinding(card, candidates(), { ...PREFERENCES, bindings }),
    speaks: ({ version }) =>
      version !== undefined && majorMinorOf(version) < majorMinorOf(PYTHON_1.reads) ? LEGACY : PYTHON_1.reads,
    versionClash,
    misreadings: () => [...guessedVersion(card), ...droppedFlowsIn(card).slice(0, MOST_DROPS).map(lostFlow)],
    olderRelease: () =>
      droppedFlowsIn(card).length > 0 ? "Releases before 1.4.1 refuse a scheme that has several flows." : undefined,
    requirementsOf,
    readsRequirement: (entry) => (entry.place.parent!.key === "security" ? isPlainRequirement(entry) : entry.isWrapped),
    losesBareScopes: true,
    readsScheme({ name }) {
      const place = field(card.root, "securitySchemes").at(name);
      return convertedKind(place) !== undefined || Object.values(WRAPPERS).some((key) => field(place, key).isSet);
    },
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

function readScheme(place: Place, parser: Parser): ParseFailure {
  const type = place.at("type");
  if (!isObject(place.value)) return mistyped(place, "object");
  if (type.isSet && typeof type.value === "object") return mistyped(type, "string");
  const kind = convertedKind(place);
  if (kind) {
    const location = kind === "apiKey" ? notText(place.at("in")) : undefined;
    return location ?? parser.object(place, schemeTable(PYTHON_1.reads, kind).name);
  }
  const kinds = parser.membersSetIn(place, "SecurityScheme");
  return kinds > 1 ? severalOf(place, "kind") : parser.object(place, "SecurityScheme");
}

/** Of these flows in a scheme that it converts, it keeps only the first. */
const LEGACY_FLOWS = ["authorizationCode", "clientCredentials", "implicit", "password"];

const convertedFlowsOf = (scheme: Place): Place[] =>
  convertedKind(scheme) === "oauth2"
    ? LEGACY_FLOWS.map((name) => scheme.at("flows").at(name)).filter(({ isSet }) => isSet)
    : [];

const droppedFlowsIn = perCard(({ schemes }) => schemes.flatMap(({ place }) => convertedFlowsOf(place).slice(1)));

const lostFlow = (at: Place): PlacedReason =>
  blamingSdk({
    at,
    message: `It keeps only one flow of a scheme, and loses ${at.label}.`,
    remedy: "Define a scheme for each flow.",
  });

function readFlows(place: Place, parser: Parser): ParseFailure {
  const [kept, ...dropped] = convertedFlowsOf(place.parent!);
  if (dropped.length === 0) return readAtMostOneFlow(place, parser);
  return parser.member(place, kept!.key, parser.table("OAuthFlows").fields.get(kept!.name)!);
}

/** As in Python, where an empty list or object is false. */
const isTruthy = (place: Place): boolean =>
  typeof place.value === "object" ? place.children().length > 0 : Boolean(place.value);

const notText = (place: Place): ParseFailure =>
  place.isSet && typeof place.value !== "string" ? mistyped(place, "string") : undefined;

const convertsEndpoints = (root: Place): boolean => !root.at("supportedInterfaces").exists && isTruthy(root.at("url"));

function requirementsOf(owner: Place): Place {
  const older = owner.at("security");
  return older.isSet && !owner.at("securityRequirements").exists ? older : field(owner, "securityRequirements");
}

function failedConversion({ root, skills }: Card): ParseFailure {
  const capabilities = root.at("capabilities");
  if (isTruthy(root.at("supportsAuthenticatedExtendedCard")) && capabilities.exists && !isObject(capabilities.value))
    return mistyped(capabilities, "object");
  return (
    (convertsEndpoints(root) ? failedEndpoints(root) : undefined) ??
    failedSecurity(root) ??
    firstFailure(skills, failedSecurity)
  );
}

function failedEndpoints(root: Place): ParseFailure {
  const more = root.at("additionalInterfaces");
  if (isTruthy(more) && !Array.isArray(more.value)) return mistyped(more, { list: "object" });
  return (
    firstFailure(["url", "preferredTransport", "protocolVersion"], (name) => notText(root.at(name))) ??
    firstFailure(more.items(), (entry) =>
      isObject(entry.value) ? (notText(entry.at("url")) ?? notText(entry.at("transport"))) : mistyped(entry, "object"),
    )
  );
}

function failedSecurity(owner: Place): ParseFailure {
  const security = owner.at("security");
  if (!security.isSet || owner.at("securityRequirements").exists) return undefined;
  const isEmpty = security.value === "" || (isObject(security.value) && !isTruthy(security));
  if (!Array.isArray(security.value) && !isEmpty) return mistyped(security, { list: "object" });
  return firstFailure(security.items(), (entry) => {
    if (!isObject(entry.value)) return mistyped(entry, "object");
    if (!isObject(entry.at("schemes").value)) return firstFailure(entry.members(), (scopes) => PARSER.scopes(scopes));
    return stoppedAt(security, "has 0.3's name and 1.0's shape", "Rename it to `securityRequirements`.");
  });
}

function candidatesIn(card: Card): Candidate[] {
  const { root } = card;
  if (!convertsEndpoints(root)) return listedCandidates(card, field);
  const label = root.at("protocolVersion");
  const binding = root.at("preferredTransport").exists ? undefined : "JSONRPC";
  return legacyCandidates(card, EXACT.field, { binding, version: label.exists ? label.text : "0.3.0" });
}

/** A version as Python's packaging reads it: major, minor, further numbers, and what marks a pre-release. */
const VERSION =
  /^\s*v?(\d+)(?:\.(\d+))?((?:\.\d+)*)([-_.]?(?:alpha|beta|preview|pre|rc|[abc]|dev)[-_.]?\d*)?(?:-\d+|[-_.]?(?:post|rev|r|dev)[-_.]?\d*)*(?:\+[a-z\d][\w.-]*)?\s*$/i;
const LONGEST_VERSION = 64;

const partsOf = (version = ""): (string | undefined)[] =>
  (version.length <= LONGEST_VERSION && VERSION.exec(version)?.slice(1)) || [];

/** As one number that can be compared, or -1 for what is no version. */
function majorMinorOf(version: string | undefined): number {
  const [major, minor = 0] = partsOf(version);
  return major === undefined ? -1 : Number(major) * 1000 + Number(minor);
}

function bestVersion(sameBinding: Candidate[]): Candidate | undefined {
  const own = majorMinorOf(PYTHON_1.reads);
  return (
    sameBinding.find(({ version }) => majorMinorOf(version) === own) ??
    sameBinding.find(({ version }) => majorMinorOf(version) > own) ??
    sameBinding.find(({ version }) => version !== undefined) ??
    sameBinding[0]
  );
}

function guessedVersion({ root }: Card): PlacedReason[] {
  const at = root.at("protocolVersion");
  if (!convertsEndpoints(root) || !at.exists || at.hasText()) return [];
  const message = "It takes an empty version for 1.0, so its calls fail if the agent speaks only 0.3.";
  return [{ at, message, remedy: "Write the version that the agent speaks." }];
}

/** It speaks 0.3 to every version from 0.3 to below 1.0, and a pre-release counts as below its release. */
function versionClash({ place, url, version }: Candidate): PlacedReason | undefined {
  const [major, minor = "0", rest = "", preRelease] = partsOf(version);
  const isTopLevel = place === url || place.parent!.key === "additionalInterfaces";
  const meant = preRelease && !/[1-9]/.test(rest) && `${major}.${minor}`;
  if (meant !== LEGACY && meant !== PYTHON_1.reads) return undefined;
  return {
    at: isTopLevel ? place.root.at("protocolVersion") : field(place, "protocolVersion"),
    message: `It speaks ${meant === LEGACY ? PYTHON_1.reads : LEGACY} to this ${meant} interface, as it misreads the version.`,
    remedy: `Write the version as \`${meant}\`.`,
  };
}
