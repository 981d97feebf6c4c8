// It parses with serde, and with code of its own for schemes, flows and requirements.
import type { Card } from "../../card/card.ts";
import { WRAPPERS } from "../../card/schemes.ts";
import type { Place } from "../../json/place.ts";
import { isObject, type Json } from "../../json/value.ts";
import { type Field, type FieldType, isRef } from "../../spec/tables.ts";
import { clashWithOlder } from "../call-failures.ts";
import { chooseByBinding, first, listedCandidates, type Preferences } from "../choice.ts";
import type { ClientModel, PlacedReason, Reading } from "../client.ts";
import { appendedToPath } from "../lookups.ts";
import { parseCard, repeatedFields } from "../parse-card.ts";
import { firstFailure, isRequiredByTypedModel, type ParseFailure, Parser } from "../parser.ts";
import { BYTE_ORDER_MARK, missing, mistyped, noFlow, repeatedKey, unwrappedScheme } from "../refusals.ts";
import { ENVELOPE, everyFlawBut, RESULT, type Tolerance } from "../reply-flaws.ts";
import { NULL_ERROR } from "./reply-parsers.ts";
import { hasWrappedScopes, isPlainRequirement, isWrappedRequirement, isWrappedScheme } from "../security.ts";
import { EXACT } from "../spelling.ts";

/** The parsers that pbjson generates check types, enums and oneofs, and require nothing. */
const TOLERATED: Tolerance[] = [
  "unterminated-event",
  "multiline-event",
  "large-event",
  "bare-event",
  "message-after-event",
  "content-after-message",
  "proto-name",
  { kinds: ["wrong-id"] },
  "enum-number",
  NULL_ERROR,
  { kinds: ["unknown-enum"], at: [ENVELOPE] },
  { kinds: ["unknown-field", "misspelt-field", "empty-value"] },
  // Null is accepted for an object or a list, but not for a scalar or a member of a oneof.
  {
    kinds: ["null-value"],
    expected: ["message", "object", "timestamp", "list"],
    isEntry: false,
    notAt: [ENVELOPE, RESULT],
  },
  { kinds: ["missing-field"], notAt: [ENVELOPE] },
  { kinds: ["no-member"], notAt: [RESULT] },
];

export const RUST: ClientModel = {
  id: "rust",
  name: "Rust",
  release: "a2a-lf 0.4.3",
  basis: "recorded",
  reads: "1.0",
  sendsVersion: false,
  cardAddress: appendedToPath,
  omitsTenantFromPath: true,
  failsOn: { "1.0": everyFlawBut(...TOLERATED) },
  read,
};

const { field } = EXACT;

const PREFERENCES: Preferences = {
  reads: RUST.reads,
  bindings: ["JSONRPC", "HTTP+JSON"],
  ignoresCase: false,
  prefersOwnOrder: true,
  // It takes a major version that it cannot read for its own.
  speaks: ({ version = "" }) => Number(/^\+?(\d+)(\.|$)/.exec(version)?.[1] ?? 1) === 1,
  pick: first,
};

/** The card's fields that have a default, though the spec requires them. Of these, only `skills` may be null. */
const DEFAULTED = ["description", "defaultInputModes", "defaultOutputModes", "skills"];
/** In the order in which it looks for them. */
const FLOWS = ["authorizationCode", "clientCredentials", "deviceCode", "implicit", "password"];

const isDefaulted = ({ table, name }: Field): boolean => table.name === "AgentCard" && DEFAULTED.includes(name);
const requires = (each: Field): boolean =>
  (isRequiredByTypedModel(each) && !isDefaulted(each)) || each.name === "authorizationUrl" || each.name === "tokenUrl";
const isNullable = (each: Field): boolean =>
  isDefaulted(each)
    ? each.name === "skills"
    : !requires(each) && !each.table.exactlyOne && each.name !== "schemes" && each.name !== "list";

const PARSER = new Parser({
  reads: RUST.reads,
  spelling: EXACT,
  requires,
  takesNull: (each, isEntry) => !isEntry && isNullable(each),
  coerces: fillsFieldsInOrder,
  refusesHalfSurrogates: true,
  readers: {
    SecurityScheme: readFirstOf("SecurityScheme", Object.values(WRAPPERS), unwrappedScheme),
    OAuthFlows: readFirstOf("OAuthFlows", FLOWS, noFlow),
    StringList: readScopes,
    SecurityRequirement: readRequirement,
  },
});

function read(card: Card): Reading {
  return {
    buildsModel: true,
    field,
    parse: () => (card.hasBom ? BYTE_ORDER_MARK : (parseCard(card, PARSER) ?? repeatedField(card))),
    choose: () => chooseByBinding(card, listedCandidates(card, field), PREFERENCES),
    versionClash: (chosen) => clashWithOlder(card, chosen),
    requirementsOf: (owner) => field(owner, "securityRequirements"),
    readsRequirement: (requirement) => isWrappedRequirement(requirement) || isPlainRequirement(requirement),
    takenForSchemes: ({ place }) => place.members(),
    readsScheme: (scheme) => isWrappedScheme(scheme, field),
    olderRelease: () =>
      card.requiredSchemes.some((scheme) => hasWrappedScopes(scheme) && !scheme.place.at("list").exists)
        ? "Releases before 0.4.2 refuse a requirement that writes no scopes as `{}`."
        : undefined,
  };
}

/** Serde reads a list as an object's fields in order. Only lists of strings are modelled. */
function fillsFieldsInOrder(value: Json, type: FieldType): boolean {
  if (!Array.isArray(value) || !isRef(type) || value.some((item) => typeof item !== "string")) return false;
  const fields = [...PARSER.table(type.ref).fields.values()];
  const isText = (each: Field): boolean => each.type === "string";
  const required = fields.filter(requires);
  const most = fields.every(isText) ? fields.length : required.length;
  return required.every(isText) && value.length >= required.length && value.length <= most;
}

/** It reads the first of these members that is there, even as null, and does not look at the rest. */
function readFirstOf(table: string, names: string[], whenNone: (at: Place) => PlacedReason) {
  return (place: Place, parser: Parser): ParseFailure => {
    if (!isObject(place.value)) return mistyped(place, "object");
    const name = names.find((each) => place.at(each).exists);
    return name ? parser.member(place, name, parser.table(table).fields.get(name)!) : whenNone(place);
  };
}

function readRequirement(place: Place, parser: Parser): ParseFailure {
  if (!isObject(place.value)) return mistyped(place, "object");
  const schemes = place.at("schemes");
  const isFlat = !schemes.exists || Array.isArray(schemes.value);
  return isFlat
    ? firstFailure(place.members(), (scopes) => parser.scopes(scopes))
    : parser.object(place, "SecurityRequirement");
}

function readScopes(place: Place, parser: Parser): ParseFailure {
  if (!isObject(place.value)) return parser.scopes(place);
  const list = place.at("list");
  return list.exists || place.members().length === 0 ? parser.object(place, "StringList") : missing(list);
}

/** Its own readers go through a map, in which the later of two keys wins. */
function repeatedField(card: Card): ParseFailure {
  const isInOwnReader = (step: unknown): boolean => step === "securitySchemes" || step === "securityRequirements";
  const repeat = repeatedFields(card, PARSER).find(({ member }) => !member.path.slice(0, -1).some(isInOwnReader));
  return repeat && repeatedKey(card.root.atPath(repeat.member.path));
}
