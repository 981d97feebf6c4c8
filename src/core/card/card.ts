import type { Zone } from "../hosts.ts";
import { isObject, type JsonObject } from "../json/value.ts";
import { Place } from "../json/place.ts";
import type { SpecVersion } from "../spec/tables.ts";
import type { ShadowedMember } from "../json/syntax.ts";
import { type Interface, interfacesOf } from "./interfaces.ts";
import { type CardLayout, detectLayout, versionOfLayout } from "./layout.ts";
import { type Demand, type RequirementList, requirementListsOf } from "./requirements.ts";
import { flowsIn, type Scheme } from "./schemes.ts";
import { type StructureFault, structureFaults } from "./structure.ts";
import { Survey } from "./fields.ts";

/** Where a card was fetched from. */
export interface Origin {
  url: string;
  /** The zone of the address that answered. */
  zone: Zone;
}

export interface ReadOptions {
  /** Judge the card by this version, whatever its shape. */
  spec?: SpecVersion;
  origin?: Origin;
}

/** A card as far as it can be read, in terms that are the same for every version. */
export interface Card extends Pick<Survey, "strangers" | "schemes" | "strings" | "skipped"> {
  json: string;
  root: Place;
  layout: CardLayout;
  /** The version that it is judged by. */
  version: SpecVersion;
  origin?: Origin;
  /** Those that the judged version's clients see. */
  interfaces: Interface[];
  /** The same, and then those of a hybrid's 0.3 half. */
  allInterfaces: Interface[];
  skills: Place[];
  extensions: Place[];
  schemesByName: Map<string, Scheme>;
  /** The card's own lists, then its skills'. */
  requirementLists: RequirementList[];
  /** Every scheme that any of them names. */
  demands: Demand[];
  faults: StructureFault[];
  /** For a hybrid: what a 0.3 validator objects to. */
  olderFaults: StructureFault[];
  shadowed: ShadowedMember[];
}

const objectsIn = (list: Place): Place[] => list.items().filter((item) => isObject(item.value));

export function readCard(json: string, value: JsonObject, shadowed: ShadowedMember[], options: ReadOptions): Card {
  const layout = options.spec ?? detectLayout(value);
  const version = versionOfLayout(layout);
  const isHybrid = layout === "hybrid";
  const root = Place.root(value);
  // The survey goes first: it learns the card's spellings, which `field` follows from then on.
  const { strangers, schemes, strings, skipped } = new Survey(root, version, isHybrid);

  for (const scheme of schemes) scheme.flows = flowsIn(scheme.form);

  const interfaces = interfacesOf(root, version);
  const skills = objectsIn(root.field("skills"));
  const requirementLists = requirementListsOf(root, version);
  for (const skill of skills) requirementLists.push(...requirementListsOf(skill, version));
  const demands: Demand[] = [];
  for (const list of requirementLists)
    for (const entry of list.entries) for (const demand of entry.demands) demands.push(demand);
  const olderFaults = isHybrid ? structureFaults(root, "0.3") : [];
  const isInOlderHalf = ({ place }: StructureFault): boolean => isHybrid && place.isWithin(skipped);

  return {
    json,
    root,
    layout,
    version,
    origin: options.origin,
    strangers,
    schemes,
    schemesByName: new Map(schemes.map((scheme) => [scheme.name, scheme])),
    strings,
    skipped,
    interfaces,
    allInterfaces: isHybrid ? [...interfaces, ...interfacesOf(root, "0.3")] : interfaces,
    skills,
    extensions: objectsIn(root.field("capabilities").field("extensions")),
    requirementLists,
    demands,
    faults: [
      ...structureFaults(root, version).filter((fault) => !isInOlderHalf(fault)),
      ...olderFaults.filter(isInOlderHalf),
    ],
    olderFaults,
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
  return card.version === "0.3" || (card.layout === "hybrid" && !capability.isSet && older.isSet) ? older : capability;
}
