import { standingsOf, type ClientStanding } from "../../core/clients/standing.ts";
import type { Severity } from "../../core/report.ts";
import { toneOf } from "../../core/verdict.ts";
import { visible } from "../../core/words.ts";
import type { Tone } from "../ui/Mark.tsx";
import type { Content } from "../workspace/document.ts";
import { backgroundAnalyzer } from "./Analyzer.ts";

const VERDICTS = { good: "Valid", warning: "Valid, but no client can use it", error: "Invalid" } as const;

/** What a list says about a document. */
export interface Summary extends Record<Severity, number> {
  agent: string;
  verdict: (typeof VERDICTS)[keyof typeof VERDICTS] | "Unreadable";
  tone: Tone;
  clients: ClientStanding[];
  layout: string;
}

/** A document is never changed in place, so an edit to one row checks only that row again. */
const summaries = new WeakMap<Content, Summary>();

export async function summarize(doc: Content, signal: AbortSignal): Promise<Summary> {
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
    const report = await backgroundAnalyzer.worker.run((api) => api.analyze(text, {}, { spec }), signal);
    const { name = "", layout, counts } = report;
    const tone = toneOf(report);
    summaries.set(doc, {
      agent: visible(name.slice(0, 60)),
      verdict: VERDICTS[tone],
      tone,
      clients: standingsOf(report),
      layout,
      ...counts,
    });
  }
  return summaries.get(doc)!;
}
