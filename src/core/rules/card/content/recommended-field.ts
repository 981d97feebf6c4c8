import { plural } from "../../../common/words.ts";
import type { Rule } from "../../rule.ts";
import { offering } from "../../samples.ts";

const MESSAGES = Object.entries({
  provider: "There is no `provider`, so callers cannot tell who runs the agent. Add its `organization` and `url`.",
  documentationUrl: "There is no `documentationUrl`. Add one, so that people can read more before they call.",
});

export const recommendedField: Rule<"card"> = {
  id: "recommended-field",
  needs: "card",
  severity: "hint",
  summary: "The card has no provider or documentation, or a skill has no examples.",
  why: "They are optional, but people and agents decide by them whether to call. Skills without examples are reported once.",
  bad: { card: offering({}) },
  good: {
    card: {
      provider: { organization: "Harbour Data", url: "https://example.com" },
      documentationUrl: "https://example.com/docs",
      ...offering({ examples: ["When is high tide in Brest?"] }),
    },
  },
  check({ card }, report) {
    const { root, skills } = card;
    for (const [name, message] of MESSAGES) {
      if (!root.field(name).exists) report({ at: root.field(name), message });
    }
    const bare = skills.filter((skill) => {
      const { value } = skill.field("examples");
      return value === undefined || (Array.isArray(value) && value.length === 0);
    });
    if (bare.length === 0) return;
    const who = bare.length > 1 ? `and ${plural(bare.length - 1, "other skill")} have` : "has";
    report({
      at: bare[0]!.field("examples"),
      about: ["skills[*].examples"],
      message: `${bare[0]!.label} ${who} no \`examples\`. One or two sample requests show a caller how to ask.`,
    });
  },
};
