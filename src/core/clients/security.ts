// What security a client sees, and what it loses on the way.
import { type Card, perCard } from "../card/card.ts";
import { readRequirement, type RequiredScheme, type Requirement } from "../card/requirements.ts";
import { schemeAs, type Scheme, WRAPPERS } from "../card/schemes.ts";
import { plural } from "../common/words.ts";
import type { Place } from "../json/place.ts";
import { isObject } from "../json/value.ts";
import { describeRequirements } from "../security/describe.ts";
import { type FindField, MOST_DROPS, type PlacedReason, type Reading } from "./client.ts";
import type { SeenSecurity } from "./prediction.ts";
import { blamingSdk } from "./refusals.ts";

export const isWrappedRequirement = ({ isWrapped }: Requirement): boolean => isWrapped;
export const isPlainRequirement = ({ holder }: Requirement): boolean => !holder;

export const isWrappedInAnyCase = ({ holder }: Requirement): boolean =>
  holder?.name.toLowerCase() === "schemes" && isObject(holder.value);

export const isWrappedScheme = ({ place, form }: Scheme, field: FindField): boolean =>
  form !== undefined && field(place, WRAPPERS[form.kind]).isSet;

/** Whether a requirement gives a scheme's scopes as 1.0 does, in an object. */
export const hasWrappedScopes = ({ place }: RequiredScheme): boolean =>
  isObject(place.value) && place.parent!.key === "schemes";

/** How many requirements, schemes in one requirement, and schemes a prediction lists. */
const MOST_LISTED = 100;
const NO_REQUIREMENTS: Requirement[] = [];

export const requiredNamesOf = perCard(({ requiredSchemes }) => new Set(requiredSchemes.map(({ name }) => name)));

/** Clients that read the same requirement list and lose nothing share one result, keyed by that list. */
const losslessViewsOf = perCard(() => new Map<Requirement[], SeenSecurity>());

export function securitySeenIn(card: Card, reading: Reading): { seen: SeenSecurity; drops: PlacedReason[] } {
  const defined = reading.field(card.root, "securitySchemes");
  // A card may have the map in two spellings, and a client may read the one that Cardlens does not.
  const isOtherMap = defined.key !== card.root.keyOf("securitySchemes");
  const others = isOtherMap ? defined.members().filter(({ name }) => !card.schemesByName.has(name)) : [];
  const schemes = card.schemes.concat(others.map((place) => schemeAs(card.version, place)));
  const read: Scheme[] = [];
  const lost: Scheme[] = [];
  for (const scheme of schemes) (defined.isSet && reading.readsScheme(scheme) ? read : lost).push(scheme);

  const wanted = reading.requirementsOf(card.root);
  const list = card.requirementLists.find(({ place }) => place.parent === card.root && place.key === wanted.key);
  const requirements = list?.entries ?? (wanted.isSet ? wanted.items().map(readRequirement) : NO_REQUIREMENTS);
  const drops = requirementsLostIn(card, reading).concat(schemesLostIn(card, reading, read, lost));
  const seesAll = !isOtherMap && drops.length === 0 && requirements.every((entry) => reading.readsRequirement(entry));
  if (!seesAll) return { seen: viewOf(card, reading, requirements, read, lost), drops };

  const views = losslessViewsOf(card);
  if (!views.has(requirements)) views.set(requirements, viewOf(card, reading, requirements, read, lost));
  return { seen: views.get(requirements)!, drops };
}

function viewOf(card: Card, reading: Reading, entries: Requirement[], read: Scheme[], lost: Scheme[]): SeenSecurity {
  const listed = entries.slice(0, MOST_LISTED).map((entry) => asRead(entry, reading));
  const summary = describeRequirements(withUnreadable(card, lost), listed) || "no sign-in";
  const unlisted = entries.length - listed.length;
  return {
    requirements: listed.map(({ required }) => namesOf(required)),
    schemes: namesOf(read),
    summary: unlisted > 0 ? `${summary}, or ${plural(unlisted, "other way")}` : summary,
  };
}

function asRead(entry: Requirement, reading: Reading): Requirement {
  if (!reading.readsRequirement(entry)) {
    const taken = reading.takenForSchemes?.(entry) ?? [];
    return { ...entry, required: taken.map((place) => ({ name: place.name, place, scopes: [] })) };
  }
  if (!lostScopesIn(entry, reading)) return entry;
  const required = entry.required.map((each) => (Array.isArray(each.place.value) ? { ...each, scopes: [] } : each));
  return { ...entry, required };
}

const namesOf = (schemes: { name: string }[]): string[] => schemes.slice(0, MOST_LISTED).map(({ name }) => name);

function withUnreadable(card: Card, lost: Scheme[]): Pick<Card, "schemesByName"> {
  if (lost.length === 0) return card;
  const schemesByName = new Map(card.schemesByName);
  for (const { name, place } of lost) schemesByName.set(name, { name, place, flows: [] });
  return { schemesByName };
}

function lostScopesIn({ isWrapped, required }: Requirement, { losesBareScopes }: Reading): Place | undefined {
  if (!losesBareScopes || !isWrapped) return undefined;
  return required.find(({ place, scopes }) => Array.isArray(place.value) && scopes.length > 0)?.place;
}

