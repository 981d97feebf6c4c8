// The core's hover and completion as plain data. Both parse the whole text, which is too slow for the main thread.
import { completionsAt } from "../../core/editor/completion.ts";
import { hoverAt } from "../../core/editor/hover.ts";
import { Lines } from "../../core/json/lines.ts";
import type { Range } from "../../core/report.ts";
import { type Field, typeName } from "../../core/spec/tables.ts";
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

const summaryOf = (field: Field): string => `${typeName(field.type)} · ${field.required ? "required" : "optional"}`;

function hover(text: string, offset: number, pinned?: SpecVersion): { range: Range; markdown: string } | undefined {
  const found = hoverAt(text, offset, pinned);
  if (!found) return undefined;
  const { field, span, isForeign } = found;
  const { name, version, section } = field.table;
  const source = `A2A ${version}${isForeign ? " only" : ""}, §${section} ${name}`;
  const markdown = `**${field.name}** · ${summaryOf(field)}\n\n${field.description}\n\n*${source}*`;
  return { range: new Lines(text).rangeOf(span), markdown };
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
