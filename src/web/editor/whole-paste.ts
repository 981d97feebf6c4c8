import type { monaco } from "./monaco.ts";

/** Takes a paste over the whole text before Monaco does. */
export function onWholePaste(editor: monaco.editor.ICodeEditor, take: (text: string) => void): void {
  function intercept(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain");
    const isAllSelected = editor.getSelection()!.equalsRange(editor.getModel()!.getFullModelRange());
    if (!text || !isAllSelected || !editor.hasTextFocus()) return;
    event.preventDefault();
    event.stopPropagation();
    editor.setPosition({ lineNumber: 1, column: 1 });
    take(text);
  }
  editor.getContainerDomNode().addEventListener("paste", intercept, { capture: true });
}
