// Finds the cards in a registry's JSON: in lists, in records at any depth, and as text in a field.
import { hasCardMarks, isCard } from "../card/layout.ts";
import { fold } from "../card/names.ts";
import { isObject, type Json, type JsonObject, type Step, tryParse } from "../json/value.ts";
import { MAX_NESTING } from "../limits.ts";

export interface Listed {
  path: Step[];
  /** The card, a string that holds it, or whatever stands where a card belongs. */
  value: Json;
}

type Test = (object: JsonObject) => boolean;

const CARD_FIELDS = /^(capabilities|supportedinterfaces|protocolversion|preferredtransport|default(in|out)putmodes)$/;
/** Where a record keeps its card, beside copies of that card's fields. */
const CARD_HOLDER = /card(json)?$/i;

/** A publisher has a name, a description and an address too, and a page of results may count its skills. */
const isSurelyCard: Test = (object) =>
  hasCardMarks(object) &&
  Object.keys(object).filter((key) => CARD_FIELDS.test(fold(key)) || key === "name").length +
    Number(Array.isArray(object.skills)) >=
    2;

/** The cards in the order of the text. A value that is itself one card gives one, with an empty path. */
export function findCards(root: Json): Listed[] {
  const sure = cardsAt(root, [], isSurelyCard);
  return sure.length > 0 ? sure : cardsAt(root, [], (object) => hasCardMarks(object) && isCard(object));
}

function cardsAt(value: Json, path: Step[], isOne: Test): Listed[] {
  if (typeof value === "string") return holdsCard(value, isOne) ? [{ path, value }] : [];
  if (typeof value !== "object" || value === null || path.length > MAX_NESTING) return [];
  const isItself = isObject(value) && isOne(value);
  // What a whole card holds, such as the cards of its sub-agents, is part of it.
  const isWhole = isItself && Array.isArray(value.skills);
  const members = membersOf(value).filter(([step]) => !isWhole || CARD_HOLDER.test(String(step)));
  const found = members.map(([step, member]) => cardsAt(member, [...path, step], isOne));
  const holders = found.filter((cards) => cards.length > 0);
  if (holders.length === 0) return isItself ? [{ path, value }] : [];

  const isCollection = Array.isArray(value) || (holders.length > 1 && members.every(([, each]) => isObject(each)));
  const inRecord = holders[0]![0]!.path.slice(path.length + 1);
  if (!isCollection || inRecord.some((step) => typeof step === "number") || holders[0]!.length > 1)
    return holders.flat();
  // An entry that is too broken to be recognised must not pass unseen.
  return members.flatMap(([step, member], index) =>
    found[index]!.length > 0 ? found[index]! : deepestOn(inRecord, { path: [...path, step], value: member }),
  );
}

const membersOf = (value: Json[] | JsonObject): [Step, Json][] =>
  Array.isArray(value) ? [...value.entries()] : Object.entries(value);

function holdsCard(text: string, isOne: Test): boolean {
  if (!/^\s*\{/.test(text)) return false;
  const value = tryParse(text);
  return isObject(value) ? isOne(value) : text.includes('"skills"');
}

function deepestOn(steps: Step[], { path, value }: Listed): Listed {
  const [step, ...rest] = steps;
  if (step === undefined || !isObject(value) || !Object.hasOwn(value, step)) return { path, value };
  return deepestOn(rest, { path: [...path, step], value: value[step]! });
}
