import { BOM } from "./decode.ts";
import type { Span } from "./edits.ts";

/** Turns offsets into lines and columns as editors count them: a byte order mark takes no column. */
export class Lines {
  private readonly starts: number[];

  private readonly lineBreak = /\r\n?|\n/g;
  private isComplete = false;

  constructor(private readonly text: string) {
    this.starts = [text.startsWith(BOM) ? 1 : 0];
  }

  rangeOf({ start, end }: Span): Range {
    const line = this.lineAt(start);
    const endLine = this.lineAt(end);
    return { line, column: this.columnAt(start, line), endLine, endColumn: this.columnAt(end, endLine) };
  }

  offsetOf(line: number, column: number): number {
    while (this.starts.length < line && this.findNextLine());
    return (this.starts[line - 1] ?? this.text.length) + column - 1;
  }

  textOf(line: number): string {
    let end = this.offsetOf(line + 1, 1);
    if (this.text[end - 1] === "\n") end--;
    if (this.text[end - 1] === "\r") end--;
    return this.text.slice(this.offsetOf(line, 1), end);
  }

  /** The text is read only as far as it is asked about. */
  private findNextLine(): boolean {
    this.isComplete ||= !this.lineBreak.test(this.text);
    if (!this.isComplete) this.starts.push(this.lineBreak.lastIndex);
    return !this.isComplete;
  }

  private columnAt(offset: number, line: number): number {
    const isInsideLineBreak = this.text[offset - 1] === "\r" && this.text[offset] === "\n";
    return Math.max(offset - Number(isInsideLineBreak) - this.starts[line - 1]!, 0) + 1;
  }

  private lineAt(offset: number): number {
    while (this.starts.at(-1)! < offset && this.findNextLine());
    let low = 1;
    let high = this.starts.length;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.starts[middle - 1]! <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

/** Lines and columns count from 1, in UTF-16 code units. The end is just past the last character. */
export interface Range {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}
