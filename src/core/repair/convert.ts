// Every layout is first upgraded, so that each target is written from one known shape.
import { type Card, cardIn } from "../card/card.ts";
import { disagreementsIn } from "../card/halves.ts";
import { isSameJson } from "../json/value.ts";
import { hybridLayout } from "../rules/card/layout/hybrid-layout.ts";
import { policyIn } from "../settings.ts";
import { CURRENT, LEGACY, parseVersion } from "../spec/versions.ts";
import { series } from "../words.ts";
import { legacyRoutesOf } from "./convert-endpoints.ts";
import { type Conversion, toHybrid, toLegacy } from "./convert-layouts.ts";
import { unreadableRequirementIn } from "./convert-security.ts";
import { CONVERT_TARGETS, type ConvertTarget } from "./convert-targets.ts";
import { SERVER_IS_UNCHANGED } from "./endpoints.ts";
import type { Note, RepairResult } from "./notes.ts";
import { Repair, type RepairOptions } from "./repair.ts";
import { upgradeIn } from "./upgrade.ts";

export interface ConvertOptions extends Omit<RepairOptions, "spec"> {
  /** `both` is for a server that speaks 1.0 and 0.3 at each of its addresses. */
  to: ConvertTarget;
}

const CONVERSIONS: Record<ConvertTarget, (card: Card) => Conversion> = { [LEGACY]: toLegacy, both: toHybrid };

/** Rewrites a card of any layout for 0.3 clients, or for both versions'. What cannot be done whole is not done at all. */
export function convert(text: string, options: ConvertOptions): RepairResult {
  if (!CONVERT_TARGETS.includes(options?.to))
    throw new RangeError(`The option "to" must be one of ${JSON.stringify(CONVERT_TARGETS)}.`);
  const { to, origin, suggested, review } = options;
  const repair = new Repair(text, { origin, suggested, review, ...policyIn(options) });
  repair.settle();
  const start = repair.current.card;
  if (!start || (to === LEGACY && isLegacy(start))) return repair.finish();

  const conflict = conflictIn(start);
  if (conflict) return refused(text, options, conflict);
  upgradeIn(repair, start.traits.listsInterfaces ? undefined : to === LEGACY ? LEGACY : CURRENT);
  const upgraded = repair.current.card!;
  const obstacle = repair.obstacle ?? obstacleIn(upgraded);
  if (obstacle) return refused(text, options, obstacle);

  const { fix, notes } = CONVERSIONS[to](upgraded);
  if (!repair.rewrite(fix, notes)) return refused(text, options, repair.obstacle!);
  repair.settle();
  if (saysTheSame(cardIn(text), repair.current.card!)) return untouched(text, options, notes);
  return finished(repair);
}

/** Less the upgrade's advice, which a conversion overtakes, and the warning about the very layout that was asked for. */
function finished(repair: Repair): RepairResult {
  const converted = repair.finish();
  const expected = converted.result.findings.filter(({ rule }) => rule === hybridLayout.id);
  const needless = [SERVER_IS_UNCHANGED, ...expected.map(({ message }) => message)];
  return {
    ...converted,
    notes: converted.notes.filter(({ message }) => !needless.some((end) => message.endsWith(end))),
  };
}

const isLegacy = ({ layout, root }: Card): boolean =>
  layout === LEGACY && parseVersion(root.field("protocolVersion").value)?.major === 0;

const saysTheSame = (before: Card | undefined, after: Card): boolean =>
  before?.shadowed.length === 0 && isSameJson(before.root.value, after.root.value);

/** Either half may be the true one, and only the author knows which. */
function conflictIn(card: Card): string | undefined {
  const places = disagreementsIn(card).flatMap(({ at, isGap }) => (isGap ? [] : at.label));
  return places.length > 0 ? `the card's halves disagree on ${series(places)}. Settle that first` : undefined;
}

function obstacleIn(card: Card): string | undefined {
  if (card.layout !== CURRENT || legacyRoutesOf(card).length === 0)
    return "the card has no interface with an address and a binding";
  const unreadable = unreadableRequirementIn(card);
  return unreadable && `${unreadable.label} cannot be read, so rewriting it might let in callers who are refused now`;
}

function refused(text: string, options: ConvertOptions, reason: string): RepairResult {
  const repair = new Repair(text, { origin: options.origin, ...policyIn(options) });
  repair.leaveOut(reason);
  return repair.finish();
}

/** The way there and back may have reordered the text. What the conversion assumes still holds. */
function untouched(text: string, options: ConvertOptions, notes: Note[]): RepairResult {
  const repair = new Repair(text, { origin: options.origin, ...policyIn(options) });
  repair.rewrite(
    { title: "Keep the card", changes: [] },
    notes.filter(({ kind }) => kind === "todo"),
  );
  return finished(repair);
}
