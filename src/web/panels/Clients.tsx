import type { ReactNode } from "react";
import type { Card } from "../../core/card/card.ts";
import { CLIENTS } from "../../core/clients/index.ts";
import type { ClientPrediction, Reason } from "../../core/report.ts";
import { capitalised } from "../../core/words.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import { useCard } from "../analysis/useCard.ts";
import { Status } from "../ui/Mark.tsx";
import { Prose } from "../ui/Prose.tsx";
import { CardText, Jump, Row } from "./card/parts.tsx";
import { useReveal } from "./reveal.ts";

export default function Clients({ analysis }: { analysis: Analysis }): ReactNode {
  const card = useCard(analysis);
  return (
    <div className="sections">
      <section>
        <h2>Official clients</h2>
        <p className="muted">
          A prediction for each client at its default settings; no SDK runs here. Cardlens's tests compare the JS rows
          with the real clients. They do not cover the Python rows, which describe the releases named.
        </p>
        <ul className="boxes">
          {analysis.report.clients.map((prediction, index) => (
            <Prediction
              key={prediction.client}
              name={CLIENTS[index]!.name}
              prediction={prediction}
              analysis={analysis}
              card={card}
            />
          ))}
        </ul>
      </section>
    </div>
  );
}

function Prediction({
  name,
  prediction,
  analysis,
  card,
}: {
  name: string;
  prediction: ClientPrediction;
  analysis: Analysis;
  card?: Card;
}): ReactNode {
  const { release, usable, interface: picked, signIn: security, reasons, drops } = prediction;
  const list = (remarks: Reason[]): ReactNode =>
    remarks.map((remark, index) => <Remark key={index} remark={remark} analysis={analysis} />);
  return (
    <li>
      <div className="headline">
        <h3>{name}</h3>
        <Status tone={!usable ? "error" : drops.length > 0 ? "warning" : "good"}>
          {!usable ? "Cannot use the card" : drops.length > 0 ? "Can use the card, with losses" : "Can use the card"}
        </Status>
        <span className="mono muted">{release}</span>
      </div>
      {list(reasons)}
      {picked && (
        <dl className="rows">
          <Row term="Calls">
            <Jump to={card!.root.atPointer(picked.pointer)}>
              <CardText>{`${picked.binding} at ${picked.url ?? "no address"}`}</CardText>
            </Jump>
          </Row>
          <Row term="Sees">
            <CardText>{capitalised(security!.summary)}</CardText>
          </Row>
          {drops.length > 0 && <Row term="Loses">{list(drops)}</Row>}
        </dl>
      )}
    </li>
  );
}

function Remark({ remark: { message, finding: index }, analysis }: { remark: Reason; analysis: Analysis }): ReactNode {
  const reveal = useReveal();
  const finding = index === undefined ? undefined : analysis.report.findings[index];
  return (
    <p>
      <Prose>{message}</Prose>{" "}
      {finding && (
        <button className="jump cause" title={finding.message} onClick={() => reveal.select(finding)}>
          {finding.rule}, line {finding.line}
        </button>
      )}
    </p>
  );
}
