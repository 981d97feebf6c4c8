import { quote } from "../../common/words.ts";
import type { Rule } from "../rule.ts";
import { fetched, servedWith } from "../sample-evidence.ts";

export const contentType: Rule<"delivery"> = {
  id: "content-type",
  needs: "delivery",
  severity: "warning",
  summary: "The card is not served as JSON.",
  why: "It opens in a browser all the same, but clients and registries that go by the header refuse it. Any +json type passes.",
  bad: { when: "The Content-Type is text/plain.", evidence: servedWith({ "content-type": "text/plain" }) },
  good: { when: "The Content-Type is application/json.", evidence: fetched() },
  check({ found }, report) {
    const type = found.headers["content-type"];
    if (/^application\/([\w.-]+\+)?json\s*(;|$)/i.test(type ?? "")) return;
    report({
      message: `The card is served ${type ? `with the Content-Type ${quote(type)}` : "with no Content-Type"}, so strict clients refuse it. Send application/json.`,
    });
  },
};
