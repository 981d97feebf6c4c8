import { MAX_TARGETS, planOf } from "../../agent/live/targets.ts";
import { plural } from "../../common/words.ts";
import type { Rule } from "../rule.ts";
import { answering, HOME } from "../sample-evidence.ts";
import { exampleText, serving } from "../samples.ts";

function listing(count: number): string {
  const interfaces = Array.from({ length: count }, (_, index) => ({ url: `${HOME}/a2a/${index}` }));
  return exampleText({ card: serving(...interfaces) });
}

export const liveCheckCapped: Rule<"live"> = {
  id: "live-check-capped",
  needs: "live",
  severity: "warning",
  summary: "The card lists more interfaces than the live check calls.",
  why: `It calls the first ${MAX_TARGETS} different ones, so that no card can turn it into a flood of requests.`,
  bad: {
    when: `The card lists ${MAX_TARGETS + 1} different interfaces.`,
    text: listing(MAX_TARGETS + 1),
    evidence: answering(),
  },
  good: { when: "The card lists one.", evidence: answering() },
  check({ card }, report) {
    const { skipped } = planOf(card);
    if (skipped === 0) return;
    report({
      message: `The live check is capped at ${MAX_TARGETS} different interfaces, so ${plural(skipped, "interface")} of this card went untested.`,
    });
  },
};
