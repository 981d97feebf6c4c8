// It parses the card as protobuf JSON, and copies the result into records that check a few fields.
import type { Card } from "../card/card.ts";
import { WELL_KNOWN } from "../http.ts";
import type { Place } from "../json/place.ts";
import { isObject, type Json } from "../json/value.ts";
import type { FieldType } from "../spec/tables.ts";
import { chooseByBinding, first, listedCandidates, type Preferences } from "./choice.ts";
import type { Client, Reading } from "./client.ts";
import { appendedToPath } from "./discovery.ts";
import { readAtMostOneFlow, readOneKind } from "./one-of.ts";
import { parseCard } from "./parse-card.ts";
import { firstRefusal, Parser, type Refusal } from "./parser.ts";
import { blamingSdk, mistyped, repeatedKey, stoppedAt } from "./refusals.ts";
import { isWrappedRequirement, isWrappedScheme } from "./shapes.ts";
import { CAMEL_OR_SNAKE } from "./spelling.ts";
import { clashWithOlder } from "./version-clash.ts";

export const JAVA: Client = {
  id: "java",
  name: "Java",
  release: "a2a-java 1.2.0.Final",
  basis: "recorded",
  reads: "1.0",
  sendsVersion: false,
  cardAddress: (base) => (new URL(base).pathname.endsWith(WELL_KNOWN) ? base : appendedToPath(base)),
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
  readers: { SecurityScheme: readOneKind, APIKeySecurityScheme: readApiKey, OAuthFlows: readAtMostOneFlow },
  readFreeForm,
});

function read(card: Card): Reading {
  return {
    buildsModel: true,
    field,
    refusal: () => parseCard(card, PARSER) ?? fieldUnderBothNames(card),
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
function readApiKey(place: Place, parser: Parser): Refusal {
  const location = place.at("location");
  const refusal = parser.object(place, "APIKeySecurityScheme");
  return refusal ?? (location.hasText() ? undefined : mistyped(location, "string"));
}

function readFreeForm(place: Place): Refusal {
  if (typeof place.value !== "object") return undefined;
  if (place.value === null && isObject(place.parent!.value))
    return blamingSdk(stoppedAt(place, "is null inside free-form JSON", "Leave that member out."));
  return firstRefusal(place.children(), readFreeForm);
}

/** Protobuf's Java parser lets no field be set twice. */
function fieldUnderBothNames({ unknownKeys }: Card): Refusal {
  const twice = unknownKeys.find(
    ({ place, meaning, repeatsField }) =>
      repeatsField &&
      "field" in meaning &&
      place.isSet &&
      place.parent!.at(meaning.field.name).isSet &&
      CAMEL_OR_SNAKE.isAlias(place.name, meaning.field.name) &&
      meaning.field.table.version === JAVA.reads,
  );
  return twice && repeatedKey(twice.place);
}
