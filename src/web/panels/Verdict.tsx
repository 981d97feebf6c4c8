import type { ReactNode } from "react";
import { toneOf, verdictOf } from "../../core/verdict.ts";
import type { AnalysisState } from "../analysis/useAnalysis.ts";
import { Mark, type Tone } from "../ui/Mark.tsx";
import { ClientRow } from "./ClientRow.tsx";

interface Props extends AnalysisState {
  /** Why the file or the link gave no text. */
  fault?: string;
}

function describe({ analysis, error, isLate, fault }: Props): [Tone, headline: string, details: string] {
  if (fault) return ["warning", "Not checked", fault];
  if (error !== undefined && !isLate) return ["warning", "Not checked", `${error} Your text is kept.`];
  if (!analysis || isLate) return ["unknown", "Checking…", ""];
  const { report, settings } = analysis;
  const [validity, layout, ...details] = verdictOf(report);
  const pinned = settings.spec !== undefined && report.layout !== "unknown" ? " (pinned)" : "";
  return [toneOf(report), validity, [layout + pinned, ...details].join(" · ")];
}

export function Verdict(state: Props): ReactNode {
  const [tone, headline, details] = describe(state);
  return (
    <div className={`answer ${tone}`}>
      <div role="status" className={`verdict ${tone}`}>
        <Mark tone={tone} />
        <strong>{headline}</strong> <span>{details}</span>
        {state.error !== undefined && !state.isLate && <button onClick={state.retry}>Try again</button>}
      </div>
      {state.analysis && !state.fault && <ClientRow analysis={state.analysis} isLate={state.isLate} />}
    </div>
  );
}
