import type { Rule } from "../../rule.ts";

const uri = "https://example.com/ext/units/v1";

export const requiredExtension: Rule<"card"> = {
  id: "required-extension",
  needs: "card",
  severity: "hint",
  section: "4.6",
  summary: "An extension is marked as required.",
  why: "A JS 1.x server then refuses every message from a client that does not name the extension, and no stock client does.",
  bad: { card: { capabilities: { extensions: [{ uri, required: true }] } } },
  good: { card: { capabilities: { extensions: [{ uri }] } } },
  check({ card }, report) {
    for (const required of card.extensions.map((extension) => extension.field("required"))) {
      if (required.value !== true) continue;
      report({
        at: required,
        message:
          "A required extension shuts out every client that lacks it. Keep this only if the agent cannot work without it.",
      });
    }
  },
};
