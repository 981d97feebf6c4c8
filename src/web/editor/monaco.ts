// The parts of Monaco that the page uses. Its own JSON mode is left out: the core does that work, and knows more.
import * as monaco from "monaco-editor/editor";
// An internal path, which is why Monaco's version is pinned. `features/suggest` alone shows no list.
import "monaco-editor/editor/contrib/suggest/browser/suggestController";
// oxlint-disable-next-line import/default -- Vite makes this module
import EditorWorker from "monaco-editor/editor/editor.worker?worker";
import "monaco-editor/features/bracketMatching/register";
import "monaco-editor/features/clipboard/register";
import "monaco-editor/features/codeAction/register";
import "monaco-editor/features/codicon/register";
import "monaco-editor/features/find/register";
import "monaco-editor/features/folding/register";
import "monaco-editor/features/gotoError/register";
import "monaco-editor/features/hover/register";
import "monaco-editor/features/linesOperations/register";
import "monaco-editor/features/placeholderText/register";
import "monaco-editor/features/wordOperations/register";

export { monaco };
export const LANGUAGE = "json";

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

monaco.languages.register({ id: LANGUAGE });
monaco.languages.setMonarchTokensProvider(LANGUAGE, {
  tokenizer: {
    root: [
      [/"(?:[^"\\]|\\.)*"(?=\s*:)/, "key"],
      [/"(?:[^"\\]|\\.)*"?/, "string"],
      [/-?\d[\d.eE+-]*|\b(?:true|false|null)\b/, "number"],
    ],
  },
});
monaco.languages.setLanguageConfiguration(LANGUAGE, {
  brackets: [
    ["{", "}"],
    ["[", "]"],
  ],
  colorizedBracketPairs: [],
  autoClosingPairs: ["{}", "[]", '""'].map((pair) => ({ open: pair[0]!, close: pair[1]!, notIn: ["string"] })),
});

const dark = matchMedia("(prefers-color-scheme: dark)");

/** The editor takes its colours from the page's style sheet. */
function followPageColours(): void {
  const style = getComputedStyle(document.documentElement);
  // A minifier shortens #ffffff to #fff, which Monaco refuses.
  const colour = (name: string): string => style.getPropertyValue(`--${name}`).replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  monaco.editor.defineTheme("page", {
    base: dark.matches ? "vs-dark" : "vs",
    inherit: true,
    rules: ["key", "string", "number"].map((token) => ({ token, foreground: colour(`json-${token}`) })),
    colors: {
      "editor.background": colour("surface"),
      "editor.foreground": colour("muted"),
      "editor.placeholder.foreground": colour("muted"),
      "editorLineNumber.foreground": colour("muted"),
      "editorLineNumber.activeForeground": colour("text"),
      "editorLineNumber.dimmedForeground": colour("muted"),
      "editorIndentGuide.background1": colour("line"),
      "editorError.foreground": colour("error"),
      "editorWarning.foreground": colour("warning"),
      "editorInfo.foreground": colour("hint"),
    },
  });
  monaco.editor.setTheme("page");
}

followPageColours();
dark.addEventListener("change", followPageColours);
