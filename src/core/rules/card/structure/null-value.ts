import type { Card } from "../../../card/card.ts";
import { plural } from "../../../common/words.ts";
import { removal, remove } from "../../../fixes/fix.ts";
import { Place } from "../../../json/place.ts";
import type { Problem, Rule } from "../../rule.ts";
import { isDumpedWhole, isServedByDotnet } from "../server-marks.ts";

export const nullValue: Rule<"card"> = {
  id: "null-value",
  needs: "card",
  severity: "warning",
  section: "5.7",
  summary: "An optional field is null.",
  why: "Protobuf-based 1.0 clients take null as unset, but schema validators refuse it. The 0.3 schema has no null at all, so there it is an error. Pydantic writes nulls unless told exclude_none=True. So does the .NET SDK. The nulls of a serialiser that writes every field make one finding.",
  fixes: "safe",
  bad: { card: { provider: null } },
  good: { card: { provider: { organization: "Harbour Data", url: "https://example.com" } } },
  isFallback: true,
  check({ card }, report) {
    if (!card.faults.kinds().has("null")) return;
    const problem = isServedByDotnet(card) && allNullsIn(card);
    if (problem) return report(problem);
    const { followsProtoJson } = card.traits;
    const cause = isDumpedWhole(card) ? "serialiser" : undefined;
    card.faults.each("null", ({ place }) => {
      const consequence = followsProtoJson ? "only some clients take as unset" : "the 0.3 schema does not allow";
      report({
        at: place,
        cause,
        severity: followsProtoJson ? "warning" : "error",
        message: `${place.label} is null, which ${consequence}. Leave the field out.`,
        fix: () => removal(place),
      });
    });
  },
};

/** A repair goes round again for the rest. */
const MOST_REMOVED = 5000;

function allNullsIn({ faults }: Card): Problem | undefined {
  const nulls: Place[] = [];
  faults.each("null", ({ place }) => nulls.push(place));
  if (nulls.length < 2) return undefined;
  return {
    at: nulls[0],
    about: ["optional fields"],
    message: `${plural(nulls.length, "optional field")} are null, starting with ${nulls[0]!.label}, as the .NET SDK's server writes them. Only some clients take null as unset. Serve the card with its nulls left out.`,
    fix: () => ({ title: "Remove the null fields", changes: nulls.slice(0, MOST_REMOVED).map(remove) }),
  };
}
