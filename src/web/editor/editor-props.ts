import type { Ref } from "react";
import type { Range } from "../../core/json/lines.ts";
import type { Analysis } from "../analysis/Analyzer.ts";
import type { CardDocument } from "../workspace/state.ts";

export interface EditorHandle {
  select(range: Range): void;
}

export interface EditorProps {
  ref: Ref<EditorHandle>;
  doc: CardDocument;
  /** Of the document's text, or of an earlier one until that is ready. */
  analysis?: Analysis;
}

/** The selection in the text area, if the user was in it when Monaco took over. */
export type PlainSelection = [start: number, end: number] | undefined;
