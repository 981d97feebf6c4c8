import type { Rule } from "../rule.ts";
import { fetched, servedWith } from "../sample-evidence.ts";
import { cachingSeverity } from "./caching-severity.ts";

export const etag: Rule<"delivery"> = {
  id: "etag",
  needs: "delivery",
  severity: "warning",
  section: "8.6.1",
  summary: "The card is served with no ETag.",
  why: "Clients then download it whole each time that their copy expires. For a 0.3 card this is a hint.",
  bad: { when: "The reply has no ETag.", evidence: servedWith({ etag: "" }) },
  good: { when: "The reply has an ETag.", evidence: fetched() },
  check({ card, found }, report) {
    if (!found.delivery || found.headers.etag) return;
    report({
      severity: cachingSeverity(card),
      message:
        "The card is served with no `ETag`, so clients cannot ask whether it has changed. Send a digest of its text.",
    });
  },
};
