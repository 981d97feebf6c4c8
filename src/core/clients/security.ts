// What security a client sees, and what it loses on the way.
import type { Card } from "../card/card.ts";
import { describeRequirements } from "../card/describe-security.ts";
import type { Requirement } from "../card/requirements.ts";
import type { Scheme } from "../card/schemes.ts";
import type { SeenSecurity } from "../report.ts";
import { plural } from "../words.ts";
import { MOST_DROPS, type Reading, type Remark } from "./client.ts";

/** Of alternatives, of the schemes in each, and of schemes. */
const MOST_LISTED = 100;

export function securitySeenIn(card: Card, reading: Reading): { seen: SeenSecurity; drops: Remark[] } {
  const { requirements, drop } = requirementsSeenIn(card, reading);
  const isDefined = reading.field(card.root, "securitySchemes").isSet;
  const read: Scheme[] = [];
  const lost: Scheme[] = [];
  for (const scheme of card.schemes) (isDefined && reading.readsScheme(scheme) ? read : lost).push(scheme);

  const listed = requirements
    .slice(0, MOST_LISTED)
    .map((entry) => (reading.readsRequirement(entry) ? entry : { ...entry, required: [] }));
  const summary = describeRequirements(withUnreadable(card, lost), listed) || "no sign-in";
  const unlisted = requirements.length - listed.length;
  const seen = {
    requirements: listed.map(({ required }) => namesOf(required)),
    schemes: namesOf(read),
    summary: unlisted > 0 ? `${summary}, or ${plural(unlisted, "other way")}` : summary,
  };
  const verb = reading.buildsModel ? "cannot read" : "does not convert";
  const drops = lost
    .slice(0, MOST_DROPS)
    .map(({ place }) => ({ at: place, message: `It ${verb} the scheme ${place.label}.` }));
  return { seen, drops: drop ? [drop, ...drops] : drops };
}

const namesOf = (schemes: { name: string }[]): string[] => schemes.slice(0, MOST_LISTED).map(({ name }) => name);

function requirementsSeenIn(card: Card, reading: Reading): { requirements: Requirement[]; drop?: Remark } {
  const lists = card.requirementLists.filter(({ place }) => place.parent === card.root);
  const requirements = lists.find(({ place }) => place.key === reading.requirements.key)?.entries;
  if (!requirements) {
    const at = lists.find(({ entries }) => entries.length > 0)?.place;
    return { requirements: [], drop: at && { at, message: `It skips ${at.label}, and so sees no need to sign in.` } };
  }
  const at = requirements.find((entry) => !reading.readsRequirement(entry) && entry.required.length > 0)?.place;
  return { requirements, drop: at && { at, message: `It reads ${at.label} as asking for nothing.` } };
}

function withUnreadable(card: Card, lost: Scheme[]): Pick<Card, "schemesByName"> {
  if (lost.length === 0) return card;
  const schemesByName = new Map(card.schemesByName);
  for (const { name, place } of lost) schemesByName.set(name, { name, place, flows: [] });
  return { schemesByName };
}
