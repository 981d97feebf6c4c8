// Only the endpoints need work of their own. Once they have moved, the card is judged as 1.0 and the fixes do the rest.
import { flagOf, type ReadOptions } from "../card/card.ts";
import { applyChanges } from "../json/changes.ts";
import { duplicateKey } from "../rules/card/names/duplicate-key.ts";
import { misspeltField } from "../rules/card/names/misspelt-field.ts";
import { otherVersionField } from "../rules/card/names/other-version-field.ts";
import { oauthFlows } from "../rules/card/security/oauth-flows.ts";
import { nullValue } from "../rules/card/structure/null-value.ts";
import { wrongType } from "../rules/card/structure/wrong-type.ts";
import type { Rule } from "../rules/rule.ts";
import { assertSpecVersion, type SpecVersion } from "../spec/versions.ts";
import { preview } from "../words.ts";
import { moveEndpoints } from "./endpoints.ts";
import { set } from "./fixes.ts";
import type { RepairResult } from "./notes.ts";
import { Repair } from "./repair.ts";
import type { Fixable } from "./revision.ts";

export interface UpgradeOptions extends Pick<ReadOptions, "origin"> {
  /** The A2A version that the server speaks. Without it each interface keeps its own. */
  protocol?: SpecVersion;
}

/** These make the older layout readable. */
const PREPARING: Rule[] = [duplicateKey, misspeltField, nullValue, wrongType];
/** Asking for the upgrade is the review that these fixes need. */
const PART_OF_UPGRADE: Rule[] = [duplicateKey, otherVersionField, oauthFlows];

const isAccepted = ({ rule, fix }: Fixable): boolean => !fix.isSuggested || PART_OF_UPGRADE.includes(rule);

/** Rewrites a card of any earlier layout as 1.0. The notes list all that was dropped or needs a person. */
export function upgrade(text: string, { protocol, origin }: UpgradeOptions = {}): RepairResult {
  assertSpecVersion(protocol, "protocol");
  const repair = new Repair(text, { origin });
  // A fix can make an interface readable that the move had to pass over, so both repeat until they agree.
  for (let round = 0, before = ""; round < 4 && before !== repair.current.text; round++) {
    before = repair.current.text;
    repair.settle((problem) => isAccepted(problem) && (!repair.current.card || PREPARING.includes(problem.rule)));
    if (!rewriteLayout(repair, protocol)) break;
    repair.settle(isAccepted);
  }
  return repair.finish();
}

function rewriteLayout(repair: Repair, protocol: SpecVersion | undefined): boolean {
  const { card, text } = repair.current;
  if (!card) return false;
  const { changes, notes } = moveEndpoints(card, protocol);
  if (card.layout === "older" && !card.root.field("protocolVersion").isSet) {
    for (const modes of ["defaultInputModes", "defaultOutputModes"].map((name) => card.root.field(name))) {
      if (modes.exists) continue;
      changes.push(set(modes, ["text/plain"]));
      notes.push({ kind: "changed", message: `${modes.label}: Add ["text/plain"], which is what 0.1 assumes.` });
    }
  }
  // Of two flags that disagree, the one that the card's own clients read is the true one.
  const [flag, stray] = [flagOf(card, "extendedAgentCard"), card.root.field("capabilities").field("extendedAgentCard")];
  if (!card.traits.nestsExtendedCardFlag && flag.isSet && stray.isSet && flag.value !== stray.value) {
    changes.push(set(stray, flag));
    notes.push({
      kind: "dropped",
      message: `${stray.label} was ${preview(stray.value!)}, and now follows ${flag.label}.`,
    });
  }
  if (changes.length > 0 && !repair.moveTo(repair.read(applyChanges(text, changes)))) return false;
  for (const { kind, message } of notes) repair.note(kind, message);
  return true;
}
