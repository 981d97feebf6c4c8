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

const PreviousDocumentContext = createContext(false);

/** Whether the panel still shows the previous document. Its buttons must then send nothing. */
export const useIsPreviousDocument = (): boolean => use(PreviousDocumentContext);

/** Shows the last document until the next has a report, so that a field keeps its focus when a card arrives. */
export function LastReport({ analysis, doc, children }: Props): ReactNode {
  const [shown, setShown] = useState<Shown>();
  if (analysis && (shown?.analysis !== analysis || shown.doc !== doc)) setShown({ analysis, doc });
  return shown && <PreviousDocumentContext value={!analysis}>{children(shown)}</PreviousDocumentContext>;
}
