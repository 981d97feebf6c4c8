// Every fix passes through here before it is offered or applied, so no rule can call a harmful one safe.
import { accessChange } from "../card/access-change.ts";
import { type Card, cardIn } from "../card/card.ts";
import { Place } from "../json/place.ts";
import type { Step } from "../json/value.ts";
import { once } from "../once.ts";
import type { Input } from "../rules/run.ts";
import { applyBatch, footprintOf, independentOf } from "./batch.ts";
import type { Fix, Vetting } from "./fixes.ts";
import { Losses } from "./losses.ts";
import { readRevision } from "./revision.ts";

/** A trial reads the whole card again. On a long card several fixes share one, and pass or fail together. */
const TRIAL_CHARACTERS = 1_000_000;

/** The same fixes, each with what it would lose and what it would do to the card's callers. */
export function vetFixes(
  { card, text }: Input,
  fixes: (Fix | undefined)[],
  isKnownInvalid = false,
): (Fix | undefined)[] {
  const distinct = [...new Set(fixes)].filter((fix) => fix !== undefined);
  if (!card || distinct.length === 0) return fixes;
  const losses = new Losses(card);
  const verdicts = new Map(distinct.map((fix): [Fix, Vetting] => [fix, { lost: fix.lost ?? losses.of(fix) }]));

  const options = { origin: card.origin, spec: card.pinned };
  const hasErrors = (state: string): boolean => readRevision(state, options).hasErrors;
  const isValid = once(() => !isKnownInvalid && !hasErrors(text));
  // Giving a field its right name makes clients read it, and so can expose a fault inside it.
  const mayExpose = (fix: Fix): boolean => footprintOf(fix).some((place) => card.skipped.covers(place)) && isValid();
  const mayChangeAccess = (fix: Fix): boolean => footprintOf(fix).some((place) => bearsOnAccess(place, card));
  const risky = distinct.filter((fix) => mayChangeAccess(fix) || mayExpose(fix));

  const size = Math.ceil(risky.length / Math.ceil(TRIAL_CHARACTERS / text.length));
  for (let start = 0; start < risky.length; start += size) {
    const group = risky.slice(start, start + size);
    const tried = applyBatch(text, independentOf(group.map((fix) => ({ fix }))));
    const after = cardIn(tried, options);
    const change = after ? accessChange(card, after) : "same";
    const exposesError = after !== undefined && group.some(mayExpose) && hasErrors(tried);
    const harm = { changesAccess: change !== "same", opensAccess: change === "opened", exposesError };
    for (const fix of group) Object.assign(verdicts.get(fix)!, harm);
  }

  const vetted = new Map(distinct.map((fix) => [fix, withVerdict(fix, verdicts.get(fix)!)]));
  return fixes.map((fix) => fix && vetted.get(fix));
}

function withVerdict(fix: Fix, verdict: Vetting): Fix {
  const { lost = [], changesAccess, exposesError } = verdict;
  const isHarmful = (lost.length > 0 && !fix.dropsSafely) || changesAccess === true || exposesError === true;
  return Object.assign({}, fix, verdict, { isSuggested: isHarmful || fix.isSuggested });
}

const SECURITY_FIELDS = ["securitySchemes", "securityRequirements", "security", "authentication"];
/** These decide which version's fields count. */
const LAYOUT_FIELDS = ["url", "supportedInterfaces", "protocolVersion", "preferredTransport"];

function bearsOnAccess({ path }: Place, { root }: Card): boolean {
  const isOneOf = (names: string[], owner: Place, key: Step | undefined): boolean =>
    names.some((name) => key === name || key === owner.field(name).key);
  const [top, index, key] = path;
  if (top === undefined || isOneOf(SECURITY_FIELDS, root, top)) return true;
  if (!isOneOf(["skills"], root, top)) return index === undefined && isOneOf(LAYOUT_FIELDS, root, top);
  return key === undefined || isOneOf(SECURITY_FIELDS, root.at(top).at(index!), key);
}
