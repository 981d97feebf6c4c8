import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const endpointIsCard: Rule<"card"> = {
  id: "endpoint-is-card",
  needs: "card",
  severity: "warning",
  summary: "An endpoint is the address of the card itself.",
  why: "Clients send their calls to the endpoint. The card's address answers only GET, and only with the card.",
  bad: { card: serving({ url: "https://tides.example.com/.well-known/agent-card.json" }) },
  good: { card: serving({ url: "https://tides.example.com/a2a" }) },
  check({ card }, report) {
    for (const { url, address } of card.allInterfaces) {
      if (!address || !/\/agent([-_]?card)?\.json\/?$/i.test(address.pathname)) continue;
      report({
        at: url,
        blocksCalls: true,
        message: `${url.label} points at a card file, so calls sent there will fail. Write the address that takes A2A calls.`,
      });
    }
  },
};
