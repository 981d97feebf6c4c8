// Gives a whole card to a parser.
import type { Card } from "../card/card.ts";
import { Place } from "../json/place.ts";
import type { ShadowedMember } from "../json/syntax.ts";
import { tryParse } from "../json/value.ts";
import { type Field, specAt } from "../spec/tables.ts";
import { firstRefusal, type Parser, type Refusal } from "./parser.ts";
import { perCard } from "./per-card.ts";
import { stoppedAt } from "./refusals.ts";

const ESCAPED_SURROGATE = /\\ud[89a-f]/i;

/** Whether the tables vouch for every value. They have not been held against security in another version's shape. */
const isSound = perCard(
  ({ faults, unknownKeys, json, isHybrid, traits, schemes, requirementLists }) =>
    traits.wrapsSchemes &&
    !isHybrid &&
    !faults.find(({ kind }) => kind !== "empty" && kind !== "uri") &&
    unknownKeys.every(({ meaning }) => meaning.kind === "unknown") &&
    schemes.every(({ form }) => form?.shape === "wrapped") &&
    requirementLists.every(({ entries }) => entries.every(({ isWrapped }) => isWrapped)) &&
    !(json.includes("\\") && ESCAPED_SURROGATE.test(json)),
);

/** A sound card needs no walk: a parser can refuse it only in an object that it reads in a way of its own. */
export function parseCard(card: Card, parser: Parser): Refusal {
  if (card.version !== parser.behaviour.reads || !isSound(card)) return parser.object(card.root, "AgentCard");
  const { shallow } = parser;
  for (const { place, table } of card.objects) {
    const refusal = shallow.peculiarTables.has(table) ? shallow.reference(place, table.name) : undefined;
    if (refusal) return refusal;
  }
  return undefined;
}

const MOST_REPEATS = 1000;

/** The fields of the spec that a later key of the same name hides. */
export function repeatedFields({ shadowed, root }: Card, parser: Parser): { member: ShadowedMember; field: Field }[] {
  const repeats = [];
  for (const member of shadowed.slice(0, MOST_REPEATS)) {
    const { table } = specAt(parser.behaviour.reads, root.value, member.path.slice(0, -1));
    const field = table && parser.fieldAt(table, String(member.path.at(-1)));
    if (field) repeats.push({ member, field });
  }
  return repeats;
}

/** For a parser that reads the text as a stream, and so also meets the values that a repeated key hides. */
export function parseHiddenValues(card: Card, parser: Parser): Refusal {
  return firstRefusal(repeatedFields(card, parser), ({ member: { whole, path }, field }) => {
    const hidden = tryParse(`{${card.json.slice(whole.start, whole.end).trimEnd().slice(0, -1)}}`);
    if (!hidden || !parser.member(Place.root(hidden), path.at(-1)!, field)) return undefined;
    return stoppedAt(card.root.atPath(path), "is written twice, first with a faulty value", "Remove the first.");
  });
}
