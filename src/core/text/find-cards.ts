// Finds what is meant as a card in a registry's JSON: in lists, maps and records at any depth, and as text in a field.
import { MAX_LISTING_ENTRIES, MAX_NESTING } from "../common/limits.ts";
import { isObject, type Json, type JsonObject, type Step, tryParse } from "../json/value.ts";
import { fold } from "../spec/spelling.ts";
import { hasCardFields, isCard } from "./card-marks.ts";

export interface ListedCard {
  path: Step[];
  /** The card, a string that holds it, or whatever stands where a card belongs. */
  value: Json;
}

const CARD_FIELDS = /^(capabilities|supportedinterfaces|protocolversion|preferredtransport|default(in|out)putmodes)$/;
/** Keys under which a registry's record keeps its card. The record may repeat some of the card's fields. */
const CARD_HOLDER = /card(json)?$/i;
const OWN_CARD = /^(json)?(a2a)?(agent)?card(json)?$/;
const MAP_OF_CARDS = /(agents|cards)$/i;
/** Keys of objects that resemble a card, because they too have a name, a description and an address. */
const NOT_CARDS = /publisher|provider|owner|author|organi[sz]ation|categor|^meta|^_?links$|^facets$|^tags$/i;

const cardFieldsIn = (object: JsonObject): number =>
  Object.keys(object).filter((key) => CARD_FIELDS.test(fold(key))).length;

/** Needs two signs of a card, because a page of search results may have a `skills` count of its own. */
const hasTwoCardFields = (object: JsonObject): boolean =>
  hasCardFields(object) && cardFieldsIn(object) + Number("name" in object) + Number(Array.isArray(object.skills)) >= 2;

/** The cards in the order of the text, and how many entries are declared to be something else. */
export function findCards(root: Json): { cards: ListedCard[]; skipped: number } {
  let search = new CardSearch(root, hasTwoCardFields);
  if (search.cards.length === 0) search = new CardSearch(root, hasCardFields);
  return { cards: search.cards, skipped: search.skipped.size };
}

class CardSearch {
  readonly cards: ListedCard[];
  readonly skipped = new Set<Json>();

  constructor(
    root: Json,
    private readonly isCardObject: (object: JsonObject) => boolean,
  ) {
    this.cards = this.cardsAt(root, []);
  }

  private cardsAt(value: Json, path: Step[]): ListedCard[] {
    if (typeof value === "string") return this.holdsCard(value) ? [{ path, value }] : [];
    if (typeof value !== "object" || value === null || path.length > MAX_NESTING) return [];
    if (path.length > 0 && isObject(value) && isOtherEntry(value)) {
      this.skipped.add(value);
      return [];
    }
    const matches = isObject(value) && this.isCardObject(value);
    // Cards nested in a full card, such as those of its sub-agents, are not separate entries.
    const isFullCard = matches && Array.isArray(value.skills);
    const cardsByStep = new Map<Step, ListedCard[]>();
    for (const [step, member] of membersOf(value)) {
      if (!mayHoldCard(member) || (isFullCard && !CARD_HOLDER.test(String(step)))) continue;
      const cards = this.cardsAt(member, [...path, step]);
      if (cards.length > 0) cardsByStep.set(step, cards);
    }
    if (cardsByStep.size === 0) return matches ? [{ path, value }] : [];
    if (!isFullCard) return this.withSiblings(value, path, cardsByStep);
    const isRecord =
      [...cardsByStep.keys()].some((step) => OWN_CARD.test(fold(String(step)))) && cardFieldsIn(value) < 3;
    return [...(isRecord ? [] : [{ path, value }]), ...[...cardsByStep.values()].flat()];
  }