/** At most one loss for each list, of the card or of a skill. */
function requirementsLostIn({ requirementLists, isHybrid }: Card, reading: Reading): PlacedReason[] {
  const drops: PlacedReason[] = [];
  for (const { place, entries } of requirementLists) {
    const wanted = reading.requirementsOf(place.parent!);
    const drop =
      wanted.key === place.key ? misreadEntry(entries, reading, isHybrid) : skippedList(place, entries, wanted);
    if (drop && drops.push(drop) === MOST_DROPS) break;
  }
  return drops;
}

const lossOfSecurity = (code: string, at: Place, message: string, remedy: string): PlacedReason => ({
  code,
  at,
  message,
  remedy,
  losesSecurity: true,
});

function skippedList(at: Place, entries: Requirement[], wanted: Place): PlacedReason | undefined {
  const hasOwnList = Array.isArray(wanted.value) && wanted.value.length > 0;
  if (hasOwnList || entries.length === 0) return undefined;
  const remedy = `Write the requirements in ${wanted.label}, in that field's shape.`;
  return lossOfSecurity("skipped-requirements", at, `It skips ${at.label}, and so sees no need to sign in.`, remedy);
}

/** The JS resolver reads all of a card's sign-in in one shape, which it tells by whether the first scheme has a `type`. */
const JS_RELEASES_CONFLICT =
  "No card gives its sign-in to both JS 1.x and JS 0.3, so one of them must lose it. Its callers can still sign in, by adding the credential in their own `fetchImpl`.";

function misreadEntry(entries: Requirement[], reading: Reading, isHybrid: boolean): PlacedReason | undefined {
  for (const entry of entries) {
    const { place, required } = entry;
    if (required.length > 0 && !reading.readsRequirement(entry)) {
      return lossOfSecurity(
        "empty-requirement",
        place,
        `It reads ${place.label} as asking for nothing.`,
        remedyForEntry(entry, isHybrid),
      );
    }
    const at = lostScopesIn(entry, reading);
    if (at)
      return lossOfSecurity("lost-scopes", at, `It loses the scopes in ${at.label}.`, 'Write them as `{"list": […]}`.');
  }
  return undefined;
}

function remedyForEntry(entry: Requirement, isHybrid: boolean): string {
  if (entry.place.parent!.key !== "security") return 'Write it as `{"schemes": {"name": {"list": []}}}`.';
  if (!isPlainRequirement(entry)) return 'Write it as `{"name": ["scope"]}`.';
  return isHybrid
    ? JS_RELEASES_CONFLICT
    : "Write every scheme and requirement in the shape of 0.3, each scheme with its `type`.";
}

/** Required schemes come first, since only their loss stops a caller from signing in. */
function schemesLostIn(
  card: Card,
  { buildsModel, lostFlows }: Reading,
  read: Scheme[],
  lost: Scheme[],
): PlacedReason[] {
  const isLostFlow = ({ name }: { name: string }): boolean => lostFlows?.includes(name) ?? false;
  const damaged = lostFlows ? lost.concat(read.filter(({ flows }) => flows.some(isLostFlow))) : lost;
  if (damaged.length === 0) return [];
  const required = requiredNamesOf(card);
  const listed = damaged
    .filter(({ name }) => required.has(name))
    .concat(damaged.filter(({ name }) => !required.has(name)))
    .slice(0, MOST_DROPS);
  return listed.map((scheme) => {
    const loss = lost.includes(scheme)
      ? lostScheme(scheme, buildsModel, card.isHybrid)
      : lostFlow(scheme.flows.find(isLostFlow)!.place);
    if (required.has(scheme.name)) loss.losesSecurity = true;
    return loss;
  });
}

const IN_OWN_SHAPE =
  "Write the scheme as this client's version does: under the key of its kind in 1.0, with `type` in 0.3.";
const IN_BOTH_SHAPES = "Write the scheme in both shapes: under the key of its kind for 1.0, and with `type` for 0.3.";

function lostScheme({ place, form }: Scheme, buildsModel: boolean, isHybrid: boolean): PlacedReason {
  const hasBothShapes = !buildsModel && form && place.at(WRAPPERS[form.kind]).isSet && place.at("type").isSet;
  const ifBoth = isHybrid
    ? JS_RELEASES_CONFLICT
    : "Keep only the key of the scheme's kind, and remove the fields of 0.3.";
  return {
    code: buildsModel ? "unread-scheme" : "unconverted-scheme",
    at: place,
    message: `It ${buildsModel ? "cannot read" : "does not convert"} the scheme ${place.label}.`,
    remedy: hasBothShapes ? ifBoth : isHybrid ? IN_BOTH_SHAPES : IN_OWN_SHAPE,
  };
}

const lostFlow = (at: Place): PlacedReason =>
  blamingSdk({
    code: "lost-flow",
    at,
    message: `It loses the flow ${at.label}.`,
    remedy: "Offer an `authorizationCode` or a `clientCredentials` flow.",
  });
