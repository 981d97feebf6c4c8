import { explainStanding, groupClients, STANDING_WORDS } from "../../clients/describe.ts";
import { standingOf } from "../../clients/standing.ts";
import { plural } from "../../common/words.ts";
import { withoutSecrets } from "../../secrets/address.ts";
import { codeOnce, describeServer } from "../remedy-code.ts";
import { type Report, withRemedy } from "../report.ts";
import { verdictOf } from "../verdict.ts";
import { fenced } from "./text.ts";

const MOST_FINDINGS = 50;

/** One card's report, which can be sent to its author as it is. `title` is Markdown. */
export function cardSection(report: Report, title: string): string {
  const { name, fetched, findings, counts, unmet = [] } = report;
  const unlisted = counts.error + counts.warning + counts.hint - Math.min(findings.length, MOST_FINDINGS);
  const facts = [
    `Agent: ${name ?? "no name"}`,
    ...(fetched?.url ? [`From: ${withoutSecrets(fetched.url)}`] : []),
    ...describeServer(report),
    ...[...unmet, ...findings.slice(0, MOST_FINDINGS)].map(
      (finding) => `${finding.line}:${finding.column} ${finding.severity} (${finding.rule}) ${withRemedy(finding)}`,
    ),
    ...(unlisted > 0 ? [`And ${plural(unlisted, "more finding")}.`] : []),
  ];
  const clients = groupClients(report.clients, explainStanding).flatMap((group) => [
    `${STANDING_WORDS[standingOf(group[0])]}: ${group.map(({ name, release }) => `${name} (${release})`).join(", ")}`,
    ...explainStanding(group[0]).map((sentence) => `- ${sentence}`),
  ]);
  const prediction = report.layout === "unknown" ? [] : ["Clients (a prediction):", fenced(clients)];
  const cures = [...findings, ...report.clients.flatMap(({ reasons }) => reasons)]
    .map(codeOnce())
    .flatMap((lines) => (lines.length > 0 ? ["Code for the remedies:", fenced(lines)] : []));
  return [`### ${title}: ${verdictOf(report).join(" · ")}`, fenced(facts), ...prediction, ...cures].join("\n\n");
}
