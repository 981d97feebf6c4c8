import { explainStanding, groupClients, STANDING_WORDS } from "../../core/clients/describe.ts";
import { standingOf } from "../../core/clients/standing.ts";
import { withoutSecrets } from "../../core/permalink.ts";
import type { Report } from "../../core/report.ts";
import { verdictOf } from "../../core/verdict.ts";
import { plural, visible } from "../../core/words.ts";

const MOST_FINDINGS = 50;

/** Whatever came from the card stands in a fence, where no markup, link or mention takes effect. */
function fenced(lines: string[]): string {
  // No line starts with card text, so none can close the fence.
  return ["```text", ...lines.map(visible), "```"].join("\n");
}

export function markdownReport(report: Report, link: string | undefined): string {
  const { name, fetched, findings, counts } = report;
  const unlisted = counts.error + counts.warning + counts.hint - Math.min(findings.length, MOST_FINDINGS);
  const facts = [
    `Agent: ${name?.slice(0, 100) ?? "no name"}`,
    ...(fetched?.url ? [`From: ${withoutSecrets(fetched.url)}`] : []),
    ...findings
      .slice(0, MOST_FINDINGS)
      .map(({ line, column, severity, message, rule }) => `${line}:${column} ${severity} (${rule}) ${message}`),
    ...(unlisted > 0 ? [`And ${plural(unlisted, "more finding")}.`] : []),
  ];
  const clients = groupClients(report.clients, explainStanding).flatMap((group) => [
    `${STANDING_WORDS[standingOf(group[0])]}: ${group.map(({ name, release }) => `${name} (${release})`).join(", ")}`,
    ...explainStanding(group[0]).map((sentence) => `- ${sentence}`),
  ]);
  const opening = link ? [`[Open the card in Cardlens](${link.replaceAll("(", "%28").replaceAll(")", "%29")})`] : [];
  return `${[`### Agent Card check: ${verdictOf(report).join(" · ")}`, fenced(facts), "Clients (a prediction):", fenced(clients), ...opening].join("\n\n")}\n`;
}
