// Typing, pasting and formatting.
import { visible } from "../../core/common/words.ts";
import { pathOf, withoutReplies } from "./document.ts";
import { change, open } from "./documents.ts";
import type { EditingAction } from "./editing-action.ts";
import { openOnce } from "./open-once.ts";
import { noticeAfterEdit } from "./repairing.ts";
import type { ActionOf, Notice, Workspace } from "./state.ts";
import { replaceRow } from "./table.ts";

export function reduceEditing(workspace: Workspace, action: EditingAction): Workspace {
  switch (action.type) {
    case "edit":
      return edit(workspace, action);
    case "format":
      return format(workspace, action);
    case "paste":
      return paste(workspace, action.text);
    case "replaceRow":
      return replaceRow(workspace);
  }
}

function edit(workspace: Workspace, { text, kind }: ActionOf<"edit">): Workspace {
  const { doc, notice } = workspace;
  if (kind === "overwrite" && doc.text.trim() !== "" && doc.text !== text) return overwrite(workspace, text);
  const next = change(workspace, { text }, kind === "overwrite" ? undefined : kind);
  // The notice's text stays, since removing it would shift the editor while the user types.
  if (notice?.offer?.action.type === "format") return { ...next, notice: { ...notice, offer: undefined } };
  return { ...next, notice: noticeAfterEdit(notice, text, kind === "undo") };
}

/** The new text may be any card, so the old one's pin and evidence do not pass to it. */
function overwrite(workspace: Workspace, text: string): Workspace {
  if (!workspace.table.includes(workspace.doc.key))
    return open(workspace, { text, source: { kind: "paste" }, isEdited: true });
  // A row keeps its file's name while the user rewrites it.
  const next = change(workspace, { text, spec: undefined }, text.length > 1 ? "paste" : "deletion");
  return { ...next, doc: { ...withoutReplies(next.doc), contactedText: undefined }, notice: undefined };
}

function paste(workspace: Workspace, text: string): Workspace {
  const { doc } = workspace;
  const isRow = workspace.table.includes(doc.key);
  const wasEmptied = doc.text.trim() === "" && doc.isEdited && (isRow || doc.source.kind === "paste");
  if (wasEmptied) return { ...change(workspace, { text }), notice: undefined };
  const says = `Opened the pasted text.${isRow ? ` The table's ${visible(pathOf(doc))} is unchanged.` : ""}`;
  return openOnce(workspace, { text, source: { kind: "paste" }, isEdited: true }, says);
}

/** The focus is on the button, where Ctrl+Z presses the notice's Undo. */
function format(workspace: Workspace, { before, text, isUndo }: ActionOf<"format">): Workspace {
  if (before !== workspace.doc.text || text === before) return workspace;
  const undo = { label: "Undo", action: { type: "format", before: text, text: before, isUndo: true } } as const;
  const notice: Notice = isUndo
    ? { tone: "info", text: "Undid the formatting." }
    : { tone: "info", text: "Formatted the text.", offer: undo };
  return { ...change(workspace, { text }), notice };
}
