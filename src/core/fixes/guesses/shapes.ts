// Guesses at values that are in the card, but in the wrong shape or place.
import { type Card, perCard } from "../../card/card.ts";
import type { StructureFault } from "../../card/structure.ts";
import type { Place } from "../../json/place.ts";
import type { Draft } from "../../json/render.ts";
import { isObject } from "../../json/value.ts";
import { fold } from "../../spec/spelling.ts";
import { isList, isRef, tableNamed } from "../../spec/tables.ts";
import { cardsInside } from "../../text/salvage.ts";
import { type Fix, membersOf, remove, set } from "../fix.ts";
import { isVacant, membersNamed, suggestion } from "./parts.ts";
import { guessScheme } from "./scheme-kind.ts";
import { schemesFromList } from "./schemes.ts";
import { holdsSkills, skillFromText } from "./skills.ts";

/** For a value of the wrong type. */
export function guessShape(card: Card, { place, type }: StructureFault): Fix | undefined {
  if (isList(type)) return isRef(type.list) ? listFromMap(place, type.list.ref) : undefined;
  if (place.parent === card.root && place.key === card.root.keyOf("securitySchemes"))
    return schemesFromList(card, place);
  if (!isRef(type)) return undefined;
  if (type.ref === "AgentCapabilities") return sortCapabilities(card);
  if (!place.hasText() || isVacant(place)) return undefined;
  const draft =
    type.ref === "SecurityScheme" ? guessScheme(card.version, place) : OBJECTS_FROM_TEXT[type.ref]?.(place.value);
  return draft && suggestion(`Make it an object with "${Object.keys(draft)[0]}"`, set(place, draft));
}

const isAddress = (text: string): boolean => /^(https?:\/\/|urn:)/.test(text);

const OBJECTS_FROM_TEXT: Record<string, (text: string) => Record<string, Draft> | undefined> = {
  AgentSkill: skillFromText,
  AgentExtension: (uri) => ({ uri }),
  AgentInterface: (url) => (isAddress(url) ? { url } : undefined),
  AgentProvider: (text) => ({ [isAddress(text) ? "url" : "organization"]: text }),
};

/** The list entry for one member of a map, whose key becomes the entry's identity. */
const ENTRIES_FROM_MEMBER: Record<string, (member: Place) => Draft> = {
  AgentSkill: (member) => ({
    id: member.name,
    ...(member.hasText() ? { description: member } : membersOf(member)),
  }),
  AgentExtension: (member) => {
    const isExtension = ["uri", "params", "required"].some((name) => member.at(name).exists);
    const params = isObject(member.value) ? member : { value: member };
    return { uri: member.name, ...(isExtension ? membersOf(member) : { params }) };
  },
};

/** Whether an object that stands for a list holds its entries by name, and is not itself the one entry. */
export function isKeyedByName(map: Place, table: string): boolean {
  const members = map.members();
  if (members.every(({ value }) => isObject(value))) return !map.at("schemes").exists;
  if (table === "AgentExtension") return membersNamed(map, ["uri", "url"]).length === 0;
  const isOneSkill = membersNamed(map, ["id", "name", "description"]).length > 0;
  return table === "AgentSkill" && !isOneSkill && members.every((member) => member.hasText() || isObject(member.value));
}

function listFromMap(map: Place, table: string): Fix | undefined {
  const entryOf = ENTRIES_FROM_MEMBER[table];
  if (!entryOf || !isObject(map.value) || !isKeyedByName(map, table)) return undefined;
  return suggestion("Make it a list, with an entry for each key", set(map, map.members().map(entryOf)));
}

/** Sorts a list of capabilities into flags and extensions. The rest are skills, if the card has no others. */
const sortCapabilities = perCard(({ root, version }): Fix | undefined => {
  const [list, skills] = [root.field("capabilities"), root.field("skills")];
  if (!Array.isArray(list.value)) return undefined;
  const flags = [...tableNamed(version, "AgentCapabilities").fields.values()].filter(({ type }) => type === "boolean");
  const capabilities: Record<string, Draft> = {};
  const extensions: Place[] = [];
  const others: Place[] = [];
  for (const item of list.items()) {
    const flag = flags.find(({ name }) => fold(name) === fold(item.text ?? ""));
    if (flag) capabilities[flag.name] = true;
    else (item.at("uri").hasText() ? extensions : others).push(item);
  }
  if (extensions.length > 0) capabilities.extensions = extensions;
  const change = set(list, capabilities);
  return others.length > 0 && isVacant(skills) && holdsSkills(list) && !straySkills(root)
    ? suggestion(`Move the entries of ${list.label} to ${skills.label}`, change, set(skills, others))
    : suggestion("Turn the list into flags, and drop what is not one", change);
});

const SKILL_LISTS = ["skills", "agentskills", "tools", "actions", "functions", "abilities", "operations"];

/** The card's top level, and the objects in which people group its fields. */
export const holdersIn = (root: Place): Place[] => [
  root,
  ...membersNamed(root, ["capabilities", "agent", "a2a", "info", "metadata", "meta", "identity", "spec"]),
];

function straySkills(root: Place): Place | undefined {
  const lists = holdersIn(root).flatMap((holder) => membersNamed(holder, SKILL_LISTS).filter(holdsSkills));
  return lists.find(({ name }) => fold(name) === "skills") ?? lists[0];
}

export function moveSkills(from: Place): Fix {
  const skills = from.root.field("skills");
  return suggestion(`Move ${from.label} to ${skills.label}`, remove(from), set(skills, from));
}

export function guessSkills(card: Card): Fix | undefined {
  const stray = straySkills(card.root);
  if (stray) return moveSkills(stray);
  const sorting = sortCapabilities(card);
  return sorting && "changes" in sorting && sorting.changes.length > 1 ? sorting : undefined;
}

/** Takes the card out of a registry's record, which can repeat enough fields to be mistaken for the card. */
export const unwrapRecord = perCard(({ root }): Fix | undefined => {
  if (root.field("skills").exists) return undefined;
  const [card, ...others] = root.members().flatMap((member) => cardsInside(member));
  if (!card || others.length > 0 || !/card$/i.test(card.name)) return undefined;
  return suggestion(`Keep only the card in ${card.label}`, set(root, card));
});