  /** Adds the entries that are too broken to recognise, by looking where their siblings have a card. */
  private withSiblings(
    container: Json[] | JsonObject,
    path: Step[],
    cardsByStep: Map<Step, ListedCard[]>,
  ): ListedCard[] {
    const [[holder, [example]]] = cardsByStep as unknown as [[Step, [ListedCard]]];
    const inEntry = example.path.slice(path.length + 1);
    const isMap =
      (MAP_OF_CARDS.test(String(path.at(-1))) && typeof inEntry[0] !== "number") ||
      (cardsByStep.size > 1 && Object.values(container).every(isObject));
    const isRecord = CARD_HOLDER.test(String(holder)) || typeof path.at(-1) === "number";
    const cards: ListedCard[] = [];
    for (const [step, value] of membersOf(container)) {
      let found = cardsByStep.get(step);
      if (!found && (Array.isArray(container) || isMap))
        found = this.entriesAt({ path: [...path, step], value }, inEntry);
      else if (!found && mayHoldCard(value) && !NOT_CARDS.test(String(step))) {
        const entries = this.entriesAt({ path: [...path, step], value }, inEntry);
        const isGroup = !isRecord || inEntry.length > 0 || CARD_HOLDER.test(String(step));
        found = isGroup && entries.some((entry) => resemblesCard(entry)) ? entries : [];
      }
      for (const card of found ?? []) if (cards.push(card) > MAX_LISTING_ENTRIES) return cards;
    }
    return cards;
  }

  /** Follows, in this entry, the path that leads to a sibling's card. A number stands for every item of a list. */
  private entriesAt(entry: ListedCard, [step, ...rest]: Step[]): ListedCard[] {
    const { path, value } = entry;
    if (this.skipped.has(value)) return [];
    if (step === undefined) return [entry];
    const into = (key: Step, member: Json): ListedCard[] =>
      this.entriesAt({ path: [...path, key], value: member }, rest);
    if (Array.isArray(value))
      return value.slice(0, MAX_LISTING_ENTRIES + 1).flatMap((item, index) => into(index, item));
    if (isObject(value) && Object.hasOwn(value, step)) return into(step, value[step]!);
    // The path may pass through a map, whose keys differ from the sibling's, so try every key.
    const inMap =
      isObject(value) && !isCard(value as Json)
        ? Object.entries(value).flatMap(([key, member]) => into(key, member))
        : [];
    if (inMap.some(resemblesCard)) return inMap.filter((each) => mayHoldCard(each.value));
    return rest.some((each) => typeof each === "number") ? [] : [entry];
  }

  private holdsCard(text: string): boolean {
    const value = tryParse(text);
    return isObject(value) ? this.isCardObject(value) : mayHoldCard(text) && text.includes('"skills"');
  }
}

const membersOf = (value: Json[] | JsonObject): Iterable<[Step, Json]> =>
  Array.isArray(value) ? value.entries() : Object.entries(value);

const mayHoldCard = (value: Json): boolean =>
  typeof value === "string" ? /^\s*\{/.test(value) : typeof value === "object" && value !== null;

const resemblesCard = ({ path, value }: ListedCard): boolean =>
  !NOT_CARDS.test(String(path.at(-1))) &&
  (CARD_HOLDER.test(String(path.at(-1))) || isCard(typeof value === "string" ? tryParse(value) : value));

const MEDIA_TYPE_KEY = /^((media|content|mime)?type)$/;
const SUMMARY_KEY = /^(_?score|relevance(score)?|similarity(score)?|(agent)?cardur[il])$/;

/** An entry that is not meant as a card: it has another media type, or is a search result's summary. */
export function isOtherEntry(entry: JsonObject): boolean {
  const keys = Object.keys(entry);
  const isOtherType = (key: string): boolean => {
    const type = entry[key];
    return (
      MEDIA_TYPE_KEY.test(fold(key)) &&
      typeof type === "string" &&
      isMediaType(type) &&
      !/a2a|agent-?card|^application\/json\b/i.test(type)
    );
  };
  if (keys.some(isOtherType)) return cardFieldsIn(entry) < 3;
  const holdsCard = (member: Json): boolean =>
    typeof member === "string" ? mayHoldCard(member) : isObject(member) && hasCardFields(member);
  const statesModes = keys.some((key) => /^(defaultinputmodes|supportedinterfaces)$/.test(fold(key)));
  const isSummary =
    keys.some((key) => SUMMARY_KEY.test(fold(key))) && !statesModes && !keys.some((key) => OWN_CARD.test(fold(key)));
  return isSummary && !Object.values(entry).some(holdsCard);
}

const isMediaType = (text: string): boolean => /^(application|text|image)\/\S/.test(text);
