// Gives a whole card to a parser.
import type { Card } from "../card/card.ts";
import { Place } from "../json/place.ts";
import type { ShadowedMember } from "../json/syntax.ts";
import { tryParse } from "../json/value.ts";
import { type Field, specAt } from "../spec/tables.ts";
import { firstRefusal, type Parser, type Refusal } from "./parser.ts";
import { perCard } from "./per-card.ts";
import { stoppedAt } from "./refusals.ts";

/** Parsers differ on a sound card only in these parts, so it needs no whole walk. */
const contestedParts = perCard((card): { parts?: [owner: string, part: Place][]; isRegular?: boolean } => {
  if (!isSound(card)) return {};
  const { root, requirementLists } = card;
  const parts: [string, Place][] = [
    ["AgentCapabilities", root.at("capabilities").at("extensions")],
    ["AgentCard", root.at("securitySchemes")],
    ["AgentCard", root.at("signatures")],
  ];
  for (const { place } of requirementLists) parts.push([place.parent === root ? "AgentCard" : "AgentSkill", place]);
  return { parts: parts.filter(([, part]) => part.exists), isRegular: hasOwnShapes(card) };
});

const ESCAPED_SURROGATE = /\\ud[89a-f]/i;

function isSound({ faults, unknownKeys, json }: Card): boolean {
  return (
    !faults.find(({ kind }) => kind !== "empty" && kind !== "uri") &&
    unknownKeys.every(({ meaning }) => meaning.kind === "unknown") &&
    !ESCAPED_SURROGATE.test(json)
  );
}

/** Security in another version's shape has not been held against the tables. */
function hasOwnShapes({ isHybrid, traits, schemes, requirementLists }: Card): boolean {
  return (
    traits.wrapsSchemes &&
    !isHybrid &&
    schemes.every(({ form }) => form?.shape === "wrapped") &&
    requirementLists.every(({ entries }) => entries.every(({ isWrapped }) => isWrapped))
  );
}

export function parseCard(card: Card, parser: Parser): Refusal {
  const { parts, isRegular } = contestedParts(card);
  const reader = isRegular && card.version === parser.policy.reads ? parser.ofSoundCard : parser;
  if (!parts) return parser.object(card.root, "AgentCard");
  return firstRefusal(parts, ([owner, { parent, name }]) => {
    const field = parser.table(owner).fields.get(name);
    return field && reader.member(parent!, name, field);
  });
}

const MOST_REPEATS = 1000;

/** The fields of the spec that a later key of the same name hides. */
export function repeatedFields({ shadowed, root }: Card, parser: Parser): { member: ShadowedMember; field: Field }[] {
  const repeats = [];
  for (const member of shadowed.slice(0, MOST_REPEATS)) {
    const { table } = specAt(parser.policy.reads, root.value, member.path.slice(0, -1));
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
