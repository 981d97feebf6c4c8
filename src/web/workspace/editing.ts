// Typing, pasting and formatting.
import { withoutReplies } from "./document.ts";
import { change, open } from "./documents.ts";
import type { EditingAction } from "./editing-action.ts";
import { noticeAfterEdit } from "./repairing.ts";
import type { ActionOf, Workspace } from "./state.ts";

export function reduceEditing(workspace: Workspace, action: EditingAction): Workspace {
  if (action.type === "edit") return edit(workspace, action);
  return action.before === workspace.doc.text ? edit(workspace, { type: "edit", text: action.text }) : workspace;
}

function edit(workspace: Workspace, { text, kind }: ActionOf<"edit">): Workspace {
  const { doc, notice } = workspace;
  if (kind === "overwrite" && doc.text.trim() !== "" && doc.text !== text) return overwrite(workspace, text);
  const isUndo = kind === "undo";
  return { ...change(workspace, { text }, isUndo ? kind : undefined), notice: noticeAfterEdit(notice, text, isUndo) };
}

/** The new text may be any card, so the old one's pin and evidence do not pass to it. */
function overwrite(workspace: Workspace, text: string): Workspace {
  if (!workspace.table.includes(workspace.doc.key))
    return open(workspace, { text, source: { kind: "paste" }, isEdited: true });
  // A correction that is pasted into a file belongs to its row.
  const next = change(workspace, { text, spec: undefined }, "paste");
  return { ...next, doc: { ...withoutReplies(next.doc), contactedText: undefined }, notice: undefined };
}
