import type { monaco } from "./monaco.ts";

export const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions & {
  "bracketPairColorization.enabled": boolean;
} = {
  ariaLabel: "Card JSON. Press Escape and then Tab to leave the editor.",
  automaticLayout: true,
  // It parses the whole text for colours that the page does not use. Models heed only this spelling.
  "bracketPairColorization.enabled": false,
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
  renderLineHighlight: "none",
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false, verticalScrollbarSize: 10 },
  unusualLineTerminators: "off",
  wordBasedSuggestions: "off",
  wordWrap: "on",
  wrappingIndent: "indent",
};

/** Past this many characters, features that read the whole text after each edit slow down typing. */
export const LONG_TEXT = 200_000;

export const featuresFor = (isLong: boolean): monaco.editor.IEditorOptions => ({
  folding: !isLong,
  guides: { highlightActiveIndentation: !isLong },
  matchBrackets: isLong ? "never" : "always",
  quickSuggestions: { other: !isLong, strings: !isLong },
  suggestOnTriggerCharacters: !isLong,
});
