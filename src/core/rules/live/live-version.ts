import { versionOf } from "../../agent/live/targets.ts";
import { replaceWith } from "../../fixes/fix.ts";
import type { Rule } from "../rule.ts";
import { answering } from "../sample-evidence.ts";
import { serving } from "../samples.ts";
import { labelFor } from "./working-interface.ts";

export const liveVersion: Rule<"live"> = {
  id: "live-version",
  needs: "live",
  severity: "hint",
  summary: "The agent answers in a protocol version that its card does not state.",
  why: "The live check shows what to write in place of a missing or an outdated `protocolVersion`.",
  fixes: "suggested",
  bad: { when: "The endpoint answers in 1.0.", card: serving({ protocolVersion: "" }), evidence: answering() },
  good: { when: "The endpoint answers in 1.0.", card: serving({}), evidence: answering() },
  check({ card, interfaces }, report) {
    const reported = new Set<string>();
    for (const { entry, target, checks } of interfaces) {
      const at = entry.version;
      if (checks.reachable.outcome !== "confirmed" || entry.statedVersion === versionOf(target!)) continue;
      // The 0.3 half of a hybrid need not state one.
      if (reported.has(at.pointer) || (card.isHybrid && !entry.isListed)) continue;
      reported.add(at.pointer);
      report({
        at,
        message: `The agent answers in A2A ${versionOf(target!)}, and ${at.label} does not say so.`,
        fix: () => replaceWith(at, target!.laterVersion ?? labelFor(entry, target!), true),
      });
    }
  },
};
