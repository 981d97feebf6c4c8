// Gives a whole card to a parser, and holds the readers that several parsers share.
import { type Card, perCard, structureFaultsOf } from "../card/card.ts";
import { MAX_FAULTS } from "../common/limits.ts";
import { Place } from "../json/place.ts";
import type { ShadowedMember } from "../json/syntax.ts";
import { tryParse } from "../json/value.ts";
import { type Field, specAt } from "../spec/tables.ts";
import { firstFailure, type ParseFailure, Parser } from "./parser.ts";
import { faultyFirstCopy, severalOf, unwrappedScheme } from "./refusals.ts";

const ESCAPED_SURROGATE = /\\ud[89a-f]/i;

/** Whether every value has the type and shape that 1.0 gives it. */
const isWellTyped = perCard((card) => {
  const { unknownKeys, json, isHybrid, traits, schemes, requirementLists } = card;
  return (
    traits.wrapsSchemes &&
    !isHybrid &&
    structureFaultsOf(card).length <= MAX_FAULTS &&
    structureFaultsOf(card).every(({ kind }) => kind === "empty" || kind === "uri") &&
    unknownKeys.every(({ meaning }) => meaning.kind === "unknown") &&
    schemes.every(({ form }) => form?.shape === "wrapped") &&
    requirementLists.every(({ entries }) => entries.every(({ isWrapped }) => isWrapped)) &&
    !(json.includes("\\") && ESCAPED_SURROGATE.test(json))
  );
});

/** A parser can refuse a well-typed card only where it has rules of its own, so only those objects are read. */
export function parseCard(card: Card, parser: Parser): ParseFailure {
  if (card.version !== parser.settings.reads || !isWellTyped(card)) return parser.object(card.root, "AgentCard");
  for (const { place, table } of card.objects) {
    const failure = parser.tablesWithOwnRules.has(table) ? parser.shallow.reference(place, table.name) : undefined;
    if (failure) return failure;
  }
  return undefined;
}

const MOST_REPEATS = 1000;

/** The fields of the spec that a later key of the same name hides. */
export function repeatedFields({ shadowed, root }: Card, parser: Parser): { member: ShadowedMember; field: Field }[] {
  const repeats = [];
  for (const member of shadowed.slice(0, MOST_REPEATS)) {
    const { table } = specAt(parser.settings.reads, root.value, member.path.slice(0, -1));
    const field = table && parser.fieldAt(table, String(member.path.at(-1)));
    if (field) repeats.push({ member, field });
  }
  return repeats;
}

/** For a parser that reads the text as a stream, and so also meets the values that a repeated key hides. */
export function parseHiddenValues(card: Card, parser: Parser): ParseFailure {
  return firstFailure(repeatedFields(card, parser), ({ member: { whole, path }, field }) => {
    const hidden = tryParse(`{${card.json.slice(whole.start, whole.end).trimEnd().slice(0, -1)}}`);
    if (!hidden || !parser.member(Place.root(hidden), path.at(-1)!, field)) return undefined;
    return faultyFirstCopy(card.root.atPath(path));
  });
}

export function readOneKind(place: Place, parser: Parser): ParseFailure {
  const kinds = parser.membersSetIn(place, "SecurityScheme");
  if (kinds === 0) return unwrappedScheme(place);
  return kinds > 1 ? severalOf(place, "kind") : parser.object(place, "SecurityScheme");
}

export function readAtMostOneFlow(place: Place, parser: Parser): ParseFailure {
  const flows = parser.membersSetIn(place, "OAuthFlows");
  return flows > 1 ? severalOf(place, "flow") : parser.object(place, "OAuthFlows");
}
