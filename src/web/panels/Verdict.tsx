import { type ReactNode, useMemo } from "react";
import { isSameJson, tryParse } from "../../core/json/value.ts";
import { toneOf, verdictOf } from "../../core/report/verdict.ts";
import type { AnalysisState } from "../analysis/useAnalysis.ts";
import { Mark, type Tone } from "../ui/Mark.tsx";
import { Prose } from "../ui/Prose.tsx";
import { type CardDocument, type Notice, useDispatch } from "../workspace/state.ts";
import { ClientRow } from "./ClientRow.tsx";
import controls from "../ui/controls.module.css";
import styles from "./Verdict.module.css";

interface Props extends AnalysisState {
  doc: CardDocument;
  failedFetch?: Notice;
}

function describe({ analysis, error, isLate, doc: { fault } }: Props): [Tone, headline: string, details: string] {
  if (fault) return ["warning", "Not checked", fault];
  if (error !== undefined && !isLate) return ["warning", "Not checked", `${error} Your text is kept.`];
  if (!analysis || isLate) return ["unknown", "Checking…", ""];
  const { report, settings } = analysis;
  const [headline, ...details] = verdictOf(report, settings.spec !== undefined && report.layout !== "unknown");
  return [toneOf(report), headline, details.join(" · ")];
}

export function Verdict(state: Props): ReactNode {
  const { analysis, doc, failedFetch, error, isLate } = state;
  const [tone, headline, details] = describe(state);
  if (failedFetch) return <FailedFetch {...failedFetch} earlier={doc.fault ? undefined : `${headline} · ${details}`} />;
  return (
    <div className={styles.answer} data-tone={tone}>
      <div role="status" className={styles.verdict} data-tone={tone}>
        <Mark tone={tone} />
        <strong>{headline}</strong>{" "}
        <span>
          <Prose>{details}</Prose>
        </span>
        {error !== undefined && !isLate && <button onClick={state.retry}>Try again</button>}
      </div>
      {analysis && doc.contactedText !== undefined && <Unserved contacted={doc.contactedText} text={analysis.text} />}
      {analysis && !doc.fault && <ClientRow analysis={analysis} isLate={isLate} />}
    </div>
  );
}

/** `earlier` is the verdict on the card that the fetch left in the editor. */
function FailedFetch({ tone, text, offer, earlier }: Notice & { earlier?: string }): ReactNode {
  const dispatch = useDispatch();
  const shownTone = tone === "error" ? tone : "warning";
  return (
    <div className={styles.answer} data-tone={shownTone}>
      <div role="status" className={styles.verdict} data-tone={shownTone}>
        <Mark tone={shownTone} />
        <strong>No card fetched</strong>{" "}
        <span>
          <Prose>{text}</Prose>
        </span>
        {offer && <button onClick={() => dispatch(offer.action)}>{offer.label}</button>}
      </div>
      {earlier && (
        <p className={styles.aside}>
          The editor still holds the earlier text: {earlier.replace(/\.?$/, ".")}{" "}
          <button className={`${controls.jump} ${controls.link}`} onClick={() => dispatch({ type: "resume" })}>
            Back to it
          </button>
        </p>
      )}
    </div>
  );
}

/** An edit here mends nothing for callers until the agent serves it. */
function Unserved({ contacted, text }: { contacted: string; text: string }): ReactNode {
  const hasChanged = useMemo(
    () => text !== contacted && !isSameJson(tryParse(text), tryParse(contacted)),
    [contacted, text],
  );
  return hasChanged && <p className={styles.aside}>Changed here only: the agent must now serve this card.</p>;
}
