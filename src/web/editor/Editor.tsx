import { type ComponentType, type ReactNode, type Ref, useEffect, useImperativeHandle, useRef, useState } from "react";
import type { Analysis } from "../../core/check.ts";
import type { Range } from "../../core/result.ts";
import { Lines } from "../../core/json/lines.ts";
import { type Sheet, useDispatch } from "../workspace/state.ts";

export interface EditorHandle {
  select(range: Range): void;
}

export interface EditorProps {
  ref: Ref<EditorHandle>;
  sheet: Sheet;
  /** Of the sheet's text, or of an earlier one while a very long text is being typed in. */
  analysis: Analysis;
}

/** The selection in the text area, if the user was in it when Monaco took over. */
export type Handover = [start: number, end: number] | undefined;

interface Loaded {
  Monaco: ComponentType<EditorProps & { handover: Handover }>;
  handover: Handover;
}

/** Monaco is six times the size of the rest of the page, so a plain text area stands in until it has loaded. */
export function Editor(props: EditorProps): ReactNode {
  const [loaded, setLoaded] = useState<Loaded>();

  useEffect(() => {
    async function load(): Promise<void> {
      const { MonacoEditor } = await import("./MonacoEditor.tsx");
      const area = document.querySelector<HTMLTextAreaElement>(".editor > textarea:focus");
      setLoaded({ Monaco: MonacoEditor, handover: area ? [area.selectionStart, area.selectionEnd] : undefined });
    }
    // The download starts only once the verdict has been painted.
    const frame = requestAnimationFrame(() => setTimeout(() => void load()));
    return () => cancelAnimationFrame(frame);
  }, []);

  return (
    <div className="editor">
      {loaded ? <loaded.Monaco {...props} handover={loaded.handover} /> : <PlainEditor {...props} />}
    </div>
  );
}

function PlainEditor({ ref, sheet }: EditorProps): ReactNode {
  const dispatch = useDispatch();
  const area = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(
    ref,
    () => ({
      select({ line, column, endLine, endColumn }) {
        const lines = new Lines(area.current!.value);
        area.current!.setSelectionRange(lines.offsetOf(line, column), lines.offsetOf(endLine, endColumn));
        area.current!.focus();
      },
    }),
    [],
  );
  return (
    <textarea
      ref={area}
      aria-label="Card JSON"
      wrap="off"
      spellCheck={false}
      value={sheet.text}
      onChange={({ target }) => dispatch({ type: "edit", text: target.value })}
    />
  );
}
