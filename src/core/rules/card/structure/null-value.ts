import { removal } from "../../../repair/fixes.ts";
import type { CardRule } from "../../rule.ts";

export const nullValue: CardRule = {
  id: "null-value",
  severity: "warning",
  section: "5.7",
  summary: "An optional field is null.",
  why: "Protobuf-based 1.0 clients take null as unset, but schema validators refuse it. The 0.3 schema has no null at all, so there it is an error. Pydantic writes nulls unless told exclude_none=True.",
  bad: { provider: null },
  good: { provider: { organization: "Harbour Data", url: "https://example.com" } },
  isFallback: true,
  check(card, report) {
    for (const { kind, place } of card.faults) {
      if (kind !== "null") continue;
      const consequence = card.version === "1.0" ? "only some clients take as unset" : "the 0.3 schema does not allow";
      report({
        at: place,
        severity: card.version === "1.0" ? "warning" : "error",
        message: `${place.label} is null, which ${consequence}. Leave the field out.`,
        fix: removal(place),
      });
    }
  },
};
