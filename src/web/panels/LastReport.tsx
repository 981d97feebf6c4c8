import { createContext, type ReactNode, use, useState } from "react";
import type { Analysis } from "../analysis/Analyzer.ts";
import type { CardDocument } from "../workspace/state.ts";

interface Shown {
  analysis: Analysis;
  doc: CardDocument;
}

interface Props {
  /** Absent until the document's first report. */
  analysis?: Analysis;
  doc: CardDocument;
  children: (shown: Shown) => ReactNode;
}

const OutgoingContext = createContext(false);

/** Whether the panel is about a document that has left the editor. Nothing may be sent on its behalf. */
export const useIsOutgoing = (): boolean => use(OutgoingContext);

/** Shows the last document until the next has a report, so that a field keeps its focus when a card arrives. */
export function LastReport({ analysis, doc, children }: Props): ReactNode {
  const [shown, setShown] = useState<Shown>();
  if (analysis && (shown?.analysis !== analysis || shown.doc !== doc)) setShown({ analysis, doc });
  return shown && <OutgoingContext value={!analysis}>{children(shown)}</OutgoingContext>;
}
