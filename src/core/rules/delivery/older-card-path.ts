import { isAtOlderPath, isCardAddress, OLDER_WELL_KNOWN, WELL_KNOWN } from "../../agent/http.ts";
import type { Rule } from "../rule.ts";
import { fetched, HOME } from "../sample-evidence.ts";

export const olderCardPath: Rule<"delivery"> = {
  id: "older-card-path",
  needs: "delivery",
  severity: "warning",
  section: "8.2",
  summary: "The card is at /.well-known/agent.json.",
  why: "The path changed with A2A 0.3, and no current official client tries the old one.",
  bad: {
    when: "Only /.well-known/agent.json gives the card.",
    evidence: fetched({ requested: HOME + OLDER_WELL_KNOWN }),
  },
  good: { when: "/.well-known/agent-card.json gives it.", evidence: fetched() },
  check({ found }, report) {
    if (!isAtOlderPath(found)) return;
    const wasNamed = isCardAddress(new URL(found.address));
    report({
      severity: wasNamed ? "hint" : "warning",
      message: `The card was ${wasNamed ? "fetched from" : "found only at"} \`${OLDER_WELL_KNOWN}\`, where current clients do not look. Serve it at \`${WELL_KNOWN}\`.`,
    });
  },
};
