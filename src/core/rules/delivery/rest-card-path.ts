import { isCardAddress, REST_CARD_PATH, WELL_KNOWN } from "../../http.ts";
import type { Rule } from "../rule.ts";
import { fetched, HOME } from "../sample-evidence.ts";
import { isAtRestPath } from "./card-paths.ts";

export const restCardPath: Rule<"delivery"> = {
  id: "rest-card-path",
  needs: "delivery",
  severity: "warning",
  section: "8.2",
  summary: "The card is at /v1/card.",
  why: "Some hosting platforms serve it only there, where 0.3's HTTP+JSON binding has its extended card. No official client looks there unless it is told to. This is a hint when you gave that very address.",
  bad: { when: "Only /v1/card gives the card.", evidence: fetched({ requested: HOME + REST_CARD_PATH }) },
  good: { when: "/.well-known/agent-card.json gives it.", evidence: fetched() },
  check({ found }, report) {
    if (!isAtRestPath(found)) return;
    const wasNamed = isCardAddress(new URL(found.address));
    report({
      severity: wasNamed ? "hint" : "warning",
      message: `The card was ${wasNamed ? "fetched from" : "found only at"} \`${REST_CARD_PATH}\`, where standard clients will not find it. Serve it at \`${WELL_KNOWN}\`, or give each client the card's full address.`,
    });
  },
};
