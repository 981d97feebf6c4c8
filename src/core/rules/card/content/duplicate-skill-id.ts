import { quote } from "../../../words.ts";
import { repeatsIn } from "../../repeats.ts";
import type { CardRule } from "../../rule.ts";
import { offering } from "../../samples.ts";

export const duplicateSkillId: CardRule = {
  id: "duplicate-skill-id",
  severity: "error",
  summary: "Two skills have the same id.",
  why: "Registries and routers key skills by id, so one of the two disappears.",
  bad: offering({}, { name: "Lowest tide" }),
  good: offering({}, { id: "lowest-tide", name: "Lowest tide" }),
  check({ skills }, report) {
    for (const [skill, first] of repeatsIn(skills, (candidate) => candidate.field("id").text)) {
      const id = skill.field("id");
      report({
        at: id,
        message: `${id.label} is ${quote(id.text!)}, which ${first.label} already has, so callers cannot tell them apart. Give each skill its own id.`,
      });
    }
  },
};
