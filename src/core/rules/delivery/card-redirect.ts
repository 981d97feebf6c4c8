import type { Rule } from "../rule.ts";
import { fetched } from "../sample-evidence.ts";

export const cardRedirect: Rule<"delivery"> = {
  id: "card-redirect",
  needs: "delivery",
  severity: "warning",
  summary: "The card's address redirects.",
  why: "Credentials do not follow a redirect to another host, and one down to http lets anyone on the way swap the card. Any other redirect is a hint: Python's httpx follows none unless told to.",
  bad: {
    when: "The card's address redirects to cdn.example.com.",
    evidence: fetched({ url: "https://cdn.example.com/card.json" }),
  },
  good: { when: "The card's address answers with the card.", evidence: fetched() },
  check({ found }, report) {
    const start = found.trail.findLastIndex(({ url }) => url === found.requested);
    const hops = [...found.trail.slice(start).map(({ url }) => url), found.url].map((url) => new URL(url));
    const [first, last] = [hops[0]!, hops.at(-1)!];
    if (hops.some((hop, index) => hop.protocol === "http:" && hops[index - 1]?.protocol === "https:")) {
      report({
        message:
          "The card's address redirects from https down to http, where anyone on the way can swap the card. Keep every hop on https.",
      });
    } else if (last.host !== first.host) {
      report({
        message: `The card's address redirects to another host, ${last.host}, which some clients refuse and credentials do not follow. Serve the card from ${first.host} itself.`,
      });
    } else if (last.href !== first.href) {
      report({
        severity: "hint",
        message: `The card's address redirects to ${last.origin}${last.pathname}, and Python's httpx follows no redirect unless told to. Serve the card directly.`,
      });
    }
  },
};
