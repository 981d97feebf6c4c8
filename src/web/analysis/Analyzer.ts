import type { Report } from "../../core/report/report.ts";
import type { Evidence } from "../../core/rules/evidence.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { WorkerClient } from "../workers/WorkerClient.ts";
import type { CardDocument } from "../workspace/state.ts";
import type { AnalysisApi } from "./analysis.worker.ts";
import type { Keys, VerificationApi, Verified } from "./verification.worker.ts";

/** A report, with what it was made from. */
export interface Analysis {
  documentKey: number;
  text: string;
  evidence: Evidence;
  settings: Settings;
  report: Report;
  verified: Verified;
}

export const hasKey = (keys?: Keys): keys is Keys =>
  keys !== undefined && (keys.text.trim() !== "" || keys.sets.length > 0);

/** Turns a document into a report, off the main thread. */
export class Analyzer {
  readonly worker = new WorkerClient<AnalysisApi>(
    () => new Worker(new URL("./analysis.worker.ts", import.meta.url), { type: "module" }),
  );
  /** The cryptography loads only once there is a key. */
  private readonly verifier = new WorkerClient<VerificationApi>(
    () => new Worker(new URL("./verification.worker.ts", import.meta.url), { type: "module" }),
  );

  async analyze(doc: CardDocument, signal?: AbortSignal): Promise<Analysis> {
    const { text, spec, framework, found, previous, live, sent, keys } = doc;
    const settings = { spec, framework, questions: true };
    const unversioned = found?.delivery?.unversioned?.differingText;
    const verified = hasKey(keys)
      ? await this.verifier.run((api) => api.verify(text, settings, keys, unversioned), signal)
      : {};
    const evidence = { found, previous, live, sent, verification: verified.verification };
    const report = await this.worker.run((api) => api.analyze(text, evidence, settings), signal);
    return { documentKey: doc.key, text, evidence, settings, report, verified };
  }
}

export const editorAnalyzer = new Analyzer();
/** For tables, links and shared reports, so that they never delay the verdict on the editor's text. */
export const backgroundAnalyzer = new Analyzer();
