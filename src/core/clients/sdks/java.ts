// It parses the card as protobuf JSON, and copies the result into records that check a few fields.
import { WELL_KNOWN } from "../../agent/http.ts";
import type { Card } from "../../card/card.ts";
import type { Place } from "../../json/place.ts";
import { isObject, type Json } from "../../json/value.ts";
import type { FieldType } from "../../spec/tables.ts";
import { clashWithOlder } from "../call-failures.ts";
import { chooseByBinding, first, listedCandidates, type Preferences } from "../choice.ts";
import type { ClientModel, Reading } from "../client.ts";
import { appendedToPath } from "../lookups.ts";
import { parseCard, readAtMostOneFlow, readOneKind } from "../parse-card.ts";
import { firstFailure, type ParseFailure, Parser } from "../parser.ts";
import { blamingSdk, mistyped, stoppedAt } from "../refusals.ts";
import { ASSUMED_REPLY_HANDLING } from "../reply-flaws.ts";
import { isWrappedRequirement, isWrappedScheme } from "../security.ts";
import { CAMEL_OR_SNAKE } from "../spelling.ts";

export const JAVA: ClientModel = {
  id: "java",
  name: "Java",
  release: "a2a-java 1.2.0.Final",
  basis: "recorded",
  reads: "1.0",
  sendsVersion: false,
  cardAddress: (base) => (new URL(base).pathname.endsWith(WELL_KNOWN) ? base : appendedToPath(base)),
  streamsWhenOffered: true,
  ...ASSUMED_REPLY_HANDLING,
  read,
};

const { field } = CAMEL_OR_SNAKE;

/** A caller configures each transport. This is the one that the builder names as its default. */
const PREFERENCES: Preferences = { reads: JAVA.reads, bindings: ["JSONRPC"], ignoresCase: false, pick: first };

const isChecked = ({ name }: { name: string }): boolean => name === "capabilities" || name === "location";

const PARSER = new Parser({
  reads: JAVA.reads,
  spelling: CAMEL_OR_SNAKE,
  requires: isChecked,
  takesNull: (nullField, isEntry) => !isEntry && !isChecked(nullField),
  coerces,
  checksValues: true,
  refusesBothNames: () => true,
  readers: { SecurityScheme: readOneKind, APIKeySecurityScheme: readApiKey, OAuthFlows: readAtMostOneFlow },
  readFreeForm,
});

function read(card: Card): Reading {
  return {
    buildsModel: true,
    field,
    parse: () => parseCard(card, PARSER),
    choose: () => chooseByBinding(card, listedCandidates(card, field), PREFERENCES),
    versionClash: (chosen) => clashWithOlder(card, chosen),
    requirementsOf: (owner) => field(owner, "securityRequirements"),
    readsRequirement: isWrappedRequirement,
    readsScheme: (scheme) => isWrappedScheme(scheme, field),
    lostFlows: ["implicit", "password"],
  };
}

function coerces(value: Json, type: FieldType): boolean {
  return type === "string" ? typeof value !== "object" : type === "boolean" && (value === "true" || value === "false");
}

/** A number passes as text, but is no location. */
function readApiKey(place: Place, parser: Parser): ParseFailure {
  const location = place.at("location");
  const failure = parser.object(place, "APIKeySecurityScheme");
  return failure ?? (location.hasText() ? undefined : mistyped(location, "string"));
}

function readFreeForm(place: Place): ParseFailure {
  if (typeof place.value !== "object") return undefined;
  if (place.value === null && isObject(place.parent!.value))
    return blamingSdk(stoppedAt(place, "is null inside free-form JSON", "Leave that member out."));
  return firstFailure(place.children(), readFreeForm);
}
