// The core's hover and completion, in Monaco's terms.
import { completionsAt } from "../../core/editor/completion.ts";
import { hoverAt } from "../../core/editor/hover.ts";
import { type Field, type SpecVersion, typeName } from "../../core/spec/tables.ts";
import { LANGUAGE, monaco } from "./monaco.ts";
import type { TextBinding } from "./TextBinding.ts";

const summaryOf = (field: Field): string => `${typeName(field.type)} · ${field.required ? "required" : "optional"}`;

export function provideHover(binding: TextBinding, pinned: () => SpecVersion | undefined): monaco.IDisposable {
  return monaco.languages.registerHoverProvider(LANGUAGE, {
    provideHover(model, position) {
      const hover = hoverAt(model.getValue(), model.getOffsetAt(position), pinned());
      if (!hover) return undefined;
      const { field, span, isForeign } = hover;
      const { name, version, section } = field.table;
      const source = `A2A ${version}${isForeign ? " only" : ""}, §${section} ${name}`;
      const value = `**${field.name}** · ${summaryOf(field)}\n\n${field.description}\n\n*${source}*`;
      return { range: binding.rangeOfSpan(span), contents: [{ value }] };
    },
  });
}

export function provideCompletion(binding: TextBinding, pinned: () => SpecVersion | undefined): monaco.IDisposable {
  const { CompletionItemKind, CompletionItemInsertTextRule } = monaco.languages;
  return monaco.languages.registerCompletionItemProvider(LANGUAGE, {
    triggerCharacters: ['"', ":"],
    provideCompletionItems(model, position) {
      const text = model.getValue();
      const suggestions = completionsAt(text, model.getOffsetAt(position), pinned()).map(
        ({ label, snippet, span, field }, index): monaco.languages.CompletionItem => ({
          label,
          kind: field ? CompletionItemKind.Property : CompletionItemKind.Value,
          detail: field && summaryOf(field),
          documentation: field?.description,
          insertText: snippet,
          insertTextRules: CompletionItemInsertTextRule.InsertAsSnippet,
          // Monaco matches against what the range covers, and that includes an opening quote.
          filterText: text[span.start] === '"' && !label.startsWith('"') ? `"${label}` : label,
          sortText: `${field?.required ? 0 : 1}${String(index).padStart(3, "0")}`,
          range: binding.rangeOfSpan(span),
        }),
      );
      return { suggestions };
    },
  });
}
