import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const hybridLayout: Rule<"card"> = {
  id: "hybrid-layout",
  needs: "card",
  severity: "warning",
  section: "4.4.1",
  summary: "The card has both the 1.0 and the 0.3 endpoint fields.",
  why: "The official SDKs serve such cards on purpose, so that clients of both versions find an endpoint. Strictly the mix conforms to neither, and the halves can drift apart, which hybrid-mismatch reports. Faults of the 0.3 half are at most warnings, and only the upgrade removes that half.",
  bad: { card: { url: "https://tides.example.com/a2a", preferredTransport: "JSONRPC", protocolVersion: "0.3.0" } },
  good: { card: serving({}, { protocolVersion: "0.3" }) },
  check({ card }, report) {
    if (!card.isHybrid) return;
    report({
      at: card.root.field("url"),
      onKey: true,
      message:
        "`url` (0.3) stands beside `supportedInterfaces` (1.0), a mix that conforms to neither version strictly. That is how one card serves both, as long as its halves agree.",
    });
  },
};
