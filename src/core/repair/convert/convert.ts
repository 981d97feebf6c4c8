// Every layout is first upgraded, so that each target is written from one known shape.
import type { Card } from "../../card/card.ts";
import { wrappersOf } from "../../card/schemes.ts";
import { series } from "../../common/words.ts";
import type { CardInput } from "../../json/card-input.ts";
import { isSameJson } from "../../json/value.ts";
import { disagreementsIn } from "../../rules/card/layout/halves.ts";
import { hybridLayout } from "../../rules/card/layout/hybrid-layout.ts";
import { policyIn } from "../../settings/settings.ts";
import { CONVERT_TARGETS, type ConvertTarget, CURRENT, LEGACY, parseVersion } from "../../spec/versions.ts";
import type { Note, RepairResult } from "../notes.ts";
import { Repair, type RepairOptions } from "../repair.ts";
import { SERVER_IS_UNCHANGED } from "../upgrade-endpoints.ts";
import { upgradeIn } from "../upgrade.ts";
import { legacyRoutesOf } from "./endpoints.ts";
import { type Conversion, toHybrid, toLegacy } from "./layouts.ts";
import { unreadableRequirementIn } from "./security.ts";

export interface ConvertOptions extends Omit<RepairOptions, "spec"> {
  /** `both` is for a server that speaks 1.0 and 0.3 at each of its addresses. */
  to: ConvertTarget;
}

const CONVERSIONS: Record<ConvertTarget, (card: Card) => Conversion> = { [LEGACY]: toLegacy, both: toHybrid };

/** Rewrites a card of any layout for 0.3 clients, or for both versions'. What cannot be done whole is not done at all. */
export function convert(card: CardInput, options: ConvertOptions): RepairResult {
  if (!CONVERT_TARGETS.includes(options?.to))
    throw new RangeError(`The option "to" must be one of ${JSON.stringify(CONVERT_TARGETS)}.`);
  const { to, origin, suggested, review, wording } = options;
  const repair = new Repair(card, { origin, suggested, review, wording, ...policyIn(options) });
  repair.settle();
  const fixed = repair.card;
  if (!fixed || (to === LEGACY && isLegacy(fixed))) return repair.finish();
  const conflict = conflictIn(fixed);
  if (conflict) return repair.refuse(conflict);

  const notes = rewriteFor(to, repair);
  if (typeof notes === "string") return repair.refuse(notes);
  // A card for 0.3 alone gives up the other version's addresses on purpose.
  const rerouting = !review && repair.rerouting(({ reads }) => to !== LEGACY || reads === LEGACY);
  if (rerouting) return repair.refuse(rerouting);
  if (hasSameValues(repair.originalCard, repair.card!)) keepOriginal(repair, notes);
  return finished(repair);
}

const MOST_ROUNDS = 3;

/**
 * Returns the conversion's notes, or why it cannot be done. A fix that applies only in the new layout may change an
 * interface, and what was written from that interface is then written again.
 */
function rewriteFor(to: ConvertTarget, repair: Repair): Note[] | string {
  const interfaces = (): string => repair.card!.interfaces.map(({ key }) => key).join();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    upgradeIn(repair, repair.card!.traits.listsInterfaces ? undefined : to === LEGACY ? LEGACY : CURRENT);
    const obstacle = repair.obstacle ?? obstacleIn(repair.card!);
    if (obstacle) return obstacle;
    const { fix, notes } = CONVERSIONS[to](repair.card!);
    if (!repair.rewrite(fix, notes)) return repair.obstacle!;
    const written = interfaces();
    repair.settle();
    if (interfaces() === written) return notes;
  }
  return "the card's interfaces have faults that must be mended first";
}

/** The result without two notes that do not apply: the upgrade's about the server, and the warning about a hybrid. */
function finished(repair: Repair): RepairResult {
  const converted = repair.finish();
  const expected = converted.result.findings.filter(({ rule }) => rule === hybridLayout.id);
  const needless = [SERVER_IS_UNCHANGED, ...expected.map(({ id }) => id)];
  return {
    ...converted,
    notes: converted.notes.filter(({ id }) => !needless.includes(id)),
  };
}

const isLegacy = ({ layout, root }: Card): boolean =>
  layout === LEGACY && parseVersion(root.field("protocolVersion").value)?.major === 0;

const hasSameValues = (before: Card | undefined, after: Card): boolean =>
  before?.shadowed.length === 0 && isSameJson(before.root.value, after.root.value);

/** Either half may be the true one, and only the author knows which. */
function conflictIn(card: Card): string | undefined {
  const places = disagreementsIn(card).flatMap(({ at, isGap }) => (isGap ? [] : at.label));
  return places.length > 0 ? `the card's halves disagree on ${series(places)}. Settle that first` : undefined;
}

function obstacleIn(card: Card): string | undefined {
  if (!card.traits.listsInterfaces || card.isHybrid || legacyRoutesOf(card).length === 0)
    return "the card has no interface with an address and a binding";
  const mixed = card.schemes.find(({ place }) => wrappersOf(place).length > 1);
  if (mixed) return `${mixed.place.label} holds several kinds of scheme, and ${LEGACY} can state only one`;
  const unreadable = unreadableRequirementIn(card);
  return unreadable && `${unreadable.label} cannot be read, so rewriting it might let in callers who are refused now`;
}

/** The card was in the target layout already, so its text is kept. The conversion's to-dos still apply. */
function keepOriginal(repair: Repair, notes: Note[]): void {
  repair.undo();
  repair.rewrite(
    { title: "Keep the card", changes: [] },
    notes.filter(({ kind }) => kind === "todo"),
  );
}
