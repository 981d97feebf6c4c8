import { useMemo } from "react";
import { type Card, cardIn } from "../../core/card/card.ts";
import type { Analysis } from "./Analyzer.ts";

/** The card's model cannot be cloned out of the worker, so it is read again. */
export function useCard(analysis: Analysis | undefined): Card | undefined {
  const [text, spec, origin] = [analysis?.text, analysis?.settings.spec, analysis?.evidence.found];
  return useMemo(() => (text === undefined ? undefined : cardIn(text, { spec, origin })), [text, spec, origin]);
}
