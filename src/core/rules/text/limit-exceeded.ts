import { MAX_CARD_SIZE, MAX_FAULTS, MAX_NESTING } from "../../common/limits.ts";
import { plural } from "../../common/words.ts";
import type { Rule, RuleProblem } from "../rule.ts";

export const limitExceeded: Rule<"text"> = {
  id: "limit-exceeded",
  needs: "text",
  severity: "error",
  summary: "The text is too large, too deeply nested or too faulty to check.",
  why: `Cardlens reads up to ${MAX_CARD_SIZE} and ${MAX_NESTING} levels of nesting, and stops after ${plural(MAX_FAULTS, "fault")}. Real cards come near none of these limits, and clients fetch the card before every first call.`,
  bad: { text: "[".repeat(MAX_NESTING + 1), when: `More than ${MAX_NESTING} lists stand inside one another.` },
  good: { card: {}, when: "The card is of an ordinary size and depth." },
  check({ parsed }, report) {
    if (parsed.state === "too-large") {
      report({
        message: `The text is larger than the limit of ${MAX_CARD_SIZE}, so it was not checked. Move bulky data out of the card and link to it.`,
        remedy: { kind: "check-each" },
      });
    } else if (parsed.state === "broken" && parsed.fault.code === "TooDeep") {
      report({
        message: `The nesting here passes the limit of ${MAX_NESTING} levels, so the text was not checked. Flatten this value or link to it.`,
        span: parsed.fault,
      });
    }
  },
};

/** Always fails, because the rest of the card was never checked. */
export const TOO_MANY_FAULTS: RuleProblem = {
  id: `${limitExceeded.id}:0`,
  rule: limitExceeded,
  severity: "error",
  alwaysFails: true,
  message: `The card has more than ${plural(MAX_FAULTS, "fault")}, which is the limit, so the check stopped there. Mend the program that writes the card.`,
};
