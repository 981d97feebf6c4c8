// Plain questions about the errors that only a card's author can settle.
import type { Card } from "../../card/card.ts";
import { code, quote, series } from "../../common/words.ts";
import { type Fix, set } from "../../fixes/fix.ts";
import { isVacant } from "../../fixes/guesses/parts.ts";
import type { Place } from "../../json/place.ts";
import type { Draft } from "../../json/render.ts";
import type { Json } from "../../json/value.ts";
import type { Finding } from "../../report/report.ts";
import { type Field, type FieldType, isList, isRef, specAt, tableNamed } from "../../spec/tables.ts";
import { CURRENT } from "../../spec/versions.ts";

export interface AuthorQuestion {
  /** The pointer of the place that takes the answer. */
  key: string;
  /** The pointer of the error. It is the list's, when the answer starts the list's first entry. */
  pointer: string;
  firstEntryField?: string;
  asks: string;
  /** The field's label, and what belongs there. */
  help: string;
  isList: boolean;
  /** The key of the question whose answer is likely to settle this one too. */
  follows?: string;
}

/** The rules whose errors a new value settles. */
const ABOUT_VALUES =
  /^(missing-field|empty-value|wrong-type|invalid-value|duplicate-skill-id|sign-in-address|endpoint-)/;
const FIRST_ENTRY_FIELDS: Record<string, string> = { supportedInterfaces: "url", skills: "name" };
const LEADING_FIELDS: Record<string, string> = {
  "AgentInterface.protocolBinding": "url",
  "AgentInterface.protocolVersion": "url",
  "AgentSkill.id": "name",
  "AgentSkill.tags": "name",
};

const ENDPOINT = "Where does the agent answer?";
const WORDINGS: Record<string, (skill: string) => string> = {
  "AgentCard.name": () => "What is the agent called?",
  "AgentCard.description": () => "What does the agent do?",
  "AgentCard.version": () => "Which release of the agent is this?",
  "AgentCard.url": () => ENDPOINT,
  "AgentInterface.url": () => ENDPOINT,
  "AgentProvider.organization": () => "Who runs the agent?",
  "AgentProvider.url": () => "Where is the provider's website?",
  "AgentSkill.id": (skill) => `Which id does ${skill} have?`,
  "AgentSkill.name": (skill) => `What is ${skill} called?`,
  "AgentSkill.description": (skill) => `What does ${skill} do?`,
  "AgentSkill.tags": (skill) => `Which keywords describe ${skill}?`,
  tokenUrl: () => "Where do clients get a token?",
  authorizationUrl: () => "Where do users sign in?",
  openIdConnectUrl: () => "Where is the OpenID configuration?",
};

export function questionAbout({ rule, severity, pointer, fix }: Finding, card: Card): AuthorQuestion | undefined {
  if (severity !== "error" || fix?.safe || !ABOUT_VALUES.test(rule)) return undefined;
  const faulty = card.root.atPointer(pointer);

  const firstEntryField = isVacant(faulty) && faulty.parent === card.root ? FIRST_ENTRY_FIELDS[faulty.name] : undefined;
  const place = firstEntryField ? faulty.at(0).at(firstEntryField) : faulty;
  const { field, type } = specAt(card.version, card.root.value, place.path);
  if (!field || type !== field.type || (isList(type) ? type.list : type) !== "string") return undefined;
  const leader = LEADING_FIELDS[`${field.table.name}.${field.name}`];
  const choices = field.values ? ` Write ${series(field.values.map(quote), "or")}.` : "";
  return {
    key: place.pointer,
    pointer,
    firstEntryField,
    asks: wordingOf(field, place),
    help: `${place.label}: ${field.description}${choices}`,
    isList: isList(type),
    follows: leader && place.parent!.at(leader).pointer,
  };
}

function wordingOf({ table, name }: Field, { parent }: Place): string {
  const wording = WORDINGS[`${table.name}.${name}`] ?? WORDINGS[name];
  return wording?.(skillCalled(parent!, name)) ?? `What should ${code(name)} be?`;
}

/** Names the object by its name or id, unless that is the field being asked for. */
function skillCalled(skill: Place, asked: string): string {
  const label = ["name", "id"]
    .map((name) => skill.field(name))
    .find((place) => place.name !== asked && place.hasText());
  if (label) return `the skill ${quote(label.text!)}`;
  return skill.key === 0 ? "the first skill" : `skill ${Number(skill.key) + 1}`;
}

/** The fix that writes an answer at the place of its question's error. */
export function answering({ firstEntryField }: AuthorQuestion, at: Place, answer: string | string[]): Fix {
  return writing(at, firstEntryField ? [{ [firstEntryField]: answer }] : answer);
}

export function writing(at: Place, value: Draft): Fix {
  // The note on a fix already quotes a replaced string or number.
  const lost = at.children().length > 0 ? [at] : [];
  return { title: `Write ${JSON.stringify(value)}`, changes: [set(at, value)], lost };
}

/** A card with every required field in the spec's order, and nothing filled in. */
export const skeletonText = (): string => `${JSON.stringify(blankOf({ ref: "AgentCard" }), null, 2)}\n`;

function blankOf(type: FieldType): Json {
  if (isList(type)) return isRef(type.list) ? [blankOf(type.list)] : [];
  if (!isRef(type)) return "";
  return Object.fromEntries(tableNamed(CURRENT, type.ref).required.map((field) => [field.name, blankOf(field.type)]));
}
