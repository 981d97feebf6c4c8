import type { ReactNode } from "react";
import type { Question } from "../../../core/report/report.ts";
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
import layouts from "../../ui/layouts.module.css";
import typography from "../../ui/typography.module.css";

interface Props {
  analysis: Analysis;
  doc: CardDocument;
  connection: Connection;
}

export default function ConnectionPanel({ analysis, doc, connection }: Props): ReactNode {
  const { report } = analysis;
  const card = useCard(analysis);
  const { miss, hasFailedFetch } = connection;
  // After a miss this section comes first. Its key moves it there with the sign-in form as it is, focus included.
  const discovery = (
    <Discovery key="discovery" status={miss?.status ?? "found"} search={(miss ?? report).fetched}>
      {!miss && doc.found && <UnversionedCard key={doc.key} found={doc.found} judgement={report.unversionedCard} />}
      <SignInForm card={card} doc={doc} connection={connection} />
    </Discovery>
  );
  return (
    <div className={layouts.sections}>
      {miss && discovery}
      {hasFailedFetch && (
        <p className={typography.callout}>
          The rest of this tab is about the card in the editor, which that fetch left alone.
        </p>
      )}
      {card && !hasFailedFetch && <LiveCheck card={card} doc={doc} analysis={analysis} connection={connection} />}
      {!hasFailedFetch && <Questions questions={report.questions ?? []} />}
      {!miss && discovery}
      {card && (
        <TestMessage card={card} report={hasFailedFetch ? undefined : report} doc={doc} connection={connection} />
      )}
    </div>
  );
}

const TONES: Record<Question["answer"], Tone> = { yes: "good", no: "error", "not tested": "unknown" };

function Questions({ questions }: { questions: Question[] }): ReactNode {
  return (
    <details className={layouts.folded}>
      <summary>Checklist for publishing</summary>
      <ol className={layouts.checklist} aria-label="Checklist for publishing">
        {questions.map(({ question, answer, note }) => (
          <li key={question}>
            <Status tone={TONES[answer]}>{answer}</Status>
            <p>
              {question}{" "}
              <span className={typography.muted}>
                <Prose>{note ?? ""}</Prose>
              </span>
            </p>
          </li>
        ))}
      </ol>
    </details>
  );
}
