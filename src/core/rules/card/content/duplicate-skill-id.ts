import { repeatsIn } from "../../../common/repeats.ts";
import { quote } from "../../../common/words.ts";
import { guessField } from "../../../fixes/guesses/fields.ts";
import type { Rule } from "../../rule.ts";
import { offering } from "../../samples.ts";

export const duplicateSkillId: Rule<"card"> = {
  id: "duplicate-skill-id",
  needs: "card",
  severity: "error",
  summary: "Two skills have the same id.",
  why: "Registries and routers key skills by id, so one of the two disappears.",
  fixes: "suggested",
  bad: { card: offering({}, { name: "Lowest tide" }) },
  good: { card: offering({}, { id: "lowest-tide", name: "Lowest tide" }) },
  check({ card }, report) {
    for (const [skill, first] of repeatsIn(card.skills, (candidate) => candidate.field("id").text)) {
      const id = skill.field("id");
      report({
        at: id,
        message: `${id.label} is ${quote(id.text!)}, which ${first.label} already has, so callers cannot tell them apart. Give each skill its own id.`,
        fix: () => guessField(card, id, "AgentSkill", "id"),
      });
    }
  },
};
