import type { Rule } from "../rule.ts";
import { delivered, refetch } from "../sample-evidence.ts";
import { cachingSeverity, directivesOf, isEntityTag } from "./cache-headers.ts";

export const conditionalRequest: Rule<"delivery"> = {
  id: "conditional-request",
  needs: "delivery",
  severity: "warning",
  section: "8.6.1",
  summary: "A request with the card's own ETag is not answered with 304.",
  why: "The ETag then saves nothing. A JS 1.x server that signs on each request does this, as every signature gives a new ETag. For a 0.3 card this is a hint.",
  bad: {
    when: "A request with the ETag in If-None-Match gets 200 and the same card.",
    evidence: delivered({ repeated: refetch(200) }),
  },
  good: { when: "That request gets 304.", evidence: delivered({ repeated: refetch(304) }) },
  check({ card, found }, report) {
    const reply = found.delivery?.repeated;
    const isReusable = isEntityTag(found.headers.etag ?? "") && !directivesOf(found).includes("no-store");
    if (!isReusable || reply?.status !== 200 || reply.differingText) return;
    const advice =
      reply.headers.etag === found.headers.etag
        ? "Honour `If-None-Match`."
        : "The ETag changes while the card does not; if the card is signed, sign it once.";
    report({
      severity: cachingSeverity(card),
      message: `A conditional request with the card's own ETag got 200 and not 304, so clients download it every time. ${advice}`,
    });
  },
};
