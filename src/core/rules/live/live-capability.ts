import { observed } from "../../agent/live/causes.ts";
import { CAPABILITY_FLAGS, CAPABILITY_TITLES, type CapabilityFlag, type Card, flagOf } from "../../card/card.ts";
import { series } from "../../common/words.ts";
import { type Fix, set } from "../../fixes/fix.ts";
import { isObject } from "../../json/value.ts";
import type { Rule } from "../rule.ts";
import { answering } from "../sample-evidence.ts";

export const liveCapability: Rule<"live"> = {
  id: "live-capability",
  needs: "live",
  severity: "error",
  section: "3.3.4",
  summary: "The agent does not behave as a capability flag says.",
  why: "A flag binds both ways: clients fail on a feature that is promised and refused, and never use one that works and is not declared.",
  fixes: "suggested",
  bad: {
    when: "The agent refuses a streaming call as unsupported.",
    card: { capabilities: { streaming: true } },
    evidence: answering({ streaming: "unsupported" }),
  },
  good: {
    when: "The agent refuses the call, as its card says.",
    card: { capabilities: { streaming: false } },
    evidence: answering({ streaming: "unsupported" }),
  },
  check({ card, interfaces }, report) {
    for (const flag of CAPABILITY_FLAGS) {
      const against = interfaces.filter(({ checks }) => checks[flag].outcome === "contradicted");
      if (against.length === 0) continue;
      const at = flagOf(card, flag);
      const isClaimed = at.value === true;
      const bindings = series([...new Set(against.map(({ target }) => target!.binding))]);
      const canFlip =
        isObject(at.parent!.value) && !interfaces.some(({ checks }) => checks[flag].outcome === "confirmed");
      report({
        at,
        failure: observed("false-flag", `The agent contradicts its card on ${CAPABILITY_TITLES[flag]}.`),
        message: `The card says that it has ${isClaimed ? "" : "no "}${CAPABILITY_TITLES[flag]}, and the agent contradicts that over ${bindings}. ${against[0]!.checks[flag].reason} Change ${at.label} or the agent.`,
        fix: canFlip ? () => flipFlag(card, flag) : undefined,
      });
    }
  },
};

export function flipFlag(card: Card, flag: CapabilityFlag): Fix {
  const at = flagOf(card, flag);
  const value = at.value !== true;
  // Each half of a hybrid has its own flag for the extended card.
  const older = card.root.field("supportsAuthenticatedExtendedCard");
  const hasTwin = card.isHybrid && flag === "extendedAgentCard" && older.isSet && older.pointer !== at.pointer;
  const changes = (hasTwin ? [at, older] : [at]).map((place) => set(place, value));
  return { title: `Change ${at.label} to ${value}`, changes, isSuggested: true };
}
