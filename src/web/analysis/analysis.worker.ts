import type { NotFound } from "../../core/agent/evidence.ts";
import { analyze, reportNotFound } from "../../core/analyze.ts";
import type { Report } from "../../core/report/report.ts";
import type { Evidence } from "../../core/rules/evidence.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { decodePermalink, type Permalink, PermalinkError, permalinkFragmentOf } from "../../core/share/permalink.ts";
import { serve } from "../workers/serve.ts";
import { evidenceAbout } from "./current-evidence.ts";
import { PAGE_WORDING } from "./page-wording.ts";

export type LinkContents = Permalink | { fault: string };

/** Undefined when the address is not a link to a card. */
async function readLink(address: string): Promise<LinkContents | undefined> {
  const fragment = permalinkFragmentOf(address);
  try {
    return fragment ? await decodePermalink(fragment) : undefined;
  } catch (error) {
    if (error instanceof PermalinkError) return { fault: error.message };
    throw error;
  }
}

const analyzeForEditor = (text: string, known: Evidence, settings: Settings): Report =>
  analyze(text, evidenceAbout(text, known, settings), { ...settings, wording: PAGE_WORDING });

/** A table's rows are worded for the command, as the table's Markdown report is the same as the command's. */
const check = (text: string, settings: Settings): Report => analyze(text, {}, settings);

const api = {
  analyze: analyzeForEditor,
  check,
  reportNotFound: (search: NotFound) => reportNotFound(search, PAGE_WORDING),
  readLink,
};
export type AnalysisApi = typeof api;
serve(api);
