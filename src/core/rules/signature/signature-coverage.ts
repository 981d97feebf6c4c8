import { SIGN_BOTH_FORMS, steersCallers } from "../../signatures/describe.ts";
import { series } from "../../words.ts";
import type { Rule } from "../rule.ts";
import { verified } from "../sample-evidence.ts";
import { BEARER, requiring, signed } from "../samples.ts";
import { inState } from "./in-state.ts";

export const signatureCoverage: Rule<"signatures"> = {
  id: "signature-coverage",
  needs: "signatures",
  severity: "warning",
  section: "8.4.1",
  summary: "The card verifies, but no signature covers its endpoints or its sign-in.",
  why: "The SDKs drop unknown fields and every empty value before they sign, and with them a client certificate scheme, a requirement with no scopes and a hybrid's url. Anyone can then add or remove those. When only other parts are left out, this is a hint.",
  bad: {
    when: "An SDK signed the card, and dropped its requirement for having no scopes.",
    card: { ...requiring(BEARER), ...signed() },
    evidence: verified({ form: "sdk", uncovered: ["/securityRequirements/0"] }),
  },
  good: {
    when: "The card was also signed in the spec's form, which keeps the requirement.",
    card: { ...requiring(BEARER), ...signed() },
    evidence: verified(),
  },
  check({ card, verification }, report) {
    const verified = inState(card, verification, "verified");
    const uncovered = leftOutByAll(verified.map(([, result]) => result.uncovered ?? []));
    if (uncovered.length === 0) return;
    const [at] = verified[0]!;
    const grave = uncovered.filter(steersCallers);
    const labels = series((grave.length > 0 ? grave : uncovered).map((part) => card.root.atPointer(part).label));
    const risk = grave.length > 0 ? ", so someone else could have set where to call or how to sign in" : "";
    report({
      at,
      severity: grave.length > 0 ? "warning" : "hint",
      message: `The card verifies, but no signature covers ${labels}${risk}. ${SIGN_BOTH_FORMS}`,
    });
  },
};

/** One form may leave out a whole list, and another only its entries. */
function leftOutByAll(lists: string[][]): string[] {
  const sets = lists.map((list) => new Set(list));
  const isIn = (set: Set<string>, pointer: string): boolean =>
    pointer !== "" && (set.has(pointer) || isIn(set, pointer.slice(0, pointer.lastIndexOf("/"))));
  return [...new Set(lists.flat())].filter((pointer) => sets.every((set) => isIn(set, pointer)));
}
