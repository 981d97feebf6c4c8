import type { ReactNode } from "react";
import { adviceFor, type ClientGroup, namesOf, UNVERSIONED_CARD } from "../../core/clients/describe.ts";
import { clientById } from "../../core/clients/framework-clients.ts";
import type { ClientPrediction, Reason } from "../../core/clients/prediction.ts";
import { type Standing, standingOf } from "../../core/clients/standing.ts";
import { capitalised } from "../../core/common/words.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { useCard } from "../analysis/useCard.ts";
import { STANDING_TONES } from "../ui/ClientChip.tsx";
import { Status } from "../ui/Mark.tsx";
import { Prose } from "../ui/Prose.tsx";
import { AddressToGive } from "./AddressToGive.tsx";
import { CardText, Jump, Definition } from "./card/parts.tsx";
import { RemedyCode } from "./RemedyCode.tsx";
import { useReveal } from "./reveal.ts";
import controls from "../ui/controls.module.css";
import layouts from "../ui/layouts.module.css";
import typography from "../ui/typography.module.css";
import styles from "./Prediction.module.css";

const HEADLINES: Record<Standing, string> = {
  yes: "Can use the card",
  losses: "Can use the card, with losses",
  no: "Cannot use the card",
};

function describeBasis({ basis, sdk }: ClientPrediction): string {
  const real = sdk ? "the real client" : "the real SDK";
  const words = {
    tested: `tested against ${real}`,
    recorded: `held to a recording of ${real}`,
    read: "read from its source, not run",
  };
  return sdk ? `built on ${clientById(sdk)!.name}, ${words[basis]}` : words[basis];
}

const PROOFS = {
  shown: "Shown by a call in this address, binding and version.",
  predicted: "Predicted: no call like this client's own was answered.",
};

interface Props {
  /** Clients that do the same with the card. */
  group: ClientGroup;
  analysis: Analysis;
  heading: "h2" | "h3";
}

export default function Prediction({ group, analysis, heading: Heading }: Props): ReactNode {
  const card = useCard(analysis);
  const { sdk, card: otherCard, interface: picked, signIn: security, reasons, drops, proof } = group[0];
  const standing = standingOf(group[0]);
  const list = (reasons: Reason[]): ReactNode =>
    reasons.map((reason, index) => <ReasonItem key={index} reason={reason} analysis={analysis} />);
  const call = picked && <CardText>{`${picked.binding} at ${picked.url ?? "no address"}`}</CardText>;
  return (
    <>
      <div className={layouts.headline}>
        <Heading>{namesOf(group)}</Heading>
        <Status tone={STANDING_TONES[standing]}>{HEADLINES[standing]}</Status>
      </div>
      {proof && <p className={typography.muted}>{PROOFS[proof]}</p>}
      {otherCard && reasons.length + drops.length === 0 && (
        <p className={typography.muted}>
          <Prose>{UNVERSIONED_CARD}</Prose>
        </p>
      )}
      {list(reasons)}
      {picked && (
        <dl className={layouts.rows}>
          <Definition term="Calls" isAddress>
            {card && !otherCard ? <Jump to={card.root.atPointer(picked.pointer)}>{call}</Jump> : call}
          </Definition>
          {security && (
            <Definition term="Sees">
              <CardText>{capitalised(security.summary)}</CardText>
            </Definition>
          )}
          {drops.length > 0 && <Definition term={standing === "yes" ? "Ignores" : "Loses"}>{list(drops)}</Definition>}
        </dl>
      )}
      {sdk && <AddressToGive prediction={group[0]} analysis={analysis} />}
      {adviceFor(sdk ? { ...group[0], address: undefined } : group[0]).map((sentence) => (
        <p key={sentence}>
          <Prose>{sentence}</Prose>
        </p>
      ))}
      <ul className={`${styles.releases} ${typography.muted}`}>
        {group.map((prediction) => (
          <li key={prediction.client}>
            <span className={typography.mono}>{prediction.release}</span>, {describeBasis(prediction)}
          </li>
        ))}
      </ul>
    </>
  );
}

function ReasonItem({ reason, analysis }: { reason: Reason; analysis: Analysis }): ReactNode {
  const { message, finding: index, sdkFault, remedy, remedyCode } = reason;
  const reveal = useReveal();
  const finding = index === undefined ? undefined : analysis.report.findings[index];
  return (
    <div>
      <p>
        <Prose>{message}</Prose>{" "}
        {finding && (
          <button
            className={`${controls.jump} ${styles.cause}`}
            title={finding.message}
            onClick={() => reveal.select(finding)}
          >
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
      <RemedyCode>{remedyCode}</RemedyCode>
    </div>
  );
}
