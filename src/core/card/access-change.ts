// Whether two states of one card let in the same callers.
import type { Step } from "../json/value.ts";
import { LEGACY } from "../spec/versions.ts";
import { type Access, AccessReader, type Need } from "./access.ts";
import type { Card } from "./card.ts";
import { isUnreadable } from "./credentials.ts";

/** `opened`: a caller who was refused now gets in. `changed`: any other difference. */
export type AccessChange = "same" | "changed" | "opened";

/** Comparing alternatives pair by pair is quadratic. Past this, a difference counts as the worst kind. */
const MOST_PAIRS = 100_000;

/** Each card is read as its own version reads it, and a hybrid that stays one also as 0.3 does. */
export function accessChange(before: Card, after: Card): AccessChange {
  const changes = changesBetween(accessesOf(before), accessesOf(after));
  if (before.isHybrid && after.isHybrid)
    changes.push(...changesBetween(accessesOf(before, LEGACY), accessesOf(after, LEGACY)));
  if (before.isHybrid && !after.isHybrid && isOpenedBy(accessesOf(before, LEGACY), accessesOf(after))) return "opened";
  return changes.includes("opened") ? "opened" : changes.includes("changed") ? "changed" : "same";
}

interface Accesses {
  card: Access;
  /** Of the skills that state their own, by position. */
  skills: Map<Step, Access>;
}

function accessesOf(card: Card, version = card.version): Accesses {
  const reader = new AccessReader(card, version);
  const accesses: Accesses = { card: reader.ofCard(), skills: new Map() };
  for (const skill of card.skills) {
    const access = reader.statedBy(skill);
    if (access) accesses.skills.set(skill.key, access);
  }
  return accesses;
}

/** A hybrid's 1.0 half has the last word, but not to the point of dropping all sign-in that its 0.3 half demands. */
function isOpenedBy(legacy: Accesses, after: Accesses): boolean {
  const isAnonymous = ({ card, skills }: Accesses, skill?: Step): boolean =>
    ((skill === undefined ? card : skills.get(skill)) ?? card).has("");
  return [undefined, ...legacy.skills.keys(), ...after.skills.keys()].some(
    (skill) => isAnonymous(after, skill) && !isAnonymous(legacy, skill),
  );
}

function changesBetween(before: Accesses, after: Accesses): AccessChange[] {
  const changes = new Set([changeOf(before.card, after.card)]);
  for (const skill of new Set([...before.skills.keys(), ...after.skills.keys()])) {
    changes.add(changeOf(before.skills.get(skill) ?? before.card, after.skills.get(skill) ?? after.card));
  }
  return [...changes];
}

function changeOf(before: Access, after: Access): AccessChange {
  if (before.size * after.size > MOST_PAIRS && before.size !== after.size) return "opened";
  const added = [...after].filter(([key]) => !before.has(key));
  if (added.length === 0) return before.size === after.size ? "same" : "changed";
  if (added.length * before.size > MOST_PAIRS) return "opened";
  const earlier = [...before.values()];
  return added.every(([, needs]) => earlier.some((old) => demandsAll(needs, old))) ? "changed" : "opened";
}

/** Where the old needs could not be read, anything in their place will do, as long as there is something. */
function demandsAll(needs: Need[], old: Need[]): boolean {
  const scopesOf = new Map(needs.map(({ credential, scopes }) => [credential, new Set(scopes)]));
  const isDemanded = ({ credential, scopes }: Need): boolean => {
    const demanded = scopesOf.get(credential);
    return (
      demanded !== undefined &&
      demanded.size >= scopes.length &&
      scopes.every((scope) => isUnreadable(scope) || demanded.has(scope))
    );
  };
  return needs.length >= old.length && old.every((need) => isUnreadable(need.credential) || isDemanded(need));
}
