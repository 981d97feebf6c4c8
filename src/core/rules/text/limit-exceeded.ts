import { MAX_CARD_SIZE, MAX_NESTING } from "../../common/limits.ts";
import type { Rule } from "../rule.ts";

export const limitExceeded: Rule<"text"> = {
  id: "limit-exceeded",
  needs: "text",
  severity: "error",
  summary: "The text is too large or too deeply nested to check.",
  why: `Cardlens reads up to ${MAX_CARD_SIZE} and ${MAX_NESTING} levels of nesting. Real cards come nowhere near either, and clients fetch the card before every first call.`,
  bad: { text: "[".repeat(MAX_NESTING + 1), when: `More than ${MAX_NESTING} lists stand inside one another.` },
  good: { card: {}, when: "The card is of an ordinary size and depth." },
  check({ parsed }, report) {
    if (parsed.state === "too-large") {
      report({
        message: `The text is larger than the limit of ${MAX_CARD_SIZE}, so it was not checked. Move bulky data out of the card and link to it. If it holds many cards, use \`cardlens check --each\`.`,
      });
    } else if (parsed.state === "broken" && parsed.fault.code === "TooDeep") {
      report({
        message: `The nesting here passes the limit of ${MAX_NESTING} levels, so the text was not checked. Flatten this value or link to it.`,
        span: parsed.fault,
      });
    }
  },
};
