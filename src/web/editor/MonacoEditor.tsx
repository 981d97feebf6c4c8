import { type ReactNode, useEffect, useEffectEvent, useImperativeHandle, useLayoutEffect, useRef } from "react";
import type { Severity } from "../../core/report.ts";
import { fixOne } from "../repair/repairs.ts";
import { useDispatch } from "../workspace/state.ts";
import { provideCompletion, provideHover } from "./assistance.ts";
import type { EditorProps, Handover } from "./editor-props.ts";
import { LANGUAGE, monaco } from "./monaco.ts";
import { provideQuickFixes } from "./quick-fixes.ts";
import { TextBinding } from "./TextBinding.ts";

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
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
  quickSuggestions: { other: true, strings: true },
  renderLineHighlight: "none",
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false, verticalScrollbarSize: 10 },
  unusualLineTerminators: "off",
  wordBasedSuggestions: "off",
  wordWrap: "on",
  wrappingIndent: "indent",
};

/** Monaco's own hints are three dots that nobody finds. */
const MARKER_SEVERITIES: Record<Severity, monaco.MarkerSeverity> = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  hint: monaco.MarkerSeverity.Info,
};

export function MonacoEditor({ ref, doc, analysis, handover }: EditorProps & { handover: Handover }): ReactNode {
  const dispatch = useDispatch();
  const container = useRef<HTMLDivElement>(null);
  const mounted = useRef<{ editor: monaco.editor.IStandaloneCodeEditor; binding: TextBinding }>(null);
  const currentDocument = useEffectEvent(() => doc);
  const currentAnalysis = useEffectEvent(() => analysis);

  useLayoutEffect(() => {
    const model = monaco.editor.createModel("", LANGUAGE);
    model.updateOptions({ tabSize: 2 });
    const binding = new TextBinding(model, (text, isWhollyNew) => dispatch({ type: "edit", text, isWhollyNew }));
    binding.write(currentDocument().text);
    const editor = monaco.editor.create(container.current!, { ...OPTIONS, model });
    letEscapeFreeTab(editor);
    if (handover) {
      editor.setSelection(binding.rangeOfSpan({ start: handover[0], end: handover[1] }));
      editor.focus();
    }
    mounted.current = { editor, binding };
    const providers = [provideHover, provideCompletion].map((provide) =>
      provide(binding, () => currentDocument().spec),
    );
    const fixes = provideQuickFixes(
      binding,
      () => currentAnalysis(),
      (...chosen) => void fixOne(...chosen).then(dispatch),
    );
    return () => [...providers, ...fixes, editor, model].forEach((part) => part.dispose());
  }, [dispatch, handover]);

  useLayoutEffect(() => mounted.current!.binding.write(doc.text), [doc.text]);

  useEffect(() => {
    const { editor, binding } = mounted.current!;
    const markers = (analysis?.report.findings ?? []).map((finding) => ({
      ...binding.rangeOf(finding).toJSON(),
      severity: MARKER_SEVERITIES[finding.severity],
      message: finding.message.replaceAll("`", ""),
      code: finding.rule,
    }));
    monaco.editor.setModelMarkers(editor.getModel()!, "cardlens", markers);
  }, [analysis]);

  useImperativeHandle(
    ref,
    () => ({
      select(range) {
        const { editor, binding } = mounted.current!;
        editor.setSelection(binding.rangeOf(range));
        editor.revealRangeInCenterIfOutsideViewport(binding.rangeOf(range));
        container.current!.scrollIntoView({ block: "nearest" });
        editor.focus();
      },
    }),
    [],
  );

  return <div ref={container} className="monaco-host" />;
}

/** Tab indents, which would trap a keyboard user. */
function letEscapeFreeTab(editor: monaco.editor.IStandaloneCodeEditor): void {
  const { Escape, Shift, Tab } = monaco.KeyCode;
  editor.onKeyDown(({ keyCode }) => {
    if (keyCode !== Tab && keyCode !== Shift) editor.updateOptions({ tabFocusMode: keyCode === Escape });
  });
  // Someone who only tabs through the page passes straight through.
  editor.onDidBlurEditorText(() => editor.updateOptions({ tabFocusMode: true }));
  editor.onMouseDown(() => editor.updateOptions({ tabFocusMode: false }));
  editor.updateOptions({ tabFocusMode: true });
}
