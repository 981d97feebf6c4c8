import type { ReactNode } from "react";
import type { Question } from "../../../core/report.ts";
import type { Analysis } from "../../analysis/Analyzer.ts";
import { useCard } from "../../analysis/useCard.ts";
import type { Connection } from "../../network/useConnection.ts";
import { Status, type Tone } from "../../ui/Mark.tsx";
import { Prose } from "../../ui/Prose.tsx";
import type { CardDocument } from "../../workspace/state.ts";
import { Discovery, UnversionedCard } from "./Discovery.tsx";
import { LiveCheck } from "./LiveCheck.tsx";
import { SignInForm } from "./SignInForm.tsx";
import { TestMessage } from "./TestMessage.tsx";

interface Props {
  analysis: Analysis;
  doc: CardDocument;
  connection: Connection;
}

export default function ConnectionPanel({ analysis, doc, connection }: Props): ReactNode {
  const { report } = analysis;
  const card = useCard(analysis);
  const { miss } = connection;
  const headers = <SignInForm card={card} doc={doc} connection={connection} />;
  return (
    <div className="sections">
      {miss && (
        <>
          <Discovery status={miss.status} search={miss.fetched}>
            {headers}
          </Discovery>
          <p className="callout">The rest of this tab is about the card in the editor, which that fetch left alone.</p>
        </>
      )}
      {card && <LiveCheck card={card} doc={doc} analysis={analysis} connection={connection} />}
      <Questions questions={report.questions ?? []} />
      {!miss && (
        <Discovery status="found" search={report.fetched}>
          {doc.found && <UnversionedCard found={doc.found} judgement={report.unversionedCard} />}
          {headers}
        </Discovery>
      )}
      {card && <TestMessage card={card} sent={report.sent} doc={doc} connection={connection} />}
    </div>
  );
}

const TONES: Record<Question["answer"], Tone> = { yes: "good", no: "error", "not tested": "unknown" };

function Questions({ questions }: { questions: Question[] }): ReactNode {
  return (
    <details className="folded">
      <summary>Six questions</summary>
      <ol className="checklist" aria-label="Six questions">
        {questions.map(({ question, answer, note }) => (
          <li key={question}>
            <Status tone={TONES[answer]}>{answer}</Status>
            <p>
              {question}{" "}
              <span className="muted">
                <Prose>{note ?? ""}</Prose>
              </span>
            </p>
          </li>
        ))}
      </ol>
    </details>
  );
}
