import type { ReactNode } from "react";
import type { Analysis } from "../../core/check.ts";
import { type ClientPrediction, predictClients, type Reason } from "../../core/clients/predict.ts";
import { CLIENTS } from "../../core/clients/table.ts";
import { capitalised } from "../../core/words.ts";
import { Status } from "../ui/Mark.tsx";
import { Prose } from "../ui/Prose.tsx";
import { CardText, Jump, Row } from "./card/parts.tsx";
import { useReveal } from "./reveal.ts";

export default function Clients({ analysis }: { analysis: Analysis }): ReactNode {
  return (
    <div className="sheet">
      <section>
        <h2>Official clients</h2>
        <p className="muted">
          A prediction for each client at its default settings; no SDK runs here. Cardlens's tests compare the JS rows
          with the real clients. They do not cover the Python rows, which describe the releases named.
        </p>
        <ul className="boxes">
          {predictClients(analysis.card, analysis.result.findings).map((prediction, index) => (
            <Prediction
              key={prediction.client}
              name={CLIENTS[index]!.name}
              prediction={prediction}
              analysis={analysis}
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
}: {
  name: string;
  prediction: ClientPrediction;
  analysis: Analysis;
}): ReactNode {
  const { release, usable, interface: picked, signIn, reasons, drops } = prediction;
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
            <Jump to={analysis.card!.root.atPointer(picked.pointer)}>
              <CardText>{`${picked.binding} at ${picked.url ?? "no address"}`}</CardText>
            </Jump>
          </Row>
          <Row term="Sees">
            <CardText>{capitalised(signIn!.summary)}</CardText>
          </Row>
          {drops.length > 0 && <Row term="Loses">{list(drops)}</Row>}
        </dl>
      )}
    </li>
  );
}

function Remark({ remark: { message, finding: index }, analysis }: { remark: Reason; analysis: Analysis }): ReactNode {
  const reveal = useReveal();
  const finding = index === undefined ? undefined : analysis.result.findings[index];
  return (
    <p>
      <Prose>{message}</Prose>{" "}
      {finding && (
        <button className="jump cause" title={finding.message} onClick={() => reveal(finding)}>
          {finding.rule}, line {finding.line}
        </button>
      )}
    </p>
  );
}
