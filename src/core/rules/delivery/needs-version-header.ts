import { isRefusal } from "../../agent/http.ts";
import { observed } from "../../agent/live/causes.ts";
import type { Rule } from "../rule.ts";
import { delivered, refetch } from "../sample-evidence.ts";

export const needsVersionHeader: Rule<"delivery"> = {
  id: "needs-version-header",
  needs: "delivery",
  severity: "warning",
  section: "3.6",
  summary: "The card is refused to callers that send no A2A-Version.",
  why: "Only the JS and Python 1.x clients send one. A JS 1.x server does this when compatibility is on and its card lists no 0.3 interface. A status of 500 or above makes this an error.",
  bad: { when: "A request without A2A-Version gets 400.", evidence: delivered({ unversioned: refetch(400) }) },
  good: { when: "A request without A2A-Version gets the card.", evidence: delivered({ unversioned: refetch(200) }) },
  check({ found }, report) {
    const reply = found.delivery?.unversioned;
    if (!reply || !isRefusal(reply)) return;
    report({
      severity: reply.status >= 500 ? "error" : "warning",
      failure: observed("server-error", `The card's address gives HTTP ${reply.status} without A2A-Version.`),
      message: `Without an A2A-Version header the card's address answers ${reply.status}, so most SDK clients and all crawlers get no card. Serve it to them too.`,
    });
  },
};
