/** An undo in the editor, or new text in place of all the old. */
export type EditKind = "undo" | "overwrite";

export type EditingAction =
  { type: "edit"; text: string; kind?: EditKind } | { type: "format"; before: string; text: string };
