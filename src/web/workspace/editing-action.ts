/** An undo in the editor, new text in place of all the old, or a paste or a deletion that takes most of the old. */
export type EditKind = "undo" | "overwrite" | "paste" | "deletion";

export type EditingAction =
  | { type: "edit"; text: string; kind?: EditKind }
  | { type: "format"; before: string; text: string; isUndo?: true }
  /** Opens the text as a document of its own. */
  | { type: "paste"; text: string }
  /** Puts the pasted card in place of the row that was open before it. */
  | { type: "replaceRow" };

/** From the text's length before and after an edit, and the length of what the edit removed. */
export function kindOfEdit(before: number, removed: number, after: number): EditKind | undefined {
  if (removed === before) return "overwrite";
  if (removed * 2 <= before) return undefined;
  // A key that is typed over a selection inserts one character.
  return after - (before - removed) > 1 ? "paste" : "deletion";
}
