import { isCardAddress, platformPathOf, REST_CARD_PATH, WELL_KNOWN } from "../../agent/http.ts";
import { code } from "../../common/words.ts";
import type { Rule } from "../rule.ts";
import { fetched, HOME } from "../sample-evidence.ts";

export const restCardPath: Rule<"delivery"> = {
  id: "rest-card-path",
  needs: "delivery",
  severity: "warning",
  section: "8.2",
  summary: "The card is at a platform's own path, such as /v1/card.",
  why: "Some platforms and frameworks serve it only at /v1/card, /agentCard/v1.0 or /.well-known/ID/agent-card.json. No official client looks there unless it is told to. This is a hint when you gave that very address.",
  bad: { when: "Only /v1/card gives the card.", evidence: fetched({ requested: HOME + REST_CARD_PATH }) },
  good: { when: "/.well-known/agent-card.json gives it.", evidence: fetched() },
  check({ found }, report) {
    const path = platformPathOf(found);
    if (!path) return;
    const wasNamed = isCardAddress(new URL(found.address));
    report({
      severity: wasNamed ? "hint" : "warning",
      message: `The card was ${wasNamed ? "fetched from" : "found only at"} ${code(path)}, where standard clients will not find it. Serve it at \`${WELL_KNOWN}\`, or give each client the card's full address.`,
    });
  },
};
