import { type ClientStanding, standingsOf } from "../../core/clients/standing.ts";
import type { Severity } from "../../core/common/severity.ts";
import { visible } from "../../core/common/words.ts";
import type { Report } from "../../core/report/report.ts";
import { toneOf, VERDICT_WORDS } from "../../core/report/verdict.ts";
import type { Tone } from "../ui/Mark.tsx";
import type { Content } from "../workspace/document.ts";
import { backgroundAnalyzer } from "./Analyzer.ts";

/** What the table and Recent show for a document. */
export interface DocumentSummary extends Record<Severity, number> {
  agent: string;
  verdict: (typeof VERDICT_WORDS)[keyof typeof VERDICT_WORDS] | "Unreadable";
  tone: Tone;
  clients: ClientStanding[];
  layout: string;
  /** Absent when there was no text. */
  report?: Report;
}

/** A document is never changed in place, so an edit to one row checks only that row again. */
const summaries = new WeakMap<Content, DocumentSummary>();

export async function summarize(doc: Content, signal: AbortSignal): Promise<DocumentSummary> {
  const { text, spec, fault } = doc;
  if (fault)
    return {
      agent: fault,
      verdict: "Unreadable",
      tone: "error",
      clients: [],
      layout: "",
      error: 1,
      warning: 0,
      hint: 0,
    };
  if (!summaries.has(doc)) {
    const report = await backgroundAnalyzer.worker.run((api) => api.check(text, { spec }), signal);
    const { name = "", layout, counts } = report;
    const tone = toneOf(report);
    summaries.set(doc, {
      agent: visible(name.slice(0, 60)),
      verdict: VERDICT_WORDS[tone],
      tone,
      clients: standingsOf(report),
      layout,
      report,
      ...counts,
    });
  }
  return summaries.get(doc)!;
}
