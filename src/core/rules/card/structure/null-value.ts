import { faultsOfKind } from "../../../card/card.ts";
import { plural } from "../../../common/words.ts";
import { removal, remove } from "../../../fixes/fix.ts";
import type { Place } from "../../../json/place.ts";
import type { Problem, Rule } from "../../rule.ts";
import { isServedByDotnet } from "../server-marks.ts";

export const nullValue: Rule<"card"> = {
  id: "null-value",
  needs: "card",
  severity: "warning",
  section: "5.7",
  summary: "An optional field is null.",
  why: "Protobuf-based 1.0 clients take null as unset, but schema validators refuse it. The 0.3 schema has no null at all, so in a 0.3 card a null is an error. The .NET SDK writes nulls, and Pydantic does unless it is given exclude_none=True.",
  fixes: "safe",
  bad: { card: { provider: null } },
  good: { card: { provider: { organization: "Harbour Data", url: "https://example.com" } } },
  check({ card }, report) {
    const nulls = faultsOfKind(card, "null").map(({ place }) => place);
    if (nulls.length > 1 && isServedByDotnet(card)) return report(problemOfDotnetServer(nulls));
    const { followsProtoJson } = card.traits;
    for (const place of nulls) {
      const consequence = followsProtoJson ? "only some clients take as unset" : "the 0.3 schema does not allow";
      report({
        at: place,
        faultKey: "null",
        severity: followsProtoJson ? "warning" : "error",
        message: `${place.label} is null, which ${consequence}. Leave the field out.`,
        fix: () => removal(place),
      });
    }
  },
};

/** The server writes every unset field of a 1.0 card as null, so the nulls are one problem. */
function problemOfDotnetServer(nulls: Place[]): Problem {
  return {
    at: nulls[0],
    about: ["optional fields"],
    message: `${plural(nulls.length, "optional field")} are null, starting with ${nulls[0]!.label}, as the .NET SDK's server writes them. Only some clients take null as unset. Serve the card with its nulls left out.`,
    fix: () => ({ title: "Remove the null fields", changes: nulls.map(remove) }),
  };
}
