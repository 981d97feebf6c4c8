import type { Requirement } from "../../../card/requirements.ts";
import { requirementIn } from "../../../repair/reshape.ts";
import { isObject } from "../../../json/value.ts";
import { set } from "../../../repair/fixes.ts";
import type { SpecVersion } from "../../../spec/tables.ts";
import { code } from "../../../words.ts";
import type { CardRule } from "../../rule.ts";
import { BEARER, requiring } from "../../samples.ts";

export const requirementShape: CardRule = {
  id: "requirement-shape",
  severity: "error",
  section: "4.5",
  summary: "A security requirement is not in the shape that its field defines.",
  why: "1.0 nests the scheme names under schemes and the scopes under list. Clients read 0.3's flat shape there as an empty requirement, and call the agent with no credentials. In a hybrid this is a warning.",
  bad: { ...requiring(BEARER), securityRequirements: [{ main: [] }] },
  good: requiring(BEARER),
  check(card, report) {
    for (const { version, entries } of card.requirementLists) {
      // A list under the other version's name is renamed and reshaped as a whole, by another rule.
      if (version !== card.version && card.layout !== "hybrid") continue;
      for (const requirement of entries) {
        const fault = faultOf(requirement, version);
        if (!fault) continue;
        const { place } = requirement;
        const rewritten = requirementIn(version, requirement);
        const wanted = version === "1.0" ? '{"schemes": {"name": {"list": ["scope"]}}}' : '{"name": ["scope"]}';
        report({
          at: place,
          explains: place,
          severity: card.layout === "hybrid" ? "warning" : "error",
          message: `${place.label} ${fault}. Write it as \`${wanted}\`.`,
          fix: rewritten ? { title: `Rewrite in ${version} shape`, changes: [set(place, rewritten)] } : undefined,
        });
      }
    }
  },
};

function faultOf({ place, holder, isWrapped, demands }: Requirement, version: SpecVersion): string | undefined {
  if (place.hasText()) return "is a bare name, which clients cannot read as a requirement";
  if (holder && !isWrapped) return `names its schemes in a way that clients cannot read, under ${code(holder.name)}`;
  if (version === "0.3") {
    const isNewer = isWrapped || demands.some((demand) => isObject(demand.place.value));
    return isNewer ? "is in 1.0 shape, which the 0.3 schema does not allow" : undefined;
  }
  if (!isWrapped && demands.length > 0) return "has no `schemes` object, so clients read it as asking for nothing";
  const hasBareScopes = demands.some((demand) => Array.isArray(demand.place.value));
  return hasBareScopes ? "gives its scopes as a bare list, which clients drop or refuse" : undefined;
}
