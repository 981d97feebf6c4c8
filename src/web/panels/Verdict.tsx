import { type ReactNode, useMemo } from "react";
import { isSameJson, tryParse } from "../../core/json/value.ts";
import { toneOf, verdictOf } from "../../core/report/verdict.ts";
import type { AnalysisState } from "../analysis/useAnalysis.ts";
import { Mark, type Tone } from "../ui/Mark.tsx";
import { Prose } from "../ui/Prose.tsx";
import { typedAddressOf, wasKeyLeft } from "../workspace/agent.ts";
import { type CardlessFetch, useDispatch, type Workspace } from "../workspace/state.ts";
import { ClientRow } from "./ClientRow.tsx";
import controls from "../ui/controls.module.css";
import styles from "./Verdict.module.css";

interface Props extends AnalysisState {
  workspace: Workspace;
  /** Stands beside the verdict. */
  children?: ReactNode;
}

const SEE_KEY = "Correct or clear the key in the Signatures tab.";

function describe({ analysis, error, isLate, workspace }: Props): [Tone, headline: string, details: string] {
  const { fault } = workspace.doc;
  if (fault) return ["warning", "Not checked", fault];
  if (error !== undefined && !isLate) return ["warning", "Not checked", `${error} Your text is kept.`];
  if (!analysis || isLate) return ["unknown", "Checking…", ""];
  const { report, settings, verified, evidence } = analysis;
  const tone = toneOf(report);
  const [headline, ...details] = verdictOf(report, settings.spec !== undefined && report.layout !== "unknown");
  const { isHostCard } = evidence.found ?? {};
  if (isHostCard) details.unshift("The path has no card, so this is the host's, which may be another agent's");
  // The user asked for proof, and there is none.
  if (verified.keyFault && tone !== "error") return ["warning", "Not verified", `${verified.keyFault} ${SEE_KEY}`];
  if (verified.keySetFailure && tone === "good") return ["warning", "Not verified", verified.keySetFailure];
  const hasCaveat = isHostCard === true || report.conclusion?.caveats[0] !== undefined;
  return [hasCaveat && tone === "good" ? "warning" : tone, headline, details.join(" · ")];
}

export function Verdict(state: Props): ReactNode {
  const { analysis, workspace, error, isLate, children } = state;
  const { doc, fetch } = workspace;
  const [tone, headline, details] = describe(state);
  const { conclusion } = analysis?.report ?? {};
  // "Works" must not stand beside another agent's address.
  const ofText = conclusion ? (conclusion.isCardValid ? "Valid" : "Invalid") : headline;
  if (fetch) return <NoCard {...fetch} earlier={doc.fault ? undefined : ofText} />;
  const contacted = doc.found ? new URL(doc.found.address).origin : (doc.live ?? doc.sent) && doc.calledOrigin;
  return (
    <div className={styles.answer} data-tone={tone}>
      <div className={styles.beside}>{children}</div>
      <div role="status" className={styles.verdict} data-tone={tone}>
        <Mark tone={tone} />
        <strong>{headline}</strong>{" "}
        <span>
          <Prose>{details}</Prose>
        </span>
        {error !== undefined && !isLate && <button onClick={state.retry}>Try again</button>}
      </div>
      {contacted && typedAddressOf(workspace) !== undefined && (
        <p className={styles.aside}>
          This is about {contacted}, and not the address as it is typed now. <BackButton />
        </p>
      )}
      {wasKeyLeft(workspace) && <p className={styles.aside}>Checked with no key: yours stays with the earlier card.</p>}
      {analysis && doc.contactedText !== undefined && <Unserved contacted={doc.contactedText} text={analysis.text} />}
      {analysis && !doc.fault && <ClientRow analysis={analysis} isLate={isLate} />}
    </div>
  );
}

/** `earlier` is the verdict on the card that the fetch left in the editor. */
function NoCard({ failure, earlier }: CardlessFetch & { earlier?: string }): ReactNode {
  const dispatch = useDispatch();
  const { text = "", offer } = failure ?? {};
  const tone = !failure ? "unknown" : failure.tone === "error" ? "error" : "warning";
  return (
    <div className={styles.answer} data-tone={tone}>
      <div role="status" className={styles.verdict} data-tone={tone}>
        <Mark tone={tone} />
        <strong>{failure ? "No card fetched" : "Fetching…"}</strong>{" "}
        <span>
          <Prose>{text}</Prose>
        </span>
        {offer && <button onClick={() => dispatch(offer.action)}>{offer.label}</button>}
      </div>
      {failure && earlier && (
        <p className={styles.aside}>
          The editor still holds the earlier text: {earlier}. <BackButton />
        </p>
      )}
    </div>
  );
}

function BackButton(): ReactNode {
  const dispatch = useDispatch();
  return (
    <button className={`${controls.jump} ${controls.link}`} onClick={() => dispatch({ type: "resume" })}>
      Back to it
    </button>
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
