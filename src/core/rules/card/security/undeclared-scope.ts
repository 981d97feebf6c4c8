import { quote } from "../../../common/words.ts";
import { isObject } from "../../../json/value.ts";
import type { Rule } from "../../rule.ts";
import { CLIENT_CREDENTIALS, oauth, requiring } from "../../samples.ts";

export const undeclaredScope: Rule<"card"> = {
  id: "undeclared-scope",
  needs: "card",
  severity: "warning",
  section: "4.5",
  summary: "A requirement asks for a scope that its OAuth scheme does not offer.",
  why: "A client that asks the token server for it is likely to be refused. Scopes of other kinds of scheme are not checked, as the card does not list them.",
  bad: { card: requiring(oauth({ clientCredentials: CLIENT_CREDENTIALS }), ["write"]) },
  good: { card: requiring(oauth({ clientCredentials: CLIENT_CREDENTIALS }), ["read"]) },
  check({ card }, report) {
    for (const { name, scopes } of card.requiredSchemes) {
      if (scopes.length === 0) continue;
      const offered = card.schemesByName.get(name)?.flows.map(({ place }) => place.field("scopes")) ?? [];
      if (offered.length === 0 || !offered.every(({ value }) => isObject(value))) continue;
      for (const scope of scopes) {
        if (offered.some((map) => map.at(scope.value).exists)) continue;
        report({
          at: scope,
          message: `The scope ${quote(scope.value)} is not among the \`scopes\` of ${quote(name)}, so clients may be unable to get it. Declare it there, or correct it.`,
        });
      }
    }
  },
};
