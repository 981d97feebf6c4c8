import { analyze, reportMiss } from "../../core/analyze.ts";
import { decodePermalink, type Permalink, PermalinkError, permalinkFragmentOf } from "../../core/permalink.ts";
import { serve } from "../workers/serve.ts";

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

const api = { analyze, reportMiss, readLink };
export type AnalysisApi = typeof api;
serve(api);
