// Applies a repair, and takes it back without touching what was typed since.
import { editBetween } from "../../core/json/edits.ts";
import { change } from "./documents.ts";
import type { ActionOf, Notice, Workspace } from "./state.ts";

export function applyRepair(workspace: Workspace, action: ActionOf<"fix">): Workspace {
  const { text, says = "Fixed.", details, hasSideEffects, converts, unpins } = action;
  const { doc } = workspace;
  const spec = unpins ? undefined : doc.spec;
  const undo = { type: "revert", from: { text, spec }, to: { text: doc.text, spec: doc.spec } } as const;
  const notice: Notice = {
    tone: hasSideEffects ? "warning" : "info",
    text: says,
    details,
    offer: { label: "Undo", action: undo },
  };
  return { ...change(workspace, { text, spec }, converts ? "conversion" : "repair"), notice };
}

export function revert(workspace: Workspace, action: ActionOf<"revert">): Workspace {
  const { doc } = workspace;
  const text = revertedIn(doc.text, action);
  if (text === undefined) return workspace;
  const { from, to, isRedo } = action;
  const spec = doc.spec === from.spec ? to.spec : doc.spec;
  const again = {
    type: "revert",
    from: { text, spec },
    to: { text: doc.text, spec: doc.spec },
    isRedo: !isRedo,
  } as const;
  const notice: Notice = isRedo
    ? { tone: "info", text: "Redid the repair.", offer: { label: "Undo", action: again } }
    : { tone: "info", text: "Undid the repair.", offer: { label: "Redo", action: again } };
  return { ...change(workspace, { text, spec }, isRedo ? "repair" : "undo"), notice };
}

/** After an edit, a repair's notice keeps its Undo only if the repair can still be reverted. */
export function noticeAfterEdit(notice: Notice | undefined, text: string, isUndo: boolean): Notice | undefined {
  const action = notice?.offer?.action;
  if (action?.type !== "revert") return notice;
  if (isUndo) return undefined;
  // Keep the notice's text, since removing it would shift the editor while the user types.
  return revertedIn(text, action) === undefined ? { ...notice!, offer: undefined } : notice;
}

/** Undefined when the typing and the repair touch the same stretch of text. */
function revertedIn(text: string, { from, to }: ActionOf<"revert">): string | undefined {
  if (text === from.text) return to.text;
  const [typed, repaired] = [editBetween(from.text, text), editBetween(from.text, to.text)];
  if (typed.end < repaired.start) return text.slice(0, typed.start) + typed.text + to.text.slice(typed.end);
  if (repaired.end < typed.start) return to.text.slice(0, repaired.start) + repaired.text + text.slice(repaired.end);
  return undefined;
}
