import type { Severity } from "../../core/report.ts";
import { visible } from "../../core/words.ts";
import type { Content } from "../workspace/document.ts";
import { backgroundAnalyzer } from "./Analyzer.ts";

/** What a list says about a document. */
export interface Summary extends Record<Severity, number> {
  agent: string;
  verdict: "Valid" | "Invalid" | "Unreadable";
  layout: string;
}

/** A document is never changed in place, so an edit to one row checks only that row again. */
const summaries = new WeakMap<Content, Summary>();

export async function summarize(doc: Content, signal: AbortSignal): Promise<Summary> {
  const { text, spec, fault } = doc;
  if (fault) return { agent: fault, verdict: "Unreadable", layout: "", error: 1, warning: 0, hint: 0 };
  if (!summaries.has(doc)) {
    const {
      name = "",
      valid,
      layout,
      counts,
    } = await backgroundAnalyzer.worker.run((api) => api.analyze(text, {}, { spec }), signal);
    summaries.set(doc, { agent: visible(name.slice(0, 60)), verdict: valid ? "Valid" : "Invalid", layout, ...counts });
  }
  return summaries.get(doc)!;
}
