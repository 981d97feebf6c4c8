// Moves the endpoints of older layouts into `supportedInterfaces`, each with its protocol version.
import type { Card } from "../card/card.ts";
import { cardLevelVersions, Interface, interfaceKey, interfacesOf } from "../card/interfaces.ts";
import { plural, quote, series } from "../common/words.ts";
import { membersOf, remove, rename, set } from "../fixes/fix.ts";
import type { Change } from "../json/changes.ts";
import type { Place } from "../json/place.ts";
import type { Draft } from "../json/render.ts";
import { preview } from "../json/value.ts";
import { CURRENT, LEGACY, parseVersion, type SpecVersion } from "../spec/versions.ts";
import { changed, type Note, todo } from "./notes.ts";

/** The id of a note that a conversion or a live repair removes again. */
export const SERVER_IS_UNCHANGED = "server-unchanged";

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

  const listed: ListedVersions = new Map();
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
  plan.notes.unshift(
    changed(
      "endpoints-moved",
      `${fields}: Replace with \`supportedInterfaces\` (${plural(added.length, "entry", "entries")} added).`,
    ),
  );
  return plan;
}

/** The versions under which each interface is listed, by its key without the version. */
type ListedVersions = Map<string, Set<string>>;

function versionsOf(entry: Interface, listed: ListedVersions): Set<string> {
  const key = entry.keyWithout("version");
  return listed.get(key) ?? listed.set(key, new Set()).get(key)!;
}

/** Gives versions to entries that are already in the list. Returns the further entries that a draft's labels imply. */
function labelListed(card: Card, protocol: SpecVersion | undefined, listed: ListedVersions, plan: Plan): Draft[] {
  const entries = card.traits.listsInterfaces ? card.interfaces : interfacesOf(card.root, CURRENT);
  const versionOf = (entry: Interface): string => entry.statedVersion ?? "";
  for (const entry of entries) if (entry.url.exists) versionsOf(entry, listed).add(versionOf(entry));
  const implied = protocol ? [protocol] : cardLevelVersions(card.root).slice(0, MOST_IMPLIED_VERSIONS);
  if (implied.length === 0) return [];

  return entries.flatMap((entry) => {
    // An older entry beside a 1.0 one for the same address is there on purpose.
    const isOutdated =
      protocol && versionOf(entry) !== "" && versionOf(entry) < protocol && !versionsOf(entry, listed).has(protocol);
    const [version, ...further] = !entry.version.exists || isOutdated ? implied : [];
    if (!version) return [];
    plan.changes.push(set(entry.version, version));
    plan.notes.push(
      changed(
        "endpoints-moved",
        `${entry.version.label}: Set ${entry.version.isSet ? `from ${preview(entry.version.value!)} ` : ""}to "${version}"${further.length > 0 ? `, with a copy of the interface for ${series(further.map(quote))}` : ""}.`,
      ),
    );
    for (const each of implied) versionsOf(entry, listed).add(each);
    return further.map((protocolVersion) => ({ ...membersOf(entry.place), protocolVersion }));
  });
}

/** As many as have been released. */
const MOST_IMPLIED_VERSIONS = 4;

function convertOlder(card: Card, protocol: SpecVersion | undefined, listed: ListedVersions, plan: Plan): Draft[] {
  const stated = protocol ?? new Interface(card.root.field("url"), false).statedVersion;
  const fallback = stated ?? (card.root.field("authentication").isSet ? "0.1" : LEGACY);
  const listedEntries = card.isHybrid ? card.interfaces : [];
  const served = new Set(
    listedEntries.filter(({ address }) => address).map((entry) => entry.keyWithout("url", "tenant")),
  );
  const drafts = new Map<string, Record<string, Draft>>();
  const converted = interfacesOf(card.root, LEGACY).flatMap((entry): Draft[] => {
    const own = protocol ?? entry.statedVersion;
    const kept = [entry.url.key, entry.binding.key, entry.place.field("protocolVersion").key];
    const extras = entry.isMain ? [] : entry.place.members().filter(({ key }) => !kept.includes(key));
    const version = own ?? fallback;
    const carried = Object.fromEntries(extras.map((extra) => [extra.name, extra]));
    const key = `${version} ${entry.keyWithout("version")}`;
    const duplicate = drafts.get(key);
    if (duplicate && extras.every(({ name }) => !(name in duplicate))) {
      Object.assign(duplicate, carried);
      return [];
    }
    const versions = versionsOf(entry, listed);
    if ((own ? versions.has(own) : versions.size > 0) && extras.length === 0) return [];
    // Of two entries with one binding and version, some clients take the last. So a leftover address would take over.
    if (served.has(interfaceKey({ binding: entry.bindingName, version })) && versions.size === 0) return [];
    versions.add(version);
    if (!entry.binding.isSet && entry.bindingName) {
      plan.notes.push(
        todo("binding-assumed", "The card had no `preferredTransport`, so 0.3's default, JSONRPC, is assumed."),
      );
    }
    const binding = entry.binding.isSet ? entry.binding : entry.bindingName;
    const draft = {
      ...(entry.url.exists && { url: entry.url }),
      ...(binding !== undefined && { protocolBinding: binding }),
      protocolVersion: version,
      ...carried,
    };
    drafts.set(key, draft);
    return [draft];
  });
  if (converted.length > 0 && !protocol && stated !== CURRENT) {
    const source = stated
      ? `The moved interfaces say "${stated}", as the card did`
      : `The card gave no readable protocol version, so "${fallback}" is assumed`;
    plan.notes.push(
      todo(
        SERVER_IS_UNCHANGED,
        `${source}. Rewriting a card does not upgrade its server; say "1.0" once the server speaks it.`,
      ),
    );
  }
  return converted;
}
