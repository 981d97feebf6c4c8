// Only the endpoints need work of their own. Once they have moved, the card is judged as 1.0 and the fixes do the rest.
import { type Card, flagOf } from "../card/card.ts";
import { inWords, type Wording } from "../common/advice.ts";
import { series } from "../common/words.ts";
import { changesOf, type Fix, remove, set } from "../fixes/fix.ts";
import type { CardInput } from "../json/card-input.ts";
import { preview } from "../json/value.ts";
import { duplicateKey, statesSecurity } from "../rules/card/names/duplicate-key.ts";
import { misspeltField } from "../rules/card/names/misspelt-field.ts";
import { otherVersionField } from "../rules/card/names/other-version-field.ts";
import { oauthFlows } from "../rules/card/security/oauth-flows.ts";
import { schemeShape } from "../rules/card/security/scheme-shape.ts";
import { nullValue } from "../rules/card/structure/null-value.ts";
import { wrongType } from "../rules/card/structure/wrong-type.ts";
import type { Rule, RuleProblem } from "../rules/rule.ts";
import { policyIn } from "../settings/settings.ts";
import { assertSpecVersion, CURRENT, LEGACY, type SpecVersion } from "../spec/versions.ts";
import { changed, dropped, type RepairResult, todo } from "./notes.ts";
import { Repair, type RepairOptions } from "./repair.ts";
import { OLDER_INTERFACES } from "./side-effects.ts";
import { moveEndpoints } from "./upgrade-endpoints.ts";

export interface UpgradeOptions extends Omit<RepairOptions, "spec"> {
  /** The A2A version that the server speaks. Without it each interface keeps its own. */
  protocol?: SpecVersion;
  /** @internal The server speaks no version before `protocol`, so the interfaces for those are removed. */
  dropsLegacy?: boolean;
}

/** The id of the note on an upgrade that loses clients while nobody has said which versions the server speaks. */
export const VERSIONS_UNSTATED = "versions-unstated";

/** These rules' fixes run before the endpoints move, so that the older layout can be read. */
const PREPARING: Rule[] = [duplicateKey, misspeltField, nullValue, wrongType];
/** These rules' suggested fixes are applied without review, since an upgrade needs them. */
const trusted: Rule[] = [duplicateKey, otherVersionField, oauthFlows, schemeShape];

/** A stray `securityRequirements` must go while the card is still 0.3, or it would take over from `security`. */
function isPreparing({ rule, at }: RuleProblem, fix: Fix, { traits }: Card): boolean {
  const isStray =
    rule === otherVersionField && !traits.listsInterfaces && at!.key === at!.parent!.field("securityRequirements").key;
  return PREPARING.includes(rule) || (isStray && changesOf(fix).every(({ kind }) => kind === "remove"));
}

/** Rewrites a card of any earlier layout as 1.0. The notes list all that was dropped or needs a person. */
export function upgrade(card: CardInput, options: UpgradeOptions = {}): RepairResult {
  assertSpecVersion(options.protocol, "protocol");
  const { protocol, dropsLegacy, origin, suggested, review, wording } = options;
  const repair = new Repair(card, { origin, suggested, review, wording, ...policyIn(options) });
  upgradeIn(repair, protocol);
  if (dropsLegacy) dropLegacyInterfaces(repair);
  // A person who reviews each fix has seen which of them moves a client.
  const rerouting = !review && repair.rerouting();
  if (rerouting) return repair.refuse(rerouting);
  return protocol ? repair.finish() : askingForVersions(repair.finish(), wording);
}

/** Only the server's versions decide whether losing a client is right, so a result that loses any asks for them. */
function askingForVersions(upgraded: RepairResult, wording?: Wording): RepairResult {
  const { notes, result } = upgraded;
  const lost = notes.flatMap(({ clients = [] }) => clients);
  if (lost.length === 0) return upgraded;
  const names = result.clients.filter(({ client }) => lost.includes(client)).map(({ name }) => name);
  const message = inWords([`The upgrade loses ${series(names)}.`, { kind: "state-versions" }], wording)!;
  const others = notes.filter(({ id }) => id !== OLDER_INTERFACES.id);
  return { ...upgraded, notes: [...others, todo(VERSIONS_UNSTATED, message)] };
}

function dropLegacyInterfaces(repair: Repair): void {
  const { interfaces = [] } = repair.card ?? {};
  const legacy = interfaces.filter(({ isLegacy }) => isLegacy);
  const kept = interfaces.filter(({ isLegacy }) => !isLegacy);
  if (legacy.length === 0 || kept.length === 0) return;
  const changes = legacy.map(({ place }) => remove(place));
  const keptIn = [...kept.map(({ place }) => place), ...legacy.map(({ version }) => version)];
  const notes = legacy.map(({ place }) =>
    dropped("not-spoken", `${place.label} is for ${LEGACY}, and the server speaks only ${CURRENT}.`),
  );
  repair.rewrite({ title: `Remove the interfaces for ${LEGACY}`, changes, keptIn }, notes);
}

export function upgradeIn(repair: Repair, protocol?: SpecVersion): void {
  // A fix can make an interface readable that could not be moved before, so repeat until the text stops changing.
  for (let round = 0, before: string | undefined; round < 4 && before !== repair.text; round++) {
    before = repair.text;
    repair.settle({ only: isPreparing, trusted });
    if (!repair.card || !rewriteLayout(repair, repair.card, protocol)) break;
    repair.settle({ trusted });
  }
}

function rewriteLayout(repair: Repair, card: Card, protocol: SpecVersion | undefined): boolean {
  if (card.shadowed.some(statesSecurity)) {
    repair.leaveOut("the card states its security twice, in different ways");
    return false;
  }
  const { changes, notes, keptIn } = moveEndpoints(card, protocol);
  if (card.layout === "older" && !card.root.field("protocolVersion").isSet) {
    for (const modes of ["defaultInputModes", "defaultOutputModes"].map((name) => card.root.field(name))) {
      if (modes.exists) continue;
      changes.push(set(modes, ["text/plain"]));
      notes.push(changed("modes-assumed", `${modes.label}: Add ["text/plain"], which is what 0.1 assumes.`));
    }
  }
  // Of two flags that disagree, the one that the card's own clients read is the true one.
  const [flag, stray] = [flagOf(card, "extendedAgentCard"), card.root.field("capabilities").field("extendedAgentCard")];
  if (!card.traits.nestsExtendedCardFlag && flag.isSet && stray.isSet && flag.value !== stray.value) {
    changes.push(set(stray, flag));
    notes.push(
      dropped("flag-overruled", `${stray.label} was ${preview(stray.value!)}, and now follows ${flag.label}.`),
    );
  }
  return changes.length === 0 || repair.rewrite({ title: "Move the endpoints", changes, keptIn }, notes);
}
