import { type ClipboardEvent, type ReactNode, useEffect, useImperativeHandle, useRef } from "react";
import { Lines } from "../../core/json/lines.ts";
import { useDispatch } from "../workspace/state.ts";
import type { EditorProps } from "./editor-props.ts";
import { pasted } from "./paste.ts";
import styles from "./PlainEditor.module.css";

/** Monaco gives a touch screen no selection handles and no paste menu, and fights its keyboard. */
export const IS_TOUCH = matchMedia("(pointer: coarse)").matches;

/**
 * A browser lays out all of a text area's text, and takes many seconds over a long or right-to-left one.
 * Where it is the only editor, it must still hold any real card.
 */
export const LONGEST_PLAIN_TEXT = IS_TOUCH ? 60_000 : 10_000;
const CUT_NOTE = "\n\n… The rest shows once the editor has loaded.";
const LINE_END = /\r\n?|\n/g;

export function PlainEditor({ ref, doc: { text } }: EditorProps): ReactNode {
  const dispatch = useDispatch();
  const area = useRef<HTMLTextAreaElement>(null);
  const isAllSelected = useRef(false);
  const isCut = text.length > LONGEST_PLAIN_TEXT;
  const shown = isCut ? text.slice(0, LONGEST_PLAIN_TEXT) + CUT_NOTE : text;
  // A text area knows only LF.
  const lineEnd = shown.match(LINE_END)?.[0] ?? "\n";

  useImperativeHandle(
    ref,
    () => ({
      select({ line, column, endLine, endColumn }) {
        const element = area.current!;
        const lines = new Lines(element.value);
        const start = lines.offsetOf(line, column);
        // A browser scrolls to the caret on focus, but not to a selection.
        element.blur();
        element.setSelectionRange(start, start);
        element.focus();
        element.setSelectionRange(start, lines.offsetOf(endLine, endColumn));
      },
    }),
    [],
  );

  // React's `onBeforeInput` does not fire on a deletion.
  useEffect(() => {
    const element = area.current!;
    function noteSelection(): void {
      isAllSelected.current = element.selectionEnd - element.selectionStart === element.value.length;
    }
    element.addEventListener("beforeinput", noteSelection);
    return () => element.removeEventListener("beforeinput", noteSelection);
  }, []);

  function pasteOverAll(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const { selectionStart, selectionEnd, textLength } = event.currentTarget;
    const copied = event.clipboardData.getData("text/plain");
    if (copied === "" || selectionEnd - selectionStart < textLength) return;
    event.preventDefault();
    dispatch(pasted(copied));
  }

  return (
    <textarea
      ref={area}
      className={styles.area}
      aria-label="Card JSON"
      placeholder="Paste a card."
      wrap={IS_TOUCH ? "soft" : "off"}
      autoCapitalize="none"
      autoComplete="off"
      autoCorrect="off"
      spellCheck={false}
      readOnly={isCut}
      value={shown.replace(LINE_END, "\n")}
      onPaste={pasteOverAll}
      onChange={({ target }) =>
        dispatch({
          type: "edit",
          text: target.value.replace(LINE_END, lineEnd),
          kind: isAllSelected.current ? "overwrite" : undefined,
        })
      }
    />
  );
}
