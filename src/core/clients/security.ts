// What security a client sees, and what it loses on the way.
import type { Card } from "../card/card.ts";
import { describeRequirements } from "../card/describe-security.ts";
import type { Requirement } from "../card/requirements.ts";
import type { Scheme } from "../card/schemes.ts";
import type { Place } from "../json/place.ts";
import type { SeenSecurity } from "../report.ts";
import { plural } from "../words.ts";
import { MOST_DROPS, type Reading, type Remark } from "./client.ts";
import { perCard } from "./per-card.ts";
import { blamingSdk } from "./refusals.ts";

/** Of alternatives, of the schemes in each, and of schemes. */
const MOST_LISTED = 100;
const NO_REQUIREMENTS: Requirement[] = [];

export const requiredNamesOf = perCard(({ requiredSchemes }) => new Set(requiredSchemes.map(({ name }) => name)));

/** What clients see when they lose nothing, by the list that they read. */
const wholeViewsOf = perCard(() => new Map<Requirement[], SeenSecurity>());

export function securitySeenIn(card: Card, reading: Reading): { seen: SeenSecurity; drops: Remark[] } {
  const isDefined = reading.field(card.root, "securitySchemes").isSet;
  const read: Scheme[] = [];
  const lost: Scheme[] = [];
  for (const scheme of card.schemes) (isDefined && reading.readsScheme(scheme) ? read : lost).push(scheme);

  const { key } = reading.requirementsOf(card.root);
  const list = card.requirementLists.find(({ place }) => place.parent === card.root && place.key === key);
  const requirements = list?.entries ?? NO_REQUIREMENTS;
  const drops = requirementsLostIn(card, reading).concat(schemesLostIn(card, reading, read, lost));
  if (drops.length > 0) return { seen: viewOf(card, reading, requirements, read, lost), drops };

  const views = wholeViewsOf(card);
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
  if (!reading.readsRequirement(entry)) return { ...entry, required: [] };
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
function requirementsLostIn({ requirementLists }: Card, reading: Reading): Remark[] {
  const drops: Remark[] = [];
  for (const { place, entries } of requirementLists) {
    const wanted = reading.requirementsOf(place.parent!);
    const drop = wanted.key === place.key ? misreadEntry(entries, reading) : skippedList(place, entries, wanted);
    if (drop && drops.push(drop) === MOST_DROPS) break;
  }
  return drops;
}

const lossOfSecurity = (at: Place, message: string, remedy: string): Remark => ({
  at,
  message,
  remedy,
  losesSecurity: true,
});

function skippedList(at: Place, entries: Requirement[], wanted: Place): Remark | undefined {
  const hasOwnList = Array.isArray(wanted.value) && wanted.value.length > 0;
  if (hasOwnList || entries.length === 0) return undefined;
  const remedy = `Write the requirements in ${wanted.label}, in that field's shape.`;
  return lossOfSecurity(at, `It skips ${at.label}, and so sees no need to sign in.`, remedy);
}

function misreadEntry(entries: Requirement[], reading: Reading): Remark | undefined {
  for (const entry of entries) {
    const { place, required } = entry;
    if (required.length > 0 && !reading.readsRequirement(entry)) {
      const shape = place.parent!.key === "security" ? '{"name": ["scope"]}' : '{"schemes": {"name": {"list": []}}}';
      return lossOfSecurity(place, `It reads ${place.label} as asking for nothing.`, `Write it as \`${shape}\`.`);
    }
    const at = lostScopesIn(entry, reading);
    if (at) return lossOfSecurity(at, `It loses the scopes in ${at.label}.`, 'Write them as `{"list": […]}`.');
  }
  return undefined;
}

/** Those that a requirement names come first, since only they cost a caller its sign-in. */
function schemesLostIn(card: Card, { buildsModel, lostFlows }: Reading, read: Scheme[], lost: Scheme[]): Remark[] {
  const isLostFlow = ({ name }: { name: string }): boolean => lostFlows?.includes(name) ?? false;
  const harmed = lostFlows ? lost.concat(read.filter(({ flows }) => flows.some(isLostFlow))) : lost;
  if (harmed.length === 0) return [];
  const required = requiredNamesOf(card);
  const listed = harmed
    .filter(({ name }) => required.has(name))
    .concat(harmed.filter(({ name }) => !required.has(name)))
    .slice(0, MOST_DROPS);
  return listed.map((scheme) => {
    const remark = lost.includes(scheme)
      ? lostScheme(scheme, buildsModel)
      : lostFlow(scheme.flows.find(isLostFlow)!.place);
    if (required.has(scheme.name)) remark.losesSecurity = true;
    return remark;
  });
}

function lostScheme({ place }: Scheme, buildsModel: boolean): Remark {
  return {
    at: place,
    message: `It ${buildsModel ? "cannot read" : "does not convert"} the scheme ${place.label}.`,
    remedy: "Write the scheme as this client's version does: under the key of its kind in 1.0, with `type` in 0.3.",
  };
}

const lostFlow = (at: Place): Remark =>
  blamingSdk({
    at,
    message: `It loses the flow ${at.label}.`,
    remedy: "Offer an `authorizationCode` or a `clientCredentials` flow.",
  });
