// Moves the endpoints of older layouts into `supportedInterfaces`, each with its protocol version.
import type { Card } from "../card/card.ts";
import { cardLevelVersions, type Interface, interfacesOf, routeOf } from "../card/interfaces.ts";
import type { Place } from "../json/place.ts";
import { CURRENT, LEGACY, parseVersion, type SpecVersion } from "../spec/versions.ts";
import { plural, preview, quote, series } from "../words.ts";
import { type Change, type Draft, membersOf, remove, rename, set } from "./fixes.ts";
import type { Note } from "./notes.ts";

export const SERVER_IS_UNCHANGED = 'Rewriting a card does not upgrade its server; say "1.0" once the server speaks it.';

interface Plan {
  changes: Change[];
  notes: Note[];
  keptIn: Place[];
}

export function moveEndpoints(card: Card, protocol: SpecVersion | undefined): Plan {
  const { root } = card;
  const list = root.field("supportedInterfaces");
  const plan: Plan = { changes: [], notes: [], keptIn: [list, root.field("protocolVersion")] };
  if (list.exists && !Array.isArray(list.value)) return plan;

  const listed = new Listing();
  const added = [...labelListed(card, protocol, listed, plan), ...convertOlder(card, protocol, listed, plan)];
  const olderFields = ["url", "additionalInterfaces", "preferredTransport"].map((name) => root.field(name));
  const [first, ...others] = olderFields.filter((field) => field.exists);
  const label = root.field("protocolVersion");
  const hasMoved = first !== undefined && (list.exists || added.length > 0);

  const length = Array.isArray(list.value) ? list.value.length : 0;
  if (list.exists) for (const [index, entry] of added.entries()) plan.changes.push(set(list.at(length + index), entry));
  if (!hasMoved) return plan;
  plan.changes.push(...(list.exists ? [remove(first)] : [rename(first, "supportedInterfaces"), set(first, added)]));
  plan.changes.push(...others.map(remove));
  // A label that cannot be read is left for the other-version-field rule to drop, with its note.
  if (parseVersion(label.value) && root.field("url").isSet) plan.changes.push(remove(label));
  const fields = series([first, ...others].map((field) => field.label));
  plan.notes.unshift({
    kind: "changed",
    message: `${fields}: Replace with \`supportedInterfaces\` (${plural(added.length, "entry", "entries")} added).`,
  });
  return plan;
}

/** The versions in which each address, binding and tenant is already listed. */
class Listing {
  private readonly versions = new Map<string, Set<string>>();

  has(entry: Interface, version?: string): boolean {
    const versions = this.versions.get(routeOf(entry));
    return versions !== undefined && (version === undefined || versions.has(version));
  }

  add(entry: Interface, version: string): void {
    const route = routeOf(entry);
    this.versions.set(route, (this.versions.get(route) ?? new Set<string>()).add(version));
  }
}

/** Gives versions to entries that are already in the list. Returns the further entries that a draft's labels imply. */
function labelListed(card: Card, protocol: SpecVersion | undefined, listed: Listing, plan: Plan): Draft[] {
  const entries = card.traits.listsInterfaces ? card.interfaces : interfacesOf(card.root, CURRENT);
  const versionOf = (entry: Interface): string => parseVersion(entry.version.value)?.majorMinor ?? "";
  for (const entry of entries) if (entry.url.exists) listed.add(entry, versionOf(entry));
  const implied = protocol ? [protocol] : cardLevelVersions(card.root).slice(0, MOST_IMPLIED_VERSIONS);
  if (implied.length === 0) return [];

  return entries.flatMap((entry) => {
    // An older entry beside a 1.0 one for the same address is there on purpose.
    const isOvertaken =
      protocol && versionOf(entry) !== "" && versionOf(entry) < protocol && !listed.has(entry, protocol);
    const [version, ...further] = !entry.version.exists || isOvertaken ? implied : [];
    if (!version) return [];
    plan.changes.push(set(entry.version, version));
    plan.notes.push({
      kind: "changed",
      message: `${entry.version.label}: Set ${entry.version.isSet ? `from ${preview(entry.version.value!)} ` : ""}to "${version}"${further.length > 0 ? `, with a copy of the interface for ${series(further.map(quote))}` : ""}.`,
    });
    for (const each of implied) listed.add(entry, each);
    return further.map((protocolVersion) => ({ ...membersOf(entry.place), protocolVersion }));
  });
}

/** As many as have been released. */
const MOST_IMPLIED_VERSIONS = 4;

function convertOlder(card: Card, protocol: SpecVersion | undefined, listed: Listing, plan: Plan): Draft[] {
  const stated = protocol ?? statedVersion(card);
  const fallback = stated ?? (card.root.field("authentication").isSet ? "0.1" : LEGACY);
  const drafts = new Map<string, Record<string, Draft>>();
  const converted = interfacesOf(card.root, LEGACY).flatMap((entry): Draft[] => {
    const own = protocol ? undefined : parseVersion(entry.place.field("protocolVersion").value)?.majorMinor;
    const kept = [entry.url.key, entry.binding.key, entry.place.field("protocolVersion").key];
    const extras = entry.isMain ? [] : entry.place.members().filter(({ key }) => !kept.includes(key));
    const version = own ?? fallback;
    const carried = Object.fromEntries(extras.map((extra) => [extra.name, extra]));
    const twin = drafts.get(version + routeOf(entry));
    if (twin && extras.every(({ name }) => !(name in twin))) {
      Object.assign(twin, carried);
      return [];
    }
    if (listed.has(entry, own ?? stated) && extras.length === 0) return [];
    listed.add(entry, version);
    if (!entry.binding.isSet && entry.bindingName) {
      plan.notes.push({
        kind: "todo",
        message: "The card had no `preferredTransport`, so 0.3's default, JSONRPC, is assumed.",
      });
    }
    const binding = entry.binding.isSet ? entry.binding : entry.bindingName;
    const draft = {
      ...(entry.url.exists && { url: entry.url }),
      ...(binding !== undefined && { protocolBinding: binding }),
      protocolVersion: version,
      ...carried,
    };
    drafts.set(version + routeOf(entry), draft);
    return [draft];
  });
  if (converted.length > 0 && !protocol && stated !== CURRENT) {
    const source = stated
      ? `The moved interfaces say "${stated}", as the card did`
      : `The card gave no readable protocol version, so "${fallback}" is assumed`;
    plan.notes.push({
      kind: "todo",
      message: `${source}. ${SERVER_IS_UNCHANGED}`,
    });
  }
  return converted;
}

function statedVersion({ root, layout }: Card): string | undefined {
  const label = parseVersion(root.field("protocolVersion").value);
  // "0.2.9" comes from 0.3's own sample; there never was such a release.
  return label?.majorMinor === "0.2" && label.patch >= 9 && layout !== "older" ? LEGACY : label?.majorMinor;
}
