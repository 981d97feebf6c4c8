import { addressFault } from "../../../card/address-fault.ts";
import type { Card } from "../../../card/card.ts";
import { unfilledHostIn, unfilledSegmentIn, variableIn } from "../../../card/placeholders.ts";
import { parseUrl } from "../../../common/urls.ts";
import { quote } from "../../../common/words.ts";
import type { Place } from "../../../json/place.ts";
import type { Problem, Rule } from "../../rule.ts";

export const unfilledPlaceholder: Rule<"card"> = {
  id: "unfilled-placeholder",
  needs: "card",
  severity: "warning",
  summary: "A variable or a placeholder stands where its value belongs.",
  why: "Clients take it as it is written. Descriptions may speak of variables, so one counts only when it holds nothing else. No client reaches an address that is left to fill in, such as YOUR-SERVICE.onrender.com or /agents/AGENT_ID. Such a host is an error in a card fetched from a public host.",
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
      const problem = unfilledAddress(card, entry.url);
      if (problem && !addressFault(entry)) report({ ...problem, blocksCalls: true });
    }
    for (const at of card.strings.authUrl) {
      const problem = unfilledAddress(card, at);
      if (problem) report(problem);
    }
  },
};

function unfilledAddress({ origin }: Card, at: Place): Problem | undefined {
  const address = at.text ?? "";
  // A host that served the card is real, however it reads.
  const isReal = origin !== undefined && parseUrl(address)?.hostname === parseUrl(origin.url)?.hostname;
  const host = isReal ? undefined : unfilledHostIn(address);
  const placeholder = host ?? unfilledSegmentIn(address);
  if (!placeholder) return undefined;
  const advice = host ? "Fill in the real host, in lower case." : "Fill in the real path.";
  return {
    at,
    severity: host && origin?.zone === "public" ? "error" : "warning",
    message: `${at.label} has the placeholder ${quote(placeholder)} ${host ? "for its host" : "in its path"}, so calls go nowhere. ${advice}`,
  };
}
