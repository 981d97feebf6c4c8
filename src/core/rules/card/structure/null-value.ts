import { removal } from "../../../repair/fixes.ts";
import type { Rule } from "../../rule.ts";

export const nullValue: Rule<"card"> = {
  id: "null-value",
  needs: "card",
  severity: "warning",
  section: "5.7",
  summary: "An optional field is null.",
  why: "Protobuf-based 1.0 clients take null as unset, but schema validators refuse it. The 0.3 schema has no null at all, so there it is an error. Pydantic writes nulls unless told exclude_none=True.",
  fixes: "safe",
  bad: { card: { provider: null } },
  good: { card: { provider: { organization: "Harbour Data", url: "https://example.com" } } },
  isFallback: true,
  check({ card }, report) {
    const { followsProtoJson } = card.traits;
    card.faults.each("null", ({ place }) => {
      const consequence = followsProtoJson ? "only some clients take as unset" : "the 0.3 schema does not allow";
      report({
        at: place,
        severity: followsProtoJson ? "warning" : "error",
        message: `${place.label} is null, which ${consequence}. Leave the field out.`,
        fix: () => removal(place),
      });
    });
  },
};
