import type { Card } from "../../../card/card.ts";
import { quote } from "../../../common/words.ts";
import { type Fix, set } from "../../../fixes/fix.ts";
import { requirementOf } from "../../../fixes/reshape.ts";
import type { Rule } from "../../rule.ts";
import { BEARER, requiring } from "../../samples.ts";
import { schemeMatcherOf, undefinedSchemes } from "./undefined-scheme.ts";

export const unusedScheme: Rule<"card"> = {
  id: "unused-scheme",
  needs: "card",
  severity: "warning",
  section: "4.5",
  summary: "A scheme is defined, but no requirement of the card or of a skill names it.",
  why: "Defining a scheme asks for nothing. Clients send credentials only for the schemes that a requirement names.",
  fixes: "suggested",
  bad: { card: { securitySchemes: { main: BEARER } } },
  good: { card: requiring(BEARER) },
  check({ card }, report) {
    const required = new Set(card.requiredSchemes.map(({ name }) => name));
    const unused = card.schemes.filter(({ name }) => !required.has(name));
    if (unused.length === 0) return;
    const field = card.traits.requirementsField;
    const own = card.root.field(field);
    // Requirements that cannot be read may well name the scheme, and another rule reports them.
    if (own.isSet && !Array.isArray(own.value)) return;
    const entries = card.requirementLists.flatMap((list) => list.entries);
    // A misshapen or misspelt requirement still shows which scheme was meant.
    const named = new Set([
      ...entries.map(({ place }) => place.text),
      ...undefinedSchemes(card)
        .map(({ name }) => name)
        .map(schemeMatcherOf(card)),
    ]);
    for (const { name, place, form } of unused) {
      if (named.has(name)) continue;
      report({
        at: place,
        onKey: true,
        message: `No requirement names the scheme ${quote(name)}, so clients never use it. Add it to \`${field}\`, or remove it.`,
        // Requiring what no client can read would shut every caller out.
        fix: () => form && requirement(card, name),
      });
    }
  },
};

/** Whether callers must sign in is the author's decision. */
function requirement({ root, version, traits }: Card, name: string): Fix {
  const list = root.field(traits.requirementsField);
  const entry = requirementOf(version, [[name, []]]);
  const change = Array.isArray(list.value) ? set(list.at(list.value.length), entry) : set(list, [entry]);
  return { title: `Require ${quote(name)}`, changes: [change], isSuggested: true };
}
