import type { Comparison } from "../../core/compare/change.ts";
import { type PlacedChange, placedDiff } from "../../core/compare/diff.ts";
import { NotACardError, type FetchEvidence } from "../../core/compare/side.ts";
import { PAGE_WORDING } from "../analysis/page-wording.ts";
import { serve } from "../workers/serve.ts";
import { unminified } from "../workspace/unminified.ts";

export interface Compared {
  /** The texts that the changes' ranges point into. */
  texts: { before: string; after: string };
  comparison: Comparison<PlacedChange>;
}

/** An error loses its fields on the way out of a worker, so a refusal is returned. */
function compare(
  oldText: string,
  newText: string,
  served: [old: FetchEvidence, next: FetchEvidence],
): Compared | Pick<NotACardError, "side" | "reason"> {
  const texts = { before: unminified(oldText), after: unminified(newText) };
  try {
    return { texts, comparison: placedDiff(texts.before, texts.after, served, { wording: PAGE_WORDING }) };
  } catch (error) {
    if (error instanceof NotACardError) return { side: error.side, reason: error.reason };
    throw error;
  }
}

const api = { compare };
export type CompareApi = typeof api;
serve(api);
