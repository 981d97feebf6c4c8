import { analyze, reportMiss } from "../../core/analyze.ts";
import { cardIn } from "../../core/card/card.ts";
import type { Report } from "../../core/report/report.ts";
import type { Evidence } from "../../core/rules/evidence.ts";
import { keyNamesOf } from "../../core/security/credential-fields.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { decodePermalink, type Permalink, PermalinkError, permalinkFragmentOf } from "../../core/share/permalink.ts";
import { serve } from "../workers/serve.ts";
import { evidenceAbout } from "./current-evidence.ts";
import { PAGE_SETTINGS, withPageRemedies } from "./page-remedies.ts";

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

/** For the screen. The table's Markdown is the command's, so its rows use `check`. */
function analyzeForEditor(text: string, known: Evidence, settings: Settings): Report {
  const evidence = evidenceAbout(text, known, settings);
  return withPageRemedies(analyze(text, evidence, { ...settings, ...PAGE_SETTINGS }), text, evidence);
}

const check = (text: string, settings: Settings): Report => analyze(text, {}, settings);

function keyNamesIn(text: string): string[] {
  const card = cardIn(text);
  return card ? keyNamesOf(card) : [];
}

const api = { analyze: analyzeForEditor, check, reportMiss, readLink, keyNamesIn };
export type AnalysisApi = typeof api;
serve(api);
