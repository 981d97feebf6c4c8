import type { ReactNode } from "react";
import { type ClientGroup, namesOf, UNVERSIONED_CARD } from "../../core/clients/describe.ts";
import { type Standing, standingOf } from "../../core/clients/standing.ts";
import type { ClientPrediction, Reason } from "../../core/report.ts";
import { capitalised } from "../../core/words.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { useCard } from "../analysis/useCard.ts";
import { STANDING_TONES } from "../ui/ClientChip.tsx";
import { Status } from "../ui/Mark.tsx";
import { Prose } from "../ui/Prose.tsx";
import { CardText, Jump, Row } from "./card/parts.tsx";
import { useReveal } from "./reveal.ts";

const HEADLINES: Record<Standing, string> = {
  yes: "Can use the card",
  losses: "Can use the card, with losses",
  no: "Cannot use the card",
};

const BASES: Record<ClientPrediction["basis"], string> = {
  tested: "tested against the real SDK",
  recorded: "held to a recording of the real SDK",
  read: "read from its source, not run",
};

interface Props {
  /** Clients that do the same with the card. */
  group: ClientGroup;
  analysis: Analysis;
  heading: "h2" | "h3";
}

export default function Prediction({ group, analysis, heading: Heading }: Props): ReactNode {
  const card = useCard(analysis);
  const { card: otherCard, interface: picked, signIn: security, reasons, drops } = group[0];
  const standing = standingOf(group[0]);
  const list = (remarks: Reason[]): ReactNode =>
    remarks.map((remark, index) => <Remark key={index} remark={remark} analysis={analysis} />);
  const call = picked && <CardText>{`${picked.binding} at ${picked.url ?? "no address"}`}</CardText>;
  return (
    <>
      <div className="headline">
        <Heading>{namesOf(group)}</Heading>
        <Status tone={STANDING_TONES[standing]}>{HEADLINES[standing]}</Status>
      </div>
      {otherCard && reasons.length + drops.length === 0 && (
        <p className="muted">
          <Prose>{UNVERSIONED_CARD}</Prose>
        </p>
      )}
      {list(reasons)}
      {picked && (
        <dl className="rows">
          <Row term="Calls">
            {card && !otherCard ? <Jump to={card.root.atPointer(picked.pointer)}>{call}</Jump> : call}
          </Row>
          {security && (
            <Row term="Sees">
              <CardText>{capitalised(security.summary)}</CardText>
            </Row>
          )}
          {drops.length > 0 && <Row term={standing === "yes" ? "Ignores" : "Loses"}>{list(drops)}</Row>}
        </dl>
      )}
      <ul className="releases muted">
        {group.map(({ client, release, basis }) => (
          <li key={client}>
            <span className="mono">{release}</span>, {BASES[basis]}
          </li>
        ))}
      </ul>
    </>
  );
}

function Remark({ remark, analysis }: { remark: Reason; analysis: Analysis }): ReactNode {
  const { message, finding: index, sdkFault, remedy } = remark;
  const reveal = useReveal();
  const finding = index === undefined ? undefined : analysis.report.findings[index];
  return (
    <div>
      <p>
        <Prose>{message}</Prose>{" "}
        {finding && (
          <button className="jump cause" title={finding.message} onClick={() => reveal.select(finding)}>
            {finding.rule}, line {finding.line}
          </button>
        )}
      </p>
      {sdkFault && (
        <p>
          <strong>The SDK is at fault</strong>, not the card.{" "}
          {sdkFault.issue && (
            <a href={sdkFault.issue} target="_blank" rel="noreferrer">
              Upstream issue
            </a>
          )}
        </p>
      )}
      {remedy && (
        <p>
          <strong>Remedy:</strong> <Prose>{remedy}</Prose>
        </p>
      )}
    </div>
  );
}
