import { type ReactNode, useEffect, useImperativeHandle, useRef } from "react";
import { Lines } from "../../core/json/lines.ts";
import { kindOfEdit } from "../workspace/editing-action.ts";
import { useDispatch } from "../workspace/state.ts";
import { type InnerEditorProps, splitAt } from "./editor-props.ts";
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

export function PlainEditor({ ref, selectionRef, doc: { text } }: InnerEditorProps): ReactNode {
  const dispatch = useDispatch();
  const area = useRef<HTMLTextAreaElement>(null);
  const beforeEdit = useRef({ length: 0, selected: 0 });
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
      beforeEdit.current = { length: element.textLength, selected: element.selectionEnd - element.selectionStart };
    }
    element.addEventListener("beforeinput", noteSelection);
    return () => element.removeEventListener("beforeinput", noteSelection);
  }, []);

  useImperativeHandle(selectionRef, () => () => {
    const element = area.current!;
    return element === document.activeElement
      ? splitAt(element.value, element.selectionStart, element.selectionEnd)
      : undefined;
  });

  function edit(value: string): void {
    const { length, selected } = beforeEdit.current;
    dispatch({
      type: "edit",
      text: value.replace(LINE_END, lineEnd),
      kind: kindOfEdit(length, selected, value.length),
    });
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
      onChange={({ target }) => edit(target.value)}
    />
  );
}
