import type { Requirement } from "../../../card/requirements.ts";
import { code } from "../../../common/words.ts";
import { type Fix, set } from "../../../fixes/fix.ts";
import { requirementIn } from "../../../fixes/reshape.ts";
import { isObject } from "../../../json/value.ts";
import { type SpecVersion, traitsOf } from "../../../spec/versions.ts";
import { type Rule, structureAt } from "../../rule.ts";
import { BEARER, requiring } from "../../samples.ts";

export const requirementShape: Rule<"card"> = {
  id: "requirement-shape",
  needs: "card",
  severity: "error",
  section: "4.5",
  summary: "A security requirement is not in the shape that its field defines.",
  why: "1.0 nests the scheme names under schemes and the scopes under list. Clients read 0.3's flat shape there as an empty requirement, and call the agent with no credentials. In a hybrid this is a warning.",
  fixes: "safe",
  bad: { card: { ...requiring(BEARER), securityRequirements: [{ main: [] }] } },
  good: { card: requiring(BEARER) },
  check({ card }, report) {
    for (const { version, entries } of card.requirementLists) {
      // A list under the other version's name is renamed and reshaped as a whole, by another rule.
      if (version !== card.version && !card.isHybrid) continue;
      for (const requirement of entries) {
        const fault = faultOf(requirement, version);
        if (!fault) continue;
        const { place } = requirement;

        const wanted = traitsOf(version).wrapsRequirements
          ? '{"schemes": {"name": {"list": ["scope"]}}}'
          : '{"name": ["scope"]}';
        report({
          at: place,
          explains: structureAt(place),
          severity: card.isHybrid ? "warning" : "error",
          message: `${place.label} ${fault}. Write it as \`${wanted}\`.`,
          fix: () => fixOf(requirement, version),
        });
      }
    }
  },
};

function faultOf({ place, holder, isWrapped, required }: Requirement, version: SpecVersion): string | undefined {
  if (place.hasText()) return "is a bare name, which clients cannot read as a requirement";
  if (holder && !isWrapped) return `names its schemes in a way that clients cannot read, under ${code(holder.name)}`;
  if (!traitsOf(version).wrapsRequirements) {
    const isNewer = isWrapped || required.some((scheme) => isObject(scheme.place.value));
    return isNewer ? "is in 1.0 shape, which the 0.3 schema does not allow" : undefined;
  }
  if (!isWrapped && required.length > 0)
    return "has no `schemes` object, as the Rust SDK's server wrote it before 0.4.2, so other clients read it as asking for nothing";
  const hasBareScopes = required.some((scheme) => Array.isArray(scheme.place.value));
  return hasBareScopes
    ? "gives its scopes as a bare list, as the Go SDK's server wrote them before 2.6.0, which most other clients drop or refuse"
    : undefined;
}

function fixOf(requirement: Requirement, version: SpecVersion): Fix | undefined {
  const rewritten = requirementIn(version, requirement);
  return rewritten ? { title: `Rewrite in ${version} shape`, changes: [set(requirement.place, rewritten)] } : undefined;
}
