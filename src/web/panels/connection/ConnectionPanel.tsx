import type { ReactNode } from "react";
import type { Analysis } from "../../../core/check.ts";
import { judgeLive } from "../../../core/live/judge.ts";
import { answerQuestions, type Question } from "../../../core/questions.ts";
import type { Connection } from "../../network/useConnection.ts";
import { Status, type Tone } from "../../ui/Mark.tsx";
import { Prose } from "../../ui/Prose.tsx";
import type { Sheet } from "../../workspace/state.ts";
import { Discovery } from "./Discovery.tsx";
import { Headers } from "./Headers.tsx";
import { LiveCheck } from "./LiveCheck.tsx";
import { TestMessage } from "./TestMessage.tsx";

interface Props {
  analysis: Analysis;
  sheet: Sheet;
  connection: Connection;
}

export default function ConnectionPanel({ analysis, sheet, connection }: Props): ReactNode {
  const { card } = analysis;
  const rows = card && sheet.live && judgeLive(card, sheet.live);
  const latest = connection.fetching.result;
  const miss = latest?.status === "found" ? undefined : latest;
  const headers = <Headers connection={connection} isWanted={miss?.status === "protected"} />;
  return (
    <div className="sheet">
      {miss && (
        <>
          <Discovery discovery={miss}>{headers}</Discovery>
          <p className="callout">The rest of this tab is about the card in the editor, which that fetch left alone.</p>
        </>
      )}
      {card && <LiveCheck card={card} sheet={sheet} rows={rows} connection={connection} />}
      <Questions questions={answerQuestions(analysis, rows)} />
      {!miss && <Discovery discovery={sheet.found}>{headers}</Discovery>}
      {card && <TestMessage card={card} sheet={sheet} connection={connection} />}
    </div>
  );
}

const TONES: Record<Question["answer"], Tone> = { yes: "good", no: "error", "not tested": "unknown" };

function Questions({ questions }: { questions: Question[] }): ReactNode {
  return (
    <section>
      <h2>Six questions</h2>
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
    </section>
  );
}
