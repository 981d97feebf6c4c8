import { keyLocationOf } from "../../../card/schemes.ts";
import type { Rule } from "../../rule.ts";
import { requiring } from "../../samples.ts";

export const keyInQuery: Rule<"card"> = {
  id: "key-in-query",
  needs: "card",
  severity: "warning",
  section: "4.5.2",
  summary: "An API key travels in the query string.",
  why: "Addresses end up in access logs, proxies and browser history, and gRPC has no query at all.",
  bad: { card: requiring({ apiKeySecurityScheme: { location: "query", name: "key" } }) },
  good: { card: requiring({ apiKeySecurityScheme: { location: "header", name: "X-Key" } }) },
  check({ card }, report) {
    for (const { form } of card.schemes) {
      const location = form?.kind === "apiKey" ? keyLocationOf(form) : undefined;
      if (location?.value !== "query") continue;
      report({
        at: location,
        message:
          'The API key travels in the query, so it ends up in logs. Take it in a header, and write "header" here.',
      });
    }
  },
};
