import { causeIdsOf, explainStanding, groupClients, STANDING_WORDS } from "../../clients/describe.ts";
import { standingOf } from "../../clients/standing.ts";
import { plural } from "../../common/words.ts";
import { withoutSecrets } from "../../secrets/address.ts";
import { codeOnce, describeServer } from "../remedy-code.ts";
import { describeFolded, foldRepeats, type Report } from "../report.ts";
import { describeNext, verdictOf } from "../verdict.ts";
import { fenced } from "./text.ts";

const MOST_FINDINGS = 50;

/** One card's report, which can be sent to its author as it is. `title` is Markdown. */
export function cardSection(report: Report, title: string): string {
  const { name, fetched, findings, counts, unmet = [] } = report;
  const listed = foldRepeats(findings).slice(0, MOST_FINDINGS);
  const unlisted = counts.error + counts.warning + counts.hint - listed.flat().length;
  const facts = [
    `Agent: ${name ?? "no name"}`,
    ...(fetched?.url ? [`From: ${withoutSecrets(fetched.url)}`] : []),
    ...describeServer(report),
    ...describeNext(report),
    ...[...foldRepeats(unmet), ...listed].map((group) => {
      const [{ line, column, severity, rule }] = group;
      return `${line}:${column} ${severity} (${rule}) ${describeFolded(group)}`;
    }),
    ...(unlisted > 0 ? [`And ${plural(unlisted, "more finding")}.`] : []),
  ];
  const clients = groupClients(report.clients, (client) => [causeIdsOf(client), client.proof]).flatMap((group) => [
    `${[STANDING_WORDS[standingOf(group[0])], group[0].proof ?? []].flat().join(", ")}: ${group.map(({ name, release }) => `${name} (${release})`).join(", ")}`,
    ...explainStanding(group[0]).map((sentence) => `- ${sentence}`),
  ]);
  const prediction =
    report.layout === "unknown" ? [] : [report.conclusion ? "Clients:" : "Clients (a prediction):", fenced(clients)];
  const code = [...findings, ...report.clients.flatMap(({ reasons }) => reasons)]
    .map(codeOnce())
    .flatMap((lines) => (lines.length > 0 ? ["Code for the remedies:", fenced(lines, "diff")] : []));
  return [`### ${title}: ${verdictOf(report).join(" · ")}`, fenced(facts), ...prediction, ...code].join("\n\n");
}
