// Every fix passes through here before it is offered or applied, so no rule can call a harmful one safe.
import type { Card } from "../card/card.ts";
import { applyBatch, placesChangedBy, independentOf } from "../fixes/batch.ts";
import type { Fix, Vetting } from "../fixes/fix.ts";
import { describeCuts, Losses } from "../fixes/losses.ts";
import type { ParsedText } from "../json/parse.ts";
import { Place } from "../json/place.ts";
import type { Step } from "../json/value.ts";
import { accessChange } from "../security/access-change.ts";
import { reroutedClients } from "./predictions.ts";
import type { RuleProblem } from "./rule.ts";
import { hasErrors, type Input, readInput } from "./run.ts";

/**
 * Trying a fix means reading the whole card again, and this bounds the characters read. On a long card several fixes
 * are tried at once, and pass or fail together.
 */
const TRIAL_CHARACTERS = 1_000_000;

/**
 * The same fixes, each with what it would lose and what it would do to the card's callers. A repair passes its
 * own `read`, so that it need not read the same text again when it applies the fixes.
 */
export function vetFixes(
  input: Input,
  fixes: (Fix | undefined)[],
  read = (text: string) => readInput(text, { origin: input.card!.origin }, { spec: input.card!.pinned }),
): (Fix | undefined)[] {
  const { card, text } = input;
  const distinct = [...new Set(fixes)].filter((fix) => fix !== undefined);
  if (!card) return fixes.map((fix) => fix && vetOnText(input, fix));
  if (distinct.length === 0) return fixes;
  const losses = new Losses(card);
  const vettings = new Map(distinct.map((fix): [Fix, Vetting] => [fix, { lost: fix.lost ?? losses.of(fix) }]));

  // Giving a field its right name makes clients read it, and so can expose a fault inside it.
  const isValid = !hasErrors(input);
  const mayExpose = (fix: Fix): boolean => isValid && placesChangedBy(fix).some((place) => card.skipped.covers(place));
  const mayChangeAccess = (fix: Fix): boolean => placesChangedBy(fix).some((place) => affectsAccess(place, card));
  const mayReroute = (fix: Fix): boolean => placesChangedBy(fix).some((place) => affectsEndpoints(place, card));
  const risky = distinct.filter((fix) => mayChangeAccess(fix) || mayExpose(fix) || mayReroute(fix));

  function tryOut(group: Fix[]): Vetting {
    const tried = applyBatch(text, independentOf(group.map((fix) => ({ fix }))));
    const after = read(tried);
    if (!after.card) return {};
    const change = group.some(mayChangeAccess) ? accessChange(card!, after.card) : "same";
    return {
      changesAccess: change !== "same",
      opensAccess: change === "opened",
      exposesError: group.some(mayExpose) && after.problems().some(isErrorInText),
      reroutes: reroutedClients(input, after.card).length > 0,
    };
  }

  const size = Math.ceil(risky.length / Math.ceil(TRIAL_CHARACTERS / text.length));
  for (let start = 0; start < risky.length; start += size) {
    const group = risky.slice(start, start + size);
    const harm = tryOut(group);
    for (const fix of group) Object.assign(vettings.get(fix)!, harm);
  }

  const vetted = new Map(distinct.map((fix) => [fix, withVetting(fix, vettings.get(fix)!)]));
  return fixes.map((fix) => fix && vetted.get(fix));
}

/** A text that is no card yet has no callers, but a fix can still lose some of it. */
function vetOnText({ parsed }: Input, fix: Fix): Fix {
  if ("edits" in fix) {
    const drops = "json" in parsed ? describeCuts(parsed.json, fix.edits) : undefined;
    return drops ? { ...fix, drops, isSuggested: fix.isSuggested || !fix.dropsSafely } : fix;
  }
  const { json, shadowed } = parsed as Extract<ParsedText, { state: "parsed" }>;
  return withVetting(fix, { lost: new Losses({ json, shadowed, root: fix.changes[0]!.at.root }).of(fix) });
}

function withVetting(fix: Fix, vetting: Vetting): Fix {
  const { lost = [], changesAccess, exposesError, reroutes } = vetting;
  const isHarmful = (lost.length > 0 && !fix.dropsSafely) || [changesAccess, exposesError, reroutes].includes(true);
  return Object.assign({}, fix, vetting, { isSuggested: isHarmful || fix.isSuggested });
}

const isOneOf = (names: string[], owner: Place, key: Step | undefined): boolean =>
  names.some((name) => key === name || key === owner.keyOf(name));

const isErrorInText = ({ rule, severity }: RuleProblem): boolean =>
  severity === "error" && (rule.needs === "card" || rule.needs === "text");

const SECURITY_FIELDS = ["securitySchemes", "securityRequirements", "security", "authentication"];
/** These decide which version's fields count. */
const LAYOUT_FIELDS = ["url", "supportedInterfaces", "protocolVersion", "preferredTransport"];

function affectsAccess({ path }: Place, { root }: Card): boolean {
  const [top, index, key] = path;
  if (top === undefined || isOneOf(SECURITY_FIELDS, root, top)) return true;
  if (!isOneOf(["skills"], root, top)) return index === undefined && isOneOf(LAYOUT_FIELDS, root, top);
  return key === undefined || isOneOf(SECURITY_FIELDS, root.at(top).at(index!), key);
}

const ENDPOINT_FIELDS = [...LAYOUT_FIELDS, "additionalInterfaces"];

const affectsEndpoints = ({ path: [top] }: Place, { root }: Card): boolean => isOneOf(ENDPOINT_FIELDS, root, top);
