import { addressFault } from "../../../card/address-fault.ts";
import type { Card } from "../../../card/card.ts";
import { unfilledHostIn, variableIn } from "../../../card/placeholders.ts";
import { quote } from "../../../common/words.ts";
import type { Place } from "../../../json/place.ts";
import type { Problem, Rule } from "../../rule.ts";

export const unfilledPlaceholder: Rule<"card"> = {
  id: "unfilled-placeholder",
  needs: "card",
  severity: "warning",
  summary: "A variable or a placeholder stands where its value belongs.",
  why: "Clients take it as it is written. Descriptions may speak of variables, so one counts only when it holds nothing else. A host that is left to fill in is an error in a card fetched from a public host.",
  bad: { card: { name: "${agent.name}" } },
  good: { card: { name: "Tide Tables" } },
  check({ card }, report) {
    const { root, skills } = card;
    const reportIn = (at: Place, isProse = false): void => {
      const variable = at.hasText() ? variableIn(at.value.trim()) : undefined;
      if (!variable || (isProse && variable !== at.text!.trim())) return;
      report({
        at,
        message: `${at.label} holds the placeholder ${quote(variable)}, which clients take as it is. Fill it in where the card is made.`,
      });
    };
    for (const at of [root.field("name"), root.field("version"), root.field("provider").field("organization")])
      reportIn(at);
    reportIn(root.field("description"), true);
    for (const skill of skills) {
      reportIn(skill.field("id"));
      reportIn(skill.field("name"));
      reportIn(skill.field("description"), true);
    }
    for (const entry of card.allInterfaces) {
      reportIn(entry.place.field("tenant"));
      const problem = unfilledHost(card, entry.url);
      if (problem && !addressFault(entry)) report({ ...problem, blocksCalls: problem.severity === "error" });
    }
    for (const at of card.strings.authUrl) {
      const problem = unfilledHost(card, at);
      if (problem) report(problem);
    }
  },
};

function unfilledHost({ origin }: Card, at: Place): Problem | undefined {
  const host = unfilledHostIn(at.text ?? "");
  if (!host) return undefined;
  return {
    at,
    severity: origin?.zone === "public" ? "error" : "warning",
    message: `${at.label} has the placeholder ${quote(host)} for its host, so calls go nowhere. Fill in the real host.`,
  };
}
