import { quote } from "../../common/words.ts";
import type { Rule } from "../rule.ts";
import { fetched, HOME } from "../sample-evidence.ts";

export const hostCard: Rule<"delivery"> = {
  id: "host-card",
  needs: "delivery",
  severity: "warning",
  section: "8.2",
  summary: "The path that was given has no card, and the host's own card names no endpoint under that path.",
  why: "One host can serve many agents. If the path is mistyped, or its agent is down, the card at the host's root is another agent's, and all that is said about that card says nothing about the agent that was meant.",
  bad: {
    when: "The address ends in /billing, and the only card is at the host's root, with its endpoint at /a2a.",
    evidence: fetched({ address: `${HOME}/billing`, isHostCard: true }),
  },
  good: { when: "The address is the host itself.", evidence: fetched() },
  check({ found }, report) {
    if (!found.isHostCard) return;
    const { origin, pathname } = new URL(found.address);
    report({
      message: `No card was found under ${quote(pathname)}. This is the host's own card, which names no endpoint there, so it may be another agent's. Check the path, or give ${origin} if this is the agent that you meant.`,
    });
  },
};
