import {
  type Dispatch,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from "react";
import { flushSync } from "react-dom";
import type { SpecVersion } from "../../core/spec/versions.ts";
import { fixOne } from "../repair/repairs.ts";
import { useDispatch } from "../workspace/state.ts";
import { useAction } from "../workspace/useAction.ts";
import { provideCompletion, provideHover } from "./assistance.ts";
import { type InnerEditorProps, type PlainSelection, splitAt } from "./editor-props.ts";
import { adjustKeys, onUndoPastStart } from "./keys.ts";
import { showMarkers } from "./markers.ts";
import { monaco } from "./monaco.ts";
import { featuresFor, LONG_TEXT, OPTIONS } from "./options.ts";
import { provideQuickFixes } from "./quick-fixes.ts";
import { TextBinding } from "./TextBinding.ts";

export function MonacoEditor({
  ref,
  doc,
  analysis,
  plainSelection,
  selectionRef,
}: InnerEditorProps & { plainSelection: PlainSelection }): ReactNode {
  const dispatch = useDispatch();
  const fix = useAction(fixOne);
  const container = useRef<HTMLDivElement>(null);
  const mounted = useRef<{ editor: monaco.editor.IStandaloneCodeEditor; binding: TextBinding }>(null);
  const currentDocument = useEffectEvent(() => doc);
  const currentAnalysis = useEffectEvent(() => analysis);

  useLayoutEffect(() => {
    const editor = monaco.editor.create(container.current!, { ...OPTIONS, model: null });
    const dispatchEdit = beforeNextKey(dispatch);
    const binding = new TextBinding(editor, (text, kind) => dispatchEdit({ type: "edit", text, kind }));
    binding.show(currentDocument());
    onUndoPastStart(editor, () => dispatch({ type: "back" }));
    adjustKeys(editor);
    if (plainSelection) {
      editor.setSelection(binding.rangeOfSpan({ start: plainSelection[0], end: plainSelection[1] }));
      editor.focus();
    }
    mounted.current = { editor, binding };
    const pinned = (): SpecVersion | undefined => currentDocument().spec;
    const providers = [
      provideHover(binding, pinned, () => currentAnalysis()?.report.findings ?? []),
      provideCompletion(binding, pinned),
      ...provideQuickFixes(binding, () => currentAnalysis(), fix),
    ];
    return () => [...providers, editor, binding].forEach((part) => part.dispose());
  }, [dispatch, fix, plainSelection]);

  useLayoutEffect(() => mounted.current!.binding.show(doc), [doc]);

  const isLong = doc.text.length > LONG_TEXT;
  useLayoutEffect(() => mounted.current!.editor.updateOptions(featuresFor(isLong)), [isLong]);

  useEffect(() => {
    const { editor, binding } = mounted.current!;
    const markers = showMarkers(editor, binding, analysis?.report.findings ?? []);
    return () => markers.dispose();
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

  useImperativeHandle(selectionRef, () => () => {
    const { editor } = mounted.current!;
    if (!editor.hasTextFocus()) return undefined;
    const [model, selection] = [editor.getModel()!, editor.getSelection()!];
    const [start, end] = [selection.getStartPosition(), selection.getEndPosition()];
    return splitAt(model.getValue(), model.getOffsetAt(start), model.getOffsetAt(end));
  });

  return <div ref={container} data-monaco />;
}

/**
 * Renders edits before the next key press, since an edit may open another document. The edits of one key press
 * render together, or the first edit's text would overwrite the second's.
 */
function beforeNextKey<Action>(dispatch: Dispatch<Action>): Dispatch<Action> {
  const waiting: Action[] = [];
  const flush = (): void => flushSync(() => waiting.splice(0).forEach((action) => dispatch(action)));
  return (action) => {
    if (waiting.push(action) === 1) queueMicrotask(flush);
  };
}
