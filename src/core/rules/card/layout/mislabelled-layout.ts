import { quote } from "../../../common/words.ts";
import { parseVersion } from "../../../spec/versions.ts";
import { type Rule, structureAt } from "../../rule.ts";

export const mislabelledLayout: Rule<"card"> = {
  id: "mislabelled-layout",
  needs: "card",
  severity: "error",
  summary: "The card says 1.0 but is laid out as 0.3.",
  why: "Changing the label does not change the layout. 1.0 clients look for endpoints in supportedInterfaces, and 0.3 clients will call an agent that may no longer speak their version.",
  bad: { legacyCard: { protocolVersion: "1.0" } },
  good: { legacyCard: { protocolVersion: "0.3.0" } },
  check({ card }, report) {
    const label = card.root.field("protocolVersion");
    const version = card.traits.listsInterfaces ? undefined : parseVersion(label.value);
    if (!version || version.major < 1) return;
    report({
      at: label,
      explains: structureAt(label),
      message: `\`protocolVersion\` says ${quote(label.text ?? version.majorMinor)}, but the card has 0.3's top-level \`url\`. 1.0 clients look for \`supportedInterfaces\` and find no endpoint. Write "0.3.0" if the agent speaks that.`,
      remedy: { kind: "upgrade-to-current" },
    });
  },
};
