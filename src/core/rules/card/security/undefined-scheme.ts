import type { Card } from "../../../card/card.ts";
import { fold, isWithinEdits } from "../../../card/names.ts";
import type { Demand } from "../../../card/requirements.ts";
import { isObject } from "../../../json/value.ts";
import { rename } from "../../../repair/fixes.ts";
import { quote, series } from "../../../words.ts";
import type { CardRule } from "../../rule.ts";
import { BEARER, requiring } from "../../samples.ts";

/** Comparing every undefined name with every scheme would be quadratic. */
const MOST_SCHEMES_COMPARED = 20;

export const undefinedScheme: CardRule = {
  id: "undefined-scheme",
  severity: "error",
  section: "4.5",
  summary: "A requirement names a scheme that the card does not define.",
  why: "The client learns that it must sign in, but not how. Names are compared exactly.",
  bad: { ...requiring(BEARER), securityRequirements: [{ schemes: { Main: { list: [] } } }] },
  good: requiring(BEARER),
  check(card, report) {
    const names = card.schemes.slice(0, MOST_SCHEMES_COMPARED).map((scheme) => scheme.name);
    for (const { name, place } of undefinedDemands(card)) {
      const meant = likelySchemeName(name, card);
      const choices = names.length > 0 ? `, or use ${meant ? quote(meant) : series(names.map(quote), "or")}` : "";
      const canRename = meant !== undefined && place.key === name && !place.parent!.at(meant).exists;
      report({
        at: place,
        onKey: true,
        message: `The requirement names ${quote(name)}, which \`securitySchemes\` does not define, so clients cannot tell how to sign in. Define it${choices}.`,
        fix: canRename
          ? {
              title: `Rename to ${quote(meant)}`,
              changes: [rename(place, meant)],
              needsReview: fold(meant) !== fold(name),
            }
          : undefined,
      });
    }
  },
};

export function undefinedDemands({ root, demands }: Card): Demand[] {
  const definitions = root.field("securitySchemes");
  // When the schemes are not even an object, that is the fault to report.
  if (definitions.isSet && !isObject(definitions.value)) return [];
  return demands.filter((demand) => !definitions.at(demand.name).exists);
}

export function likelySchemeName(name: string, { schemes }: Card): string | undefined {
  const candidates = schemes.slice(0, MOST_SCHEMES_COMPARED).map((scheme) => scheme.name);
  const close = candidates.filter((candidate) => isWithinEdits(fold(candidate), fold(name), 1));
  return close.length === 1 ? close[0] : undefined;
}
