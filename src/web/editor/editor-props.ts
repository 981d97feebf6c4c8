import type { Ref } from "react";
import type { Range } from "../../core/json/lines.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import type { CardDocument } from "../workspace/state.ts";

export interface EditorHandle {
  select(range: Range): void;
}

/** The editor's text before, in and after its selection. */
export type Selection = [before: string, selected: string, after: string];

/** Reads the selection. Undefined while the focus is elsewhere, as in the editor's own search field. */
export type SelectionRef = Ref<() => Selection | undefined>;

export const splitAt = (text: string, start: number, end: number): Selection => [
  text.slice(0, start),
  text.slice(start, end),
  text.slice(end),
];

export interface EditorProps {
  ref: Ref<EditorHandle>;
  doc: CardDocument;
  /** Of the document's text, or of an earlier one until that is ready. */
  analysis?: Analysis;
}

export type InnerEditorProps = EditorProps & { selectionRef: SelectionRef };

/** The selection in the text area, if the user was in it when Monaco took over. */
export type PlainSelection = [start: number, end: number] | undefined;
