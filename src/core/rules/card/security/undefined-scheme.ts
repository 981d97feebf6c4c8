import type { Card } from "../../../card/card.ts";
import type { RequiredScheme } from "../../../card/requirements.ts";
import { isUnnamedScheme } from "../../../card/schemes.ts";
import { quote, series } from "../../../common/words.ts";
import { rename } from "../../../fixes/fix.ts";
import { Place } from "../../../json/place.ts";
import { isObject } from "../../../json/value.ts";
import { fold, isWithinEdits } from "../../../spec/spelling.ts";
import type { Rule } from "../../rule.ts";
import { BEARER, requiring } from "../../samples.ts";

/** Comparing every undefined name with every scheme would be quadratic. */
const MOST_SCHEMES_COMPARED = 20;

export const undefinedScheme: Rule<"card"> = {
  id: "undefined-scheme",
  needs: "card",
  severity: "error",
  section: "4.5",
  summary: "A requirement names a scheme that the card does not define.",
  why: "The client learns that it must sign in, but not how. Names are compared exactly.",
  fixes: "safe",
  bad: { card: { ...requiring(BEARER), securityRequirements: [{ schemes: { Main: { list: [] } } }] } },
  good: { card: requiring(BEARER) },
  check({ card }, report) {
    const undefinedOnes = undefinedSchemes(card);
    if (undefinedOnes.length === 0) return;
    const defined = series(
      card.schemes.slice(0, MOST_SCHEMES_COMPARED).map(({ name }) => quote(name)),
      "or",
    );
    const likelySchemeFor = schemeMatcherOf(card);
    for (const { name, place } of undefinedOnes) {
      const holder = card.schemesByName.get(name)?.place.parent;
      if (holder) {
        const message = `The requirement names ${quote(name)}, which is defined only under ${holder.label}. Clients skip that, so they cannot tell how to sign in. Rename it to \`securitySchemes\`.`;
        report({
          at: place,
          onKey: true,
          message,
          fix: () => ({ title: 'Rename to "securitySchemes"', changes: [rename(holder, "securitySchemes")] }),
        });
        continue;
      }
      const meant = likelySchemeFor(name);
      const choices = defined ? `, or use ${meant ? quote(meant) : defined}` : "";
      const canRename = meant !== undefined && place.key === name && !place.parent!.at(meant).exists;
      report({
        at: place,
        onKey: true,
        message: `The requirement names ${quote(name)}, which \`securitySchemes\` does not define, so clients cannot tell how to sign in. Define it${choices}.`,
        fix: () =>
          canRename
            ? {
                title: `Rename to ${quote(meant)}`,
                changes: [rename(place, meant)],
                isSuggested: fold(meant) !== fold(name),
              }
            : undefined,
      });
    }
  },
};

export function undefinedSchemes({ root, requiredSchemes }: Card): RequiredScheme[] {
  const definitions = root.field("securitySchemes");
  // When the schemes are not even an object of named schemes, that is the fault to report.
  if (definitions.isSet && (!isObject(definitions.value) || isUnnamedScheme(definitions))) return [];
  return requiredSchemes.filter((scheme) => isSkipped(definitions) || !definitions.at(scheme.name).exists);
}

/** Some clients read snake_case, and none any other spelling. */
const isSkipped = ({ key }: Place): boolean => key !== "securitySchemes" && key !== "security_schemes";

/** Finds the one defined scheme that a name is a near miss of. */
export function schemeMatcherOf({ schemes }: Card): (name: string) => string | undefined {
  const candidates = schemes.slice(0, MOST_SCHEMES_COMPARED).map(({ name }) => ({ name, folded: fold(name) }));
  return (name) => {
    const wanted = fold(name);
    const close = candidates.filter(({ folded }) => isWithinEdits(folded, wanted, 1));
    return close.length === 1 ? close[0]!.name : undefined;
  };
}
