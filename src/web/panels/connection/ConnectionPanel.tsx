import type { ReactNode } from "react";
import type { Question } from "../../../core/report/report.ts";
import type { Analysis } from "../../analysis/Analyzer.ts";
import { useCard } from "../../analysis/useCard.ts";
import { agentOf } from "../../network/calls.ts";
import type { Connection } from "../../network/useConnection.ts";
import { Status, type Tone } from "../../ui/Mark.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { type CardDocument, useDispatch } from "../../workspace/state.ts";
import { Discovery, UnversionedCard } from "./Discovery.tsx";
import { LiveCheck } from "./LiveCheck.tsx";
import { OtherAgent } from "./OtherAgent.tsx";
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
  const dispatch = useDispatch();
  const agent = card && agentOf(card, doc, connection, dispatch);
  const { fetch } = connection;
  // With no card fetched, this section comes first. Its key moves it there with the sign-in form as it is, focus included.
  const discovery = (
    <Discovery key="discovery" fetch={fetch} search={(fetch ? fetch.report : report)?.fetched}>
      {!fetch && doc.found && (
        <UnversionedCard key={doc.key} found={doc.found} address={doc.address} judgement={report.unversionedCard} />
      )}
      <SignInForm agent={agent} doc={doc} connection={connection} />
    </Discovery>
  );
  return (
    <div className={layouts.sections}>
      {fetch && discovery}
      {agent && <OtherAgent agent={agent} connection={connection} />}
      {agent && !fetch && <LiveCheck agent={agent} doc={doc} analysis={analysis} connection={connection} />}
      {!fetch && <Questions questions={report.questions ?? []} />}
      {!fetch && discovery}
      {agent && <TestMessage agent={agent} report={fetch ? undefined : report} doc={doc} connection={connection} />}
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
