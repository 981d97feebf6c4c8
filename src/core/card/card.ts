import type { Zone } from "../common/hosts.ts";
import { type ParsedText, parseText } from "../json/parse.ts";
import { exceedsCardSize, MAX_FAULTS } from "../common/limits.ts";
import { Place } from "../json/place.ts";
import type { ShadowedMember } from "../json/syntax.ts";
import { isObject, type JsonObject } from "../json/value.ts";
import { LEGACY, type SpecVersion, type Traits, traitsOf } from "../spec/versions.ts";
import { isCard } from "../text/card-marks.ts";
import { cardsInside, parseForgivingly } from "../text/salvage.ts";
import { type CardFields, readFields } from "./fields.ts";
import { type Interface, interfacesOf } from "./interfaces.ts";
import { type CardLayout, detectLayout, versionOfLayout } from "./layout.ts";
import { type RequiredScheme, type RequirementList, requirementListsOf } from "./requirements.ts";
import type { Flow, Scheme } from "./schemes.ts";
import { searchFaults, type StructureFault } from "./structure.ts";

/** Where a card was fetched from. */
export interface Origin {
  url: string;
  /** The zone of the address that answered. */
  zone: Zone;
  /** The user's credentials that the server repeated in the card or in its address. They count as the card's secrets. */
  echoes?: string[];
}

export interface ReadOptions {
  /** Judge the card by this version, whatever its shape. */
  spec?: SpecVersion;
  origin?: Origin;
  hasBom?: boolean;
}

/** A card as far as it can be read, in terms that are the same for every version. */
export interface Card extends CardFields {
  json: string;
  /** Whether the text starts with a byte order mark, which `json` has lost. */
  hasBom: boolean;
  layout: CardLayout;
  /** The spec version that it is judged by, and that version's traits. */
  version: SpecVersion;
  traits: Traits;
  /** The version that the user chose, if any. */
  pinned?: SpecVersion;
  isHybrid: boolean;
  origin?: Origin;
  /** The interfaces that the judged version's clients see. */
  interfaces: Interface[];
  /** The same, and then those of a hybrid's 0.3 half. */
  allInterfaces: Interface[];
  skills: Place[];
  extensions: Place[];
  /** The flows of every OAuth scheme. */
  flows: Flow[];
  schemesByName: Map<string, Scheme>;
  /** The card's own lists, then its skills'. */
  requirementLists: RequirementList[];
  /** Every scheme that any of those lists names. */
  requiredSchemes: RequiredScheme[];
  /** The results of `perCard` functions, keyed by function. */
  derived: Map<unknown, unknown>;
  shadowed: ShadowedMember[];
}

const objectsIn = (list: Place): Place[] => list.items().filter((item) => isObject(item.value));

/** The card that a text holds, read and not judged. */
export function cardIn(text: string | ParsedText, { spec, origin }: ReadOptions = {}): Card | undefined {
  const parsed = typeof text === "string" ? parseText(text) : text;
  if (parsed.state !== "parsed" || !isCard(parsed.value)) return undefined;
  return readCard(parsed.json, parsed.value, parsed.shadowed, { spec, origin, hasBom: parsed.hasBom });
}

export function readCard(json: string, value: JsonObject, shadowed: ShadowedMember[], options: ReadOptions): Card {
  const layout = options.spec ?? detectLayout(value);
  const version = versionOfLayout(layout);
  const isHybrid = layout === "hybrid";
  const { root, unknownKeys, objects, schemes, strings, skipped } = readFields(value, version, isHybrid);

  const interfaces = interfacesOf(root, version);
  const skills = objectsIn(root.field("skills"));
  const requirementLists = requirementListsOf(root, version);
  for (const skill of skills) requirementLists.push(...requirementListsOf(skill, version));
  const flows: Flow[] = [];
  for (const scheme of schemes) flows.push(...scheme.flows);
  const requiredSchemes: RequiredScheme[] = [];
  for (const list of requirementLists)
    for (const entry of list.entries) for (const scheme of entry.required) requiredSchemes.push(scheme);
  return {
    json,
    hasBom: options.hasBom ?? false,
    root,
    layout,
    version,
    traits: traitsOf(version),
    pinned: options.spec,
    isHybrid,
    origin: options.origin,
    unknownKeys,
    objects,
    schemes,
    flows,
    schemesByName: new Map(schemes.map((scheme) => [scheme.name, scheme])),
    strings,
    skipped,
    interfaces,
    allInterfaces: isHybrid ? [...interfaces, ...interfacesOf(root, LEGACY)] : interfaces,
    skills,
    extensions: objectsIn(root.field("capabilities").field("extensions")),
    requirementLists,
    requiredSchemes,
    derived: new Map(),
    shadowed,
  };
}

export const CAPABILITY_FLAGS = ["streaming", "pushNotifications", "extendedAgentCard"] as const;
export type CapabilityFlag = (typeof CAPABILITY_FLAGS)[number];

export const CAPABILITY_TITLES: Record<CapabilityFlag, string> = {
  streaming: "streaming",
  pushNotifications: "push notifications",
  extendedAgentCard: "extended card",
};

/** Where a card says whether it has a capability. 0.3 keeps the extended-card flag at the top. */
export function flagOf(card: Card, flag: CapabilityFlag): Place {
  const capability = card.root.field("capabilities").field(flag);
  if (flag !== "extendedAgentCard") return capability;
  const older = card.root.field("supportsAuthenticatedExtendedCard");
  return !card.traits.nestsExtendedCardFlag || (card.isHybrid && !capability.isSet && older.isSet) ? older : capability;
}

/** The first card that a forgiving parser makes out. It is for display; its places do not match the text. */
export function salvageCard(text: string): Card | undefined {
  const value = exceedsCardSize(text) ? undefined : parseForgivingly(text.slice(Math.max(text.indexOf("{"), 0)));
  const card = isCard(value) ? value : cardsInside(Place.root(value ?? null))[0]?.value;
  return card ? readCard("", card as JsonObject, [], {}) : undefined;
}

/** Works a value out once for each card, however many rules or clients ask for it. */
export function perCard<Value>(compute: (card: Card) => Value): (card: Card) => Value {
  return (card) =>
    (card.derived.has(compute) ? card.derived : card.derived.set(compute, compute(card))).get(compute) as Value;
}

/** What Ajv finds wrong with the card's structure. The search ends one fault past the limit. */
export const structureFaultsOf = perCard(({ root, version, isHybrid, skipped }) => {
  const faults: StructureFault[] = [];
  const keep = (fault: StructureFault): boolean => faults.push(fault) > MAX_FAULTS;
  // Each half of a hybrid is validated against its own version.
  const hasEnded = searchFaults(root, version, (fault) => !(isHybrid && skipped.covers(fault.place)) && keep(fault));
  if (isHybrid && !hasEnded) searchFaults(root, LEGACY, (fault) => skipped.covers(fault.place) && keep(fault));
  return faults;
});

export const faultsOfKind = (card: Card, wanted: StructureFault["kind"]): StructureFault[] =>
  structureFaultsOf(card).filter(({ kind }) => kind === wanted);
