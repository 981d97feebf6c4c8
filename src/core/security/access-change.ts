// Says whether a repair changes which callers a card admits.
import type { Card } from "../card/card.ts";
import { LEGACY } from "../spec/versions.ts";
import { Access, AccessMatcher, type Meets, meetsExactly, type Need } from "./access.ts";
import { isUnreadableId } from "./credentials.ts";
import { DeclaredAccess } from "./sign-in.ts";

/** `opened`: a caller who was refused now gets in. `changed`: any other difference. */
export type AccessChange = "same" | "changed" | "opened";

/** Reads each card in its own version. A card that is a hybrid before and after is also read as 0.3. */
export function accessChange(before: Card, after: Card): AccessChange {
  const pairs = accessPairsOf(before, new DeclaredAccess(before), after, new DeclaredAccess(after));
  if (before.isHybrid) {
    const legacy = accessPairsOf(
      before,
      new DeclaredAccess(before, LEGACY),
      after,
      new DeclaredAccess(after, after.isHybrid ? LEGACY : after.version),
    );
    // When a hybrid loses its 0.3 half, the 1.0 half decides, unless that drops every requirement that 0.3 had.
    if (!after.isHybrid && legacy.some(losesAllSignIn)) return "opened";
    if (after.isHybrid) for (const pair of legacy) pairs.push(pair);
  }
  const changed = pairs.filter(({ was, is }) => !was.equals(is));
  const matcher = new AccessMatcher();
  const isOpened = ({ was, is, cardAccess }: AccessPair): boolean =>
    matcher.refused(is.alternatives, (held) => wasAdmitted(matcher, was, held), cardAccess).length > 0;
  return changed.some(isOpened) ? "opened" : changed.length > 0 ? "changed" : "same";
}

/** The requirements of the card or of one skill, before and after. For a skill, `cardAccess` is the repaired card's. */
interface AccessPair {
  was: Access;
  is: Access;
  cardAccess?: Access;
}

/** Skills are paired by index, which no repair changes. */
function accessPairsOf(before: Card, had: DeclaredAccess, after: Card, has: DeclaredAccess): AccessPair[] {
  const withRequirements = [
    ...before.skills.filter((skill) => had.listOf(skill)),
    ...after.skills.filter((skill) => has.listOf(skill)),
  ];
  const ofSkills = [...new Set(withRequirements.map(({ key }) => key))].map((index) => ({
    was: had.statedBy(before.root.field("skills").at(index)),
    is: has.statedBy(after.root.field("skills").at(index)),
    cardAccess: has.ofCard,
  }));
  return [{ was: had.ofCard, is: has.ofCard }, ...ofSkills];
}

const losesAllSignIn = ({ was, is, cardAccess }: AccessPair): boolean =>
  !was.isOpen && is.isOpen && cardAccess?.isOpen !== false;

/** Any credential meets an old requirement that could not be read, but having none does not. */
function wasAdmitted(matcher: AccessMatcher, was: Access, held: Need[]): boolean {
  const meets: Meets = (each, need) =>
    need.credential.kind === undefined ||
    (each.scopes.length >= need.scopes.length &&
      meetsExactly(each, { ...need, scopes: need.scopes.filter((scope) => !isUnreadableId(scope)) }));
  const alternative = matcher.alternativeFor(was, held, meets);
  return alternative !== undefined && alternative.needs.length <= held.length;
}
