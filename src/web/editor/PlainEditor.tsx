import { type ReactNode, useImperativeHandle, useRef } from "react";
import { Lines } from "../../core/json/lines.ts";
import { useDispatch } from "../workspace/state.ts";
import type { EditorProps } from "./editor-props.ts";

/** A browser lays out all of a text area's text, and takes many seconds over a long or right-to-left one. */
const LONGEST_TEXT = 10_000;
const CUT_NOTE = "\n\n… The rest shows once the editor has loaded.";

export function PlainEditor({ ref, doc: { text } }: EditorProps): ReactNode {
  const dispatch = useDispatch();
  const area = useRef<HTMLTextAreaElement>(null);
  const isCut = text.length > LONGEST_TEXT;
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
      readOnly={isCut}
      value={isCut ? text.slice(0, LONGEST_TEXT) + CUT_NOTE : text}
      onChange={({ target }) => dispatch({ type: "edit", text: target.value })}
    />
  );
}
