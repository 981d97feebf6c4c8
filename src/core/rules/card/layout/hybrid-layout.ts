import type { Card } from "../../../card/card.ts";
import type { StructureFault } from "../../../card/structure.ts";
import type { SpecVersion } from "../../../spec/tables.ts";
import type { CardRule } from "../../rule.ts";
import { serving } from "../../samples.ts";

export const hybridLayout: CardRule = {
  id: "hybrid-layout",
  severity: "warning",
  section: "4.4.1",
  summary: "The card has both the 1.0 and the 0.3 endpoint fields.",
  why: "The official SDKs serve such cards on purpose, so that clients of both versions find an endpoint. Strictly the mix conforms to neither, and the halves can drift apart. Faults of the 0.3 half are at most warnings, and only the upgrade removes that half.",
  bad: { url: "https://tides.example.com/a2a", preferredTransport: "JSONRPC", protocolVersion: "0.3.0" },
  good: serving({}, { protocolVersion: "0.3" }),
  check(card, report) {
    if (card.layout !== "hybrid") return;
    const readable = readableBy(card);
    const can = (version: SpecVersion): string => (readable[version] ? "can" : "cannot");
    const hidesSignIn =
      card.root.field("security").items().length > 0 && !card.root.field("securityRequirements").isSet;
    const caveat = readable["1.0"] && hidesSignIn ? ", though some miss the sign-in that only `security` states" : "";
    report({
      at: card.root.field("url"),
      onKey: true,
      message: `\`url\` (0.3) stands beside \`supportedInterfaces\` (1.0), a mix that conforms to neither version strictly. 1.0 clients ${can("1.0")} read it${caveat}; 0.3 clients ${can("0.3")}. Keep it while you serve both, then upgrade the card.`,
    });
  },
};

export function readableBy(card: Card): Record<SpecVersion, boolean> {
  // Both versions' SDKs read null as unset, and 0.3's take the version label for granted.
  const blocks = ({ kind, field }: StructureFault): boolean => kind !== "null" && kind !== "uri" && !field.default;
  const ownFaults = card.faults.filter((fault) => !fault.place.isWithin(card.skipped));
  const hasEndpoint = (version: SpecVersion): boolean =>
    card.allInterfaces.some((entry) => entry.layout === version && entry.address);
  return {
    "1.0": hasEndpoint("1.0") && !ownFaults.some(blocks),
    "0.3": hasEndpoint("0.3") && !card.olderFaults.some(blocks),
  };
}
