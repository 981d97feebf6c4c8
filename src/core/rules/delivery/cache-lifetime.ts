import type { Rule } from "../rule.ts";
import { fetched, servedWith } from "../sample-evidence.ts";
import { cachingSeverity, directivesOf, mustRevalidate } from "./cache-headers.ts";

export const cacheLifetime: Rule<"delivery"> = {
  id: "cache-lifetime",
  needs: "delivery",
  severity: "warning",
  section: "8.6.1",
  summary: "Nothing says how long the card may be kept.",
  why: "Each client then guesses. A max-age settles it, and so do Expires, no-cache and no-store. For a 0.3 card this is a hint.",
  bad: { when: "Cache-Control says only public.", evidence: servedWith({ "cache-control": "public" }) },
  good: { when: "Cache-Control says max-age=3600.", evidence: fetched() },
  check({ card, found }, report) {
    const hasMaxAge = directivesOf(found).some((directive) => /^max-age="?\d/.test(directive));
    // An Expires that is no date means that the card is stale already.
    if (hasMaxAge || "expires" in found.headers || mustRevalidate(found)) return;
    report({
      severity: cachingSeverity(card),
      message:
        "The card is served with no `Cache-Control` max-age, so each client guesses how long to keep it. Send one, such as `max-age=3600`.",
    });
  },
};
