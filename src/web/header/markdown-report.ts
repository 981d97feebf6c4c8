import type { Analysis } from "../../core/check.ts";
import { predictClients } from "../../core/clients/predict.ts";
import { CLIENTS } from "../../core/clients/table.ts";
import { withoutSecrets } from "../../core/permalink.ts";
import { verdictOf } from "../../core/result.ts";
import { plural, visible } from "../../core/words.ts";

const MOST_FINDINGS = 50;

/** Whatever came from the card stands in a fence, where no markup, link or mention takes effect. */
function fenced(lines: string[]): string {
  // No line starts with card text, so none can close the fence.
  return ["```text", ...lines.map(visible), "```"].join("\n");
}

export function markdownReport({ card, result, problems }: Analysis, link: string | undefined): string {
  const { findings } = result;
  const unlisted = problems.length - Math.min(findings.length, MOST_FINDINGS);
  const facts = [
    `Agent: ${card?.root.field("name").text?.slice(0, 100) ?? "no name"}`,
    ...(card?.origin ? [`From: ${withoutSecrets(card.origin.url)}`] : []),
    ...findings
      .slice(0, MOST_FINDINGS)
      .map(({ line, column, severity, message, rule }) => `${line}:${column} ${severity} (${rule}) ${message}`),
    ...(unlisted > 0 ? [`And ${plural(unlisted, "more finding")}.`] : []),
  ];
  const clients = predictClients(card, findings).map(({ release, usable, reasons, drops }, index) => {
    const remarks = [...reasons, ...drops].map(({ message }) => message);
    return [`${CLIENTS[index]!.name} (${release}): ${usable ? "can" : "cannot"} use the card.`, ...remarks].join(" ");
  });
  const opening = link ? [`[Open the card in Cardlens](${link.replaceAll("(", "%28").replaceAll(")", "%29")})`] : [];
  return `${[`### Agent Card check: ${verdictOf(result).join(" · ")}`, fenced(facts), "Clients (a prediction):", fenced(clients), ...opening].join("\n\n")}\n`;
}
