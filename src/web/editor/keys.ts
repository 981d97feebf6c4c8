// Where the editor's keys differ from Monaco's own.
import { monaco } from "./monaco.ts";

const { Enter, Escape, Shift, Tab } = monaco.KeyCode;
const ENDS_IN_VALUE = /(?:\btrue|\bfalse|\w")$/;

export function adjustKeys(editor: monaco.editor.IStandaloneCodeEditor): void {
  letEscapeFreeTab(editor);
  letEnterFollowValue(editor);
}

/** Closes the suggestion list after a value that is typed in full, so that Enter starts a new line. */
function letEnterFollowValue(editor: monaco.editor.IStandaloneCodeEditor): void {
  editor.onKeyDown(({ keyCode }) => {
    if (keyCode !== Enter) return;
    const { lineNumber, column } = editor.getPosition()!;
    const typed = editor
      .getModel()!
      .getLineContent(lineNumber)
      .slice(0, column - 1);
    if (ENDS_IN_VALUE.test(typed)) editor.trigger("keyboard", "hideSuggestWidget", undefined);
  });
}

/** Tab indents, which would trap a keyboard user. */
function letEscapeFreeTab(editor: monaco.editor.IStandaloneCodeEditor): void {
  editor.onKeyDown(({ keyCode }) => {
    if (keyCode !== Tab && keyCode !== Shift) editor.updateOptions({ tabFocusMode: keyCode === Escape });
  });
  // Someone who only tabs through the page passes straight through.
  editor.onDidBlurEditorText(() => editor.updateOptions({ tabFocusMode: true }));
  editor.onMouseDown(() => editor.updateOptions({ tabFocusMode: false }));
  editor.updateOptions({ tabFocusMode: true });
}

/** With nothing left to undo in a document, Ctrl+Z takes back the load or the paste that opened it. */
export function onUndoPastStart(editor: monaco.editor.ICodeEditor, listener: () => void): void {
  editor.onKeyDown((event) => {
    const isUndo = event.keyCode === monaco.KeyCode.KeyZ && (event.ctrlKey || event.metaKey) && !event.shiftKey;
    if (!isUndo || editor.getModel()!.canUndo()) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.browserEvent.repeat) listener();
  });
}
