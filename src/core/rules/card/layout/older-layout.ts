import type { Card } from "../../../card/card.ts";
import { quote } from "../../../common/words.ts";
import { filling } from "../../../fixes/guesses/parts.ts";
import { type Rule, structureAt } from "../../rule.ts";

export const olderLayout: Rule<"card"> = {
  id: "older-layout",
  needs: "card",
  severity: "warning",
  summary: "The card is from before A2A 0.3.",
  why: "It is judged as 0.3, the oldest version that current SDKs speak. With no protocolVersion at all it is an error, as that field has been required since 0.2.5, and adding 0.3.0 is suggested.",
  bad: { legacyCard: { protocolVersion: "0.2.5" } },
  good: { legacyCard: { protocolVersion: "0.3.0" } },
  check({ card }, report) {
    if (card.layout !== "older") return;
    const label = card.root.field("protocolVersion");
    report({
      at: label,
      explains: label.isSet ? undefined : structureAt(label),
      severity: label.isSet ? "warning" : "error",
      message: label.isSet
        ? `\`protocolVersion\` is ${quote(label.text ?? JSON.stringify(label.value))}, which is older than any version that current SDKs speak. Write "0.3.0" if the agent speaks that.`
        : `\`protocolVersion\` is missing, so clients cannot tell which A2A the agent speaks. The card looks like ${likelyVersion(card)}. Add "0.3.0" if the agent speaks that.`,
      remedy: { kind: "upgrade-to-current" },
      fix: () => (label.isSet ? undefined : filling(label, "0.3.0")),
    });
  },
};

function likelyVersion({ root }: Card): string {
  if (root.field("signatures").exists) return "0.3";
  if (root.field("preferredTransport").exists || root.field("additionalInterfaces").exists) return "0.2.4 or 0.3";
  if (root.field("securitySchemes").exists) return "0.2 or 0.3";
  return root.field("authentication").exists ? "0.1" : "0.1, 0.2 or 0.3, which its fields do not tell apart";
}
