import { readableBy } from "../../../card/readable-by.ts";
import { CURRENT, LEGACY, type SpecVersion } from "../../../spec/versions.ts";
import type { Rule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const hybridLayout: Rule<"card"> = {
  id: "hybrid-layout",
  needs: "card",
  severity: "warning",
  section: "4.4.1",
  summary: "The card has both the 1.0 and the 0.3 endpoint fields.",
  why: "The official SDKs serve such cards on purpose, so that clients of both versions find an endpoint. Strictly the mix conforms to neither, and the halves can drift apart. Faults of the 0.3 half are at most warnings, and only the upgrade removes that half.",
  bad: { card: { url: "https://tides.example.com/a2a", preferredTransport: "JSONRPC", protocolVersion: "0.3.0" } },
  good: { card: serving({}, { protocolVersion: "0.3" }) },
  check({ card }, report) {
    if (!card.isHybrid) return;
    const readable = readableBy(card);
    const can = (version: SpecVersion): string => (readable[version] ? "can" : "cannot");
    const hidesSecurity =
      card.root.field("security").items().length > 0 && !card.root.field("securityRequirements").isSet;
    const caveat =
      readable[CURRENT] && hidesSecurity ? ", though some miss the sign-in that only `security` states" : "";
    report({
      at: card.root.field("url"),
      onKey: true,
      message: `\`url\` (0.3) stands beside \`supportedInterfaces\` (1.0), a mix that conforms to neither version strictly. 1.0 clients ${can(CURRENT)} read it${caveat}; 0.3 clients ${can(LEGACY)}. Keep it while you serve both, then upgrade the card.`,
    });
  },
};
