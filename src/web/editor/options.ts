import type { monaco } from "./monaco.ts";

export const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  ariaLabel: "Card JSON. Press Escape and then Tab to leave the editor.",
  automaticLayout: true,
  fixedOverflowWidgets: true,
  // Each region is a decoration that every edit goes through. The outermost are the ones kept.
  foldingMaximumRegions: 500,
  fontFamily: "ui-monospace, SFMono-Regular, Menlo, Consolas, 'DejaVu Sans Mono', monospace",
  fontSize: 13,
  lineHeight: 20,
  lineNumbersMinChars: 3,
  minimap: { enabled: false },
  overviewRulerBorder: false,
  padding: { top: 8, bottom: 8 },
  placeholder: "Paste a card, or press Ctrl+Space for a minimal one.",
  quickSuggestions: { other: true, strings: true },
  renderLineHighlight: "none",
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false, verticalScrollbarSize: 10 },
  unusualLineTerminators: "off",
  wordBasedSuggestions: "off",
  wordWrap: "on",
  wrappingIndent: "indent",
};
