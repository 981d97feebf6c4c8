import { MAX_CARD_SIZE, MAX_NESTING } from "../../limits.ts";
import type { TextRule } from "../rule.ts";

export const limitExceeded: TextRule = {
  id: "limit-exceeded",
  severity: "error",
  summary: "The text is too large or too deeply nested to check.",
  why: `Cardlens reads up to ${MAX_CARD_SIZE} and ${MAX_NESTING} levels of nesting. Real cards come nowhere near either, and clients fetch the card before every first call.`,
  explain(parsed) {
    if (parsed.state === "too-large") {
      return {
        message: `The text is larger than the limit of ${MAX_CARD_SIZE}, so it was not checked. Move bulky data out of the card and link to it.`,
      };
    }
    if (parsed.state !== "broken" || parsed.fault.code !== "TooDeep") return undefined;
    return {
      message: `The nesting here passes the limit of ${MAX_NESTING} levels, so the text was not checked. Flatten this value or link to it.`,
      span: parsed.fault,
    };
  },
};
