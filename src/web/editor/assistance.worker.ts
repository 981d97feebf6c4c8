// The core's hover and completion as plain data. Both parse the whole text, which is too slow for the main thread.
import { completionsAt } from "../../core/editor/completion.ts";
import { type FieldName, fieldNamed, summaryOf } from "../../core/editor/field-entry.ts";
import { hoverAt, markdownOf } from "../../core/editor/hover.ts";
import { Lines, type Range } from "../../core/json/lines.ts";
import type { SpecVersion } from "../../core/spec/versions.ts";
import { serve } from "../workers/serve.ts";

export interface Suggestion {
  label: string;
  snippet: string;
  range: Range;
  /** Where a missing comma goes. */
  commaRange?: Range;
  startsWithQuote: boolean;
  field?: { summary: string; description: string; isRequired: boolean };
}

/** Over a finding, shows the finding's field, since a missing or misspelt field is not under the pointer. */
function hover(
  text: string,
  offset: number,
  marked: FieldName[],
  pinned?: SpecVersion,
): { range?: Range; entries: string[] } {
  const found = hoverAt(text, offset, pinned);
  const fields = new Set(marked.length > 0 ? marked.map(fieldNamed) : found && [found.field]);
  return {
    range: found && new Lines(text).rangeOf(found.span),
    entries: [...fields].map((field) => markdownOf(field, field === found?.field && found.isForeign)),
  };
}

function suggest(text: string, offset: number, pinned?: SpecVersion): Suggestion[] {
  const lines = new Lines(text);
  return completionsAt(text, offset, pinned).map(({ label, snippet, span, commaAt, field }) => ({
    label,
    snippet,
    range: lines.rangeOf(span),
    commaRange: commaAt === undefined ? undefined : lines.rangeOf({ start: commaAt, end: commaAt }),
    startsWithQuote: text[span.start] === '"',
    field: field && { summary: summaryOf(field), description: field.description, isRequired: field.required ?? false },
  }));
}

const api = { hover, suggest };
export type AssistanceApi = typeof api;
serve(api);
