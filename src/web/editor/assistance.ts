// Hover and completion, in Monaco's terms.
import type { Remote } from "comlink";
import type { Finding } from "../../core/report/report.ts";
import type { SpecVersion } from "../../core/spec/versions.ts";
import { WorkerClient } from "../workers/WorkerClient.ts";
import type { TextBinding } from "./TextBinding.ts";
import type { AssistanceApi } from "./assistance.worker.ts";
import { LANGUAGE, monaco } from "./monaco.ts";

const assistant = new WorkerClient<AssistanceApi>(
  () => new Worker(new URL("./assistance.worker.ts", import.meta.url), { type: "module" }),
);
assistant.start();

/** Resolves to undefined if Monaco cancels the request. */
async function ask<Answer>(
  question: (api: Remote<AssistanceApi>) => Promise<Answer>,
  token: monaco.CancellationToken,
): Promise<Answer | undefined> {
  const controller = new AbortController();
  token.onCancellationRequested(() => controller.abort());
  return assistant.run(question, controller.signal).catch((error: unknown) => {
    if (controller.signal.aborted) return undefined;
    throw error;
  });
}

/** Monaco puts the messages of the findings above these entries. */
export function provideHover(
  binding: TextBinding,
  pinned: () => SpecVersion | undefined,
  findings: () => Finding[],
): monaco.IDisposable {
  return monaco.languages.registerHoverProvider(LANGUAGE, {
    async provideHover(model, position, token) {
      const [text, offset] = [model.getValue(), model.getOffsetAt(position)];
      const marked = findings().flatMap((finding) =>
        finding.field && binding.rangeOf(finding).containsPosition(position) ? finding.field : [],
      );
      const hover = await ask((api) => api.hover(text, offset, marked, pinned()), token);
      return (
        hover && {
          range: hover.range && binding.rangeOf(hover.range),
          contents: hover.entries.map((value) => ({ value })),
        }
      );
    },
  });
}

export function provideCompletion(binding: TextBinding, pinned: () => SpecVersion | undefined): monaco.IDisposable {
  const { CompletionItemKind, CompletionItemInsertTextRule } = monaco.languages;
  return monaco.languages.registerCompletionItemProvider(LANGUAGE, {
    triggerCharacters: ['"', ":"],
    async provideCompletionItems(model, position, _context, token) {
      const [text, offset] = [model.getValue(), model.getOffsetAt(position)];
      const found = (await ask((api) => api.suggest(text, offset, pinned()), token)) ?? [];
      const suggestions = found.map(
        ({ label, snippet, range, commaRange, startsWithQuote, field }, index): monaco.languages.CompletionItem => ({
          label,
          kind: field ? CompletionItemKind.Property : CompletionItemKind.Value,
          detail: field?.summary,
          documentation: field?.description,
          insertText: snippet,
          insertTextRules: CompletionItemInsertTextRule.InsertAsSnippet,
          // Monaco matches against what the range covers, and that includes an opening quote.
          filterText: startsWithQuote && !label.startsWith('"') ? `"${label}` : label,
          sortText: `${field?.isRequired ? 0 : 1}${String(index).padStart(3, "0")}`,
          range: binding.rangeOf(range),
          additionalTextEdits: commaRange && [{ range: binding.rangeOf(commaRange), text: "," }],
        }),
      );
      return { suggestions };
    },
  });
}
