import { explainStanding, groupClients, STANDING_WORDS } from "../clients/describe.ts";
import { standingOf } from "../clients/standing.ts";
import { withoutSecrets } from "../permalink.ts";
import type { Report } from "../report.ts";
import { verdictOf } from "../verdict.ts";
import { plural } from "../words.ts";
import { fenced } from "./text.ts";

const MOST_FINDINGS = 50;

/** One card's report, which can be sent to its author as it is. `title` is Markdown. */
export function cardSection(report: Report, title: string): string {
  const { name, fetched, findings, counts, unmet = [] } = report;
  const unlisted = counts.error + counts.warning + counts.hint - Math.min(findings.length, MOST_FINDINGS);
  const facts = [
    `Agent: ${name ?? "no name"}`,
    ...(fetched?.url ? [`From: ${withoutSecrets(fetched.url)}`] : []),
    ...[...unmet, ...findings.slice(0, MOST_FINDINGS)].map(
      ({ line, column, severity, message, rule }) => `${line}:${column} ${severity} (${rule}) ${message}`,
    ),
    ...(unlisted > 0 ? [`And ${plural(unlisted, "more finding")}.`] : []),
  ];
  const clients = groupClients(report.clients, explainStanding).flatMap((group) => [
    `${STANDING_WORDS[standingOf(group[0])]}: ${group.map(({ name, release }) => `${name} (${release})`).join(", ")}`,
    ...explainStanding(group[0]).map((sentence) => `- ${sentence}`),
  ]);
  const prediction = report.layout === "unknown" ? [] : ["Clients (a prediction):", fenced(clients)];
  return [`### ${title}: ${verdictOf(report).join(" · ")}`, fenced(facts), ...prediction].join("\n\n");
}
