// It parses with serde, and with code of its own for schemes, flows and requirements.
import type { Card } from "../card/card.ts";
import type { Place } from "../json/place.ts";
import { isObject } from "../json/value.ts";
import type { Field } from "../spec/tables.ts";
import { chooseByBinding, first, listedCandidates, type Preferences } from "./choice.ts";
import type { Client, Reading, Remark } from "./client.ts";
import { appendedToPath } from "./discovery.ts";
import { parseCard, repeatedFields } from "./parse-card.ts";
import { firstRefusal, isRequiredByTypedModel, Parser, type Refusal } from "./parser.ts";
import { blamingSdk, BYTE_ORDER_MARK, noFlow, repeatedKey, stoppedAt, unwrappedScheme } from "./refusals.ts";
import { isPlainRequirement, isWrappedRequirement, isWrappedScheme } from "./shapes.ts";
import { EXACT } from "./spelling.ts";
import { clashWithOlder } from "./version-clash.ts";

export const RUST: Client = {
  id: "rust",
  name: "Rust",
  release: "a2a-rs client 0.1.15",
  basis: "recorded",
  reads: "1.0",
  sendsVersion: false,
  cardAddress: appendedToPath,
  read,
};

const { field } = EXACT;

const PREFERENCES: Preferences = {
  reads: RUST.reads,
  bindings: ["JSONRPC", "HTTP+JSON"],
  ignoresCase: false,
  prefersOwnOrder: true,
  // It takes a major version that it cannot read for its own.
  speaks: ({ version = "" }) => Number(/^(\d+)(\.|$)/.exec(version)?.[1] ?? 1) === 1,
  pick: first,
};

const requires = (each: Field): boolean => each.name !== "skills" && isRequiredByTypedModel(each);

const PARSER = new Parser({
  reads: RUST.reads,
  spelling: EXACT,
  requires,
  takesNull: (each, isEntry) => !isEntry && !requires(each) && !each.table.exactlyOne && !isInRequirement(each),
  refusesHalfSurrogates: true,
  readers: {
    SecurityScheme: readAnyOf("SecurityScheme", unwrappedScheme),
    OAuthFlows: readAnyOf("OAuthFlows", noFlow),
    SecurityRequirement: readRequirement,
    StringList: readScopes,
  },
});

function read(card: Card): Reading {
  return {
    buildsModel: true,
    field,
    refusal: () => (card.hasBom ? BYTE_ORDER_MARK : (parseCard(card, PARSER) ?? repeatedField(card))),
    choose: () => chooseByBinding(card, listedCandidates(card, field), PREFERENCES),
    versionClash: (chosen) => clashWithOlder(card, chosen),
    requirementsOf: (owner) => field(owner, "securityRequirements"),
    readsRequirement: (requirement) => isWrappedRequirement(requirement) || isPlainRequirement(requirement),
    readsScheme: (scheme) => isWrappedScheme(scheme, field),
  };
}

function isInRequirement({ name }: Field): boolean {
  return name === "schemes" || name === "list";
}

function readAnyOf(table: string, whenNone: (at: Place) => Remark): (place: Place, parser: Parser) => Refusal {
  return (place, parser) =>
    parser.object(place, table) ?? (parser.choicesIn(place, table) === 0 ? whenNone(place) : undefined);
}

function readRequirement(place: Place, parser: Parser): Refusal {
  const schemes = place.at("schemes");
  const isFlat = isObject(place.value) && (!schemes.exists || Array.isArray(schemes.value));
  return isFlat
    ? firstRefusal(place.members(), (scopes) => parser.scopes(scopes))
    : parser.object(place, "SecurityRequirement");
}

function readScopes(place: Place, parser: Parser): Refusal {
  if (!isObject(place.value)) return parser.scopes(place);
  if (place.at("list").exists) return parser.object(place, "StringList");
  return blamingSdk(stoppedAt(place, "has no `list`", 'Write `{"list": []}` for no scopes.'));
}

/** Its own readers go through a map, in which the later of two keys wins. */
function repeatedField(card: Card): Refusal {
  const isInOwnReader = (step: unknown): boolean => step === "securitySchemes" || step === "securityRequirements";
  const repeat = repeatedFields(card, PARSER).find(({ member }) => !member.path.slice(0, -1).some(isInOwnReader));
  return repeat && repeatedKey(card.root.atPath(repeat.member.path));
}
