import { BOM } from "../../core/json/decode.ts";
import { editBetween, type Span } from "../../core/json/edits.ts";
import type { Range } from "../../core/json/lines.ts";
import { type EditKind, kindOfEdit } from "../workspace/editing-action.ts";
import type { CardDocument } from "../workspace/state.ts";
import { LANGUAGE, monaco } from "./monaco.ts";

interface History {
  model: monaco.editor.ITextModel;
  /** The text with its original line ends, by the model's version id. Undo restores that id. */
  exactTexts: Map<number, string>;
  text?: string;
  /** The text that the last edit replaced whole. */
  overwritten?: string;
  view?: monaco.editor.ICodeEditorViewState | null;
}

/**
 * Keeps the editor and the current document's text the same. Each document has its own model, and so its own undo.
 * Monaco makes all line ends alike, so the exact text is remembered for as long as the user has not changed it.
 */
export class TextBinding {
  private readonly histories = new Map<number, History>();
  private current!: History;
  private isWriting = false;
  private wasUndoing = false;

  constructor(
    private readonly editor: monaco.editor.ICodeEditor,
    onEdit: (text: string, kind?: EditKind) => void,
  ) {
    editor.onDidChangeModelContent(({ changes, isUndoing, isRedoing }) => {
      if (this.isWriting) return;
      const { current } = this;
      const { model, exactTexts } = current;
      const length = model.getValueLength();
      const removed = changes.reduce((sum, { rangeLength }) => sum + rangeLength, 0);
      const inserted = changes.reduce((sum, { text }) => sum + text.length, 0);
      const kind = isUndoing || isRedoing ? undefined : kindOfEdit(length - inserted + removed, removed, length);
      const startsUndoing = isUndoing && !this.wasUndoing;
      this.wasUndoing = isUndoing;
      current.overwritten = kind === "overwrite" ? current.text : undefined;
      current.text = exactTexts.get(model.getAlternativeVersionId()) ?? model.getValue();
      onEdit(current.text, startsUndoing ? "undo" : kind);
    });
  }

  show({ key, text }: Pick<CardDocument, "key" | "text">): void {
    if (!this.histories.has(key)) {
      const model = monaco.editor.createModel("", LANGUAGE);
      model.updateOptions({ tabSize: 2 });
      this.histories.set(key, { model, exactTexts: new Map() });
    }
    const [left, next] = [this.editor.getModel() && this.current, this.histories.get(key)!];
    this.current = next;
    this.write(text);
    if (next === left) return;
    if (left) left.view = this.editor.saveViewState();
    this.editor.setModel(next.model);
    // Text that was typed or pasted over another document goes on from the same cursor.
    this.editor.restoreViewState(next.view ?? (left?.text === text ? left.view! : null));
  }

  dispose(): void {
    for (const { model } of this.histories.values()) model.dispose();
  }

  /** Replaces only the changed range, as one undo step, so that the scroll position stays. */
  private write(text: string): void {
    const { current } = this;
    const { model } = current;
    if (text === current.text) return;
    const { CRLF, LF } = monaco.editor.EndOfLineSequence;
    this.isWriting = true;
    this.wasUndoing = false;
    // Text that was pasted over this document became a new document, so take the paste out of this undo history.
    if (text === current.overwritten) void model.undo();
    current.overwritten = undefined;
    model.pushStackElement();
    model[current.text === undefined ? "setEOL" : "pushEOL"](text.includes("\r\n") ? CRLF : LF);
    const edit = editBetween(model.getValue(), text.replace(/\r\n?|\n/g, model.getEOL()));
    const operations = [{ range: this.rangeOfSpan(edit), text: edit.text }];
    if (current.text === undefined) model.applyEdits(operations);
    else if (edit.text !== "" || edit.start < edit.end) model.pushEditOperations(null, operations, () => null);
    model.pushStackElement();
    this.isWriting = false;
    current.exactTexts.set(model.getAlternativeVersionId(), (current.text = text));
  }

  rangeOfSpan({ start, end }: Span): monaco.Range {
    const { model } = this.current;
    return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
  }

  /** A finding's columns skip a byte order mark, which takes one column in Monaco's model. */
  rangeOf({ line, column, endLine, endColumn }: Range): monaco.Range {
    const shift = (at: number): number => (at === 1 && this.current.text?.startsWith(BOM) ? 1 : 0);
    return new monaco.Range(line, column + shift(line), endLine, endColumn + shift(endLine));
  }
}
