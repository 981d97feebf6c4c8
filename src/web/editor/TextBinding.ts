import { BOM } from "../../core/json/decode.ts";
import { editBetween } from "../../core/json/edits.ts";
import type { Span } from "../../core/json/span.ts";
import type { Range } from "../../core/report.ts";
import { monaco } from "./monaco.ts";

/**
 * Keeps a Monaco model and the workspace's text the same.
 * Monaco makes all line ends alike, so the exact text is remembered for as long as the user has not changed it.
 */
export class TextBinding {
  /** By the model's version, which undo returns to. */
  private readonly exactTexts = new Map<number, string>();
  private current: string | undefined;
  private isWriting = false;

  constructor(
    private readonly model: monaco.editor.ITextModel,
    onEdit: (text: string, isWhollyNew: boolean) => void,
  ) {
    model.onDidChangeContent(({ changes, isUndoing, isRedoing }) => {
      if (this.isWriting) return;
      const isWhollyNew = !isUndoing && !isRedoing && changes[0]?.text.length === model.getValueLength();
      this.current = this.exactTexts.get(model.getAlternativeVersionId()) ?? model.getValue();
      onEdit(this.current, isWhollyNew);
    });
  }

  /** One step for undo, which leaves the unchanged start and end, and so the scroll position, alone. */
  write(text: string): void {
    if (text === this.current) return;
    const { model } = this;
    const { CRLF, LF } = monaco.editor.EndOfLineSequence;
    this.isWriting = true;
    model.pushStackElement();
    model.pushEOL(text.includes("\r\n") ? CRLF : LF);
    const edit = editBetween(model.getValue(), text.replace(/\r\n?|\n/g, model.getEOL()));
    const operations = [{ range: this.rangeOfSpan(edit), text: edit.text }];
    if (this.current === undefined) model.applyEdits(operations);
    else model.pushEditOperations(null, operations, () => null);
    model.pushStackElement();
    this.isWriting = false;
    this.exactTexts.set(model.getAlternativeVersionId(), (this.current = text));
  }

  rangeOfSpan({ start, end }: Span): monaco.Range {
    return monaco.Range.fromPositions(this.model.getPositionAt(start), this.model.getPositionAt(end));
  }

  /** A finding's columns skip a byte order mark, which takes one in the model. */
  rangeOf({ line, column, endLine, endColumn }: Range): monaco.Range {
    const shift = (at: number): number => (at === 1 && this.current?.startsWith(BOM) ? 1 : 0);
    return new monaco.Range(line, column + shift(line), endLine, endColumn + shift(endLine));
  }
}
