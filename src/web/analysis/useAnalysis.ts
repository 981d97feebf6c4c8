import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { CardDocument } from "../workspace/state.ts";
import { type Analysis, editorAnalyzer } from "./Analyzer.ts";

/** Past this length a check would compete with the editor for the processor, so it waits for a pause in typing. */
const LONGEST_INSTANT_TEXT = 100_000;
const PAUSE_MS = 300;
/** A quicker check does not show "Checking…", which would flicker on every key. */
const LATE_MS = 200;

export interface AnalysisState {
  /** Of the current text, or of an earlier one until that is ready. Never that of another document. */
  analysis?: Analysis;
  error?: string;
  /** The report on the current text is overdue, so `analysis` is shown as out of date. */
  isLate: boolean;
  retry: () => void;
}

export function useAnalysis(doc: CardDocument): AnalysisState {
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ["analysis", doc],
    async queryFn({ signal }) {
      if (doc.isEdited && doc.text.length > LONGEST_INSTANT_TEXT)
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      return editorAnalyzer.analyze(doc, signal);
    },
    placeholderData: keepPreviousData,
  });
  return {
    analysis: data?.documentKey === doc.key ? data : undefined,
    error: error?.message,
    isLate: useHasLasted(isFetching, LATE_MS),
    retry: () => void refetch(),
  };
}

/** Whether the condition has held without a break for this long. */
function useHasLasted(condition: boolean, ms: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  if (hasLasted && !condition) setLasted(false);
  useEffect(() => {
    const timer = condition ? setTimeout(() => setLasted(true), ms) : undefined;
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && hasLasted;
}

export const isReadable = ({ report }: Analysis): boolean => report.layout !== "unknown";

/** The document's latest analysis in which the text could be read as a card. */
export function useLastReadable(analysis: Analysis | undefined, { key }: CardDocument): Analysis | undefined {
  const [last, setLast] = useState<Analysis>();
  if (analysis && analysis !== last && isReadable(analysis)) setLast(analysis);
  return last?.documentKey === key ? last : undefined;
}
