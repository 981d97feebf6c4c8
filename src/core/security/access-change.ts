// Whether two states of one card, before and after a repair, let in the same callers.
import type { Card } from "../card/card.ts";
import { LEGACY } from "../spec/versions.ts";
import { Access, AccessTrial, type Meets, meetsExactly, type Need } from "./access.ts";
import { isUnreadableId } from "./credentials.ts";
import { SignIn } from "./sign-in.ts";

/** `opened`: a caller who was refused now gets in. `changed`: any other difference. */
export type AccessChange = "same" | "changed" | "opened";

/** Each card is read as its own version reads it, and a hybrid that stays one also as 0.3 does. */
export function accessChange(before: Card, after: Card): AccessChange {
  const stages = stagesOf(before, new SignIn(before), after, new SignIn(after));
  if (before.isHybrid) {
    const legacy = stagesOf(
      before,
      new SignIn(before, LEGACY),
      after,
      new SignIn(after, after.isHybrid ? LEGACY : after.version),
    );
    // The 1.0 half has the last word, but not to the point of dropping all sign-in that the 0.3 half demands.
    if (!after.isHybrid && legacy.some(losesAllSignIn)) return "opened";
    if (after.isHybrid) for (const stage of legacy) stages.push(stage);
  }
  const changed = stages.filter(({ was, is }) => !was.equals(is));
  const trial = new AccessTrial();
  const isOpened = ({ was, is, cardAccess }: Stage): boolean =>
    trial.refused(is.alternatives, (held) => gotIn(trial, was, held), cardAccess).length > 0;
  return changed.some(isOpened) ? "opened" : changed.length > 0 ? "changed" : "same";
}

/** What the card asks, or what one skill adds to the card's new `cardAccess`. */
interface Stage {
  was: Access;
  is: Access;
  cardAccess?: Access;
}

/** A repair keeps each skill in its position. */
function stagesOf(before: Card, had: SignIn, after: Card, has: SignIn): Stage[] {
  const stating = [
    ...before.skills.filter((skill) => had.listOf(skill)),
    ...after.skills.filter((skill) => has.listOf(skill)),
  ];
  const ofSkills = [...new Set(stating.map(({ key }) => key))].map((index) => ({
    was: had.statedBy(before.root.field("skills").at(index)),
    is: has.statedBy(after.root.field("skills").at(index)),
    cardAccess: has.ofCard,
  }));
  return [{ was: had.ofCard, is: has.ofCard }, ...ofSkills];
}

const losesAllSignIn = ({ was, is, cardAccess }: Stage): boolean =>
  !was.isOpen && is.isOpen && cardAccess?.isOpen !== false;

/** Where an old need could not be read, anything in its place will do, as long as there is something. */
function gotIn(trial: AccessTrial, was: Access, held: Need[]): boolean {
  const meets: Meets = (each, need) =>
    need.credential.kind === undefined ||
    (each.scopes.length >= need.scopes.length &&
      meetsExactly(each, { ...need, scopes: need.scopes.filter((scope) => !isUnreadableId(scope)) }));
  const way = trial.wayIn(was, held, meets);
  return way !== undefined && way.needs.length <= held.length;
}
