import { isSuccess } from "../../http.ts";
import type { Rule } from "../rule.ts";
import { delivered, refetch } from "../sample-evidence.ts";

export const needsVersionHeader: Rule<"delivery"> = {
  id: "needs-version-header",
  needs: "delivery",
  severity: "warning",
  section: "3.6",
  summary: "The card is refused to callers that send no A2A-Version.",
  why: "0.3 clients, a bare Python card resolver, crawlers and browsers send none. A JS 1.x server does this when compatibility is on and its card lists no 0.3 interface.",
  bad: { when: "A request without A2A-Version gets 400.", evidence: delivered({ unversioned: refetch(400) }) },
  good: { when: "A request without A2A-Version gets the card.", evidence: delivered({ unversioned: refetch(200) }) },
  check({ found }, report) {
    const reply = found.delivery?.unversioned;
    // A rate limit or a server fault says nothing about the header.
    if (!reply || isSuccess(reply) || reply.status === 429 || reply.status >= 500) return;
    report({
      message: `Without an A2A-Version header the card's address answers ${reply.status}, so 0.3 clients and crawlers get no card. Serve it to them too.`,
    });
  },
};
