// Says whether a repair changes which callers a card admits.
import { type Card, perCard } from "../card/card.ts";
import type { Step } from "../json/value.ts";
import { LEGACY, type SpecVersion } from "../spec/versions.ts";
import { Access, AccessMatcher, type Meets, meetsExactly, type Need } from "./access.ts";
import { isUnreadableId } from "./credentials.ts";
import { DeclaredAccess } from "./sign-in.ts";

/** `opened`: a caller who was refused now gets in. `changed`: any other difference. */
export type AccessChange = "same" | "changed" | "opened";

/** Reads each card in its own version. A card that is a hybrid before and after is also read as 0.3. */
export function accessChange(before: Card, after: Card): AccessChange {
  const pairs = accessPairsOf(ownAccessOf(before), ownAccessOf(after));
  if (before.isHybrid) {
    const legacy = accessPairsOf(legacyAccessOf(before), after.isHybrid ? legacyAccessOf(after) : ownAccessOf(after));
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

/** The requirements of a card, and of each skill that lists any, by the skill's index. */
interface StatedAccess {
  ofCard: Access;
  ofSkills: Map<Step, Access>;
}

function statedAccessOf(card: Card, version: SpecVersion): StatedAccess {
  const declared = new DeclaredAccess(card, version);
  const ofSkills = new Map<Step, Access>();
  for (const skill of card.skills) {
    const list = declared.listOf(skill);
    if (list) ofSkills.set(skill.key, declared.inList(list));
  }
  return { ofCard: declared.ofCard, ofSkills };
}

const ownAccessOf = perCard((card) => statedAccessOf(card, card.version));
const legacyAccessOf = perCard((card) => statedAccessOf(card, LEGACY));

/** Skills are paired by index, which no repair changes. */
function accessPairsOf(had: StatedAccess, has: StatedAccess): AccessPair[] {
  const open = Access.open(has.ofCard.place);
  const ofSkills = [...new Set([...had.ofSkills.keys(), ...has.ofSkills.keys()])].map((index) => ({
    was: had.ofSkills.get(index) ?? open,
    is: has.ofSkills.get(index) ?? open,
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
