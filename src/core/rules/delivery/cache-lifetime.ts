import type { Rule } from "../rule.ts";
import { fetched, servedWith } from "../sample-evidence.ts";
import { cachingSeverity } from "./caching-severity.ts";

export const cacheLifetime: Rule<"delivery"> = {
  id: "cache-lifetime",
  needs: "delivery",
  severity: "warning",
  section: "8.6.1",
  summary: "The card is served with no max-age.",
  why: "Each client then guesses how long to keep it. For a 0.3 card this is a hint.",
  bad: { when: "Cache-Control says only public.", evidence: servedWith({ "cache-control": "public" }) },
  good: { when: "Cache-Control says max-age=3600.", evidence: fetched() },
  check({ card, found }, report) {
    if (/(^|[\s,])max-age="?\d/i.test(found.headers["cache-control"] ?? "")) return;
    report({
      severity: cachingSeverity(card),
      message:
        "The card is served with no `Cache-Control` max-age, so each client guesses how long to keep it. Send one, such as `max-age=3600`.",
    });
  },
};
