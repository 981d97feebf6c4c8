import { quote } from "../../common/words.ts";
import type { Rule } from "../rule.ts";
import { fetched, servedWith } from "../sample-evidence.ts";
import { cachingSeverity, directivesOf, isEntityTag } from "./cache-headers.ts";

export const etag: Rule<"delivery"> = {
  id: "etag",
  needs: "delivery",
  severity: "warning",
  section: "8.6.1",
  summary: "The card is served with no ETag, or with one that lacks its quotes.",
  why: "Clients then download it whole each time that their copy expires. A card with no-store needs none. For a 0.3 card this is a hint.",
  bad: { when: "The reply has no ETag.", evidence: servedWith({ etag: "" }) },
  good: { when: "The reply has an ETag.", evidence: fetched() },
  check({ card, found }, report) {
    const tag = found.headers.etag;
    if (!found.delivery || isEntityTag(tag ?? "") || directivesOf(found).includes("no-store")) return;
    report({
      severity: cachingSeverity(card),
      message: tag
        ? `The card's \`ETag\` is ${quote(tag)}, which is not one word in double quotes, so caches may drop or ignore it. Write it as in \`ETag: "v1"\`.`
        : "The card is served with no `ETag`, so clients cannot ask whether it has changed. Send a digest of its text.",
    });
  },
};
