// What the user is working on, and every way in which it can change.
import { createContext, type Dispatch, useContext } from "react";
import type { SpecVersion } from "../../core/spec/tables.ts";
import type { Evidence } from "../../inspect/evidence.ts";

/** One text in the editor, with what has been learnt about it. Edits keep that; a wholly new text does not. */
export interface Sheet extends Evidence {
  text: string;
  spec?: SpecVersion;
  /** The user has typed in it, so it may exist nowhere else. */
  isEdited?: boolean;
  /** The file that it was opened from. */
  file?: File;
  /** The address that was given for this text, which a link to it may carry. */
  address?: string;
}

export interface Notice {
  tone: "info" | "warning" | "error";
  text: string;
  offers?: "undo" | "redo";
}

export interface Workspace {
  sheet: Sheet;
  /** What loads and repairs have replaced, the latest last. */
  earlier: Sheet[];
  address: string;
  notice?: Notice;
}

export type Action =
  | { type: "edit"; text: string; isWhollyNew?: boolean }
  | { type: "load"; sheet: Sheet; says: string }
  | { type: "fix"; before: string; text: string; warning: string }
  | { type: "learn"; evidence: Evidence }
  | { type: "undo" | "redo" }
  | { type: "keep"; sheet: Sheet }
  | { type: "pin"; spec?: SpecVersion }
  | { type: "address"; address: string }
  | { type: "notify"; notice?: Notice };

const MOST_EARLIER = 20;

/** Clicking through many files must not push the user's own text out, so texts that were only opened go first. */
function remembering(earlier: Sheet[], sheet: Sheet): Sheet[] {
  const others = earlier.filter(({ text }) => text !== sheet.text);
  if (others.length >= MOST_EARLIER)
    others.splice(
      Math.max(
        others.findIndex(({ isEdited }) => !isEdited),
        0,
      ),
      1,
    );
  return [...others, sheet];
}

function steppedBack({ sheet, earlier, address }: Workspace): Workspace {
  return { sheet: earlier.at(-1) ?? sheet, earlier: earlier.slice(0, -1), address };
}

export function reduce(workspace: Workspace, action: Action): Workspace {
  const { sheet, earlier } = workspace;
  switch (action.type) {
    case "edit": {
      // The editor's own undo has stepped back over a load.
      if (action.text === earlier.at(-1)?.text) return steppedBack(workspace);
      // The notice goes only with the whole text: removing it moves the editor under the user's hands.
      if (action.isWhollyNew)
        return { ...workspace, sheet: { text: action.text, spec: sheet.spec, isEdited: true }, notice: undefined };
      return { ...workspace, sheet: { ...sheet, text: action.text, isEdited: true } };
    }
    case "load": {
      const isSame = action.sheet.text === sheet.text;
      return {
        sheet: action.sheet,
        earlier: isSame ? earlier : remembering(earlier, sheet),
        address: action.sheet.address ?? workspace.address,
        notice: { tone: "info", text: action.says, ...(!isSame && { offers: "undo" }) },
      };
    }
    case "fix": {
      // A fix is worked out on one text, and must not replace what has been typed since.
      if (action.before !== sheet.text) return workspace;
      const next = reduce(workspace, {
        type: "load",
        sheet: { ...sheet, text: action.text, isEdited: true },
        says: "",
      });
      return {
        ...next,
        notice: { tone: action.warning ? "warning" : "info", text: action.warning || "Fixed.", offers: "undo" },
      };
    }
    case "learn":
      return { ...workspace, sheet: { ...sheet, ...action.evidence } };
    case "undo": {
      const back = steppedBack(workspace);
      if (!sheet.isEdited || back.sheet === sheet) return back;
      const notice: Notice = { tone: "info", text: "Brought back the earlier text.", offers: "redo" };
      return { ...reduce(back, { type: "keep", sheet }), notice };
    }
    case "redo":
      return {
        ...workspace,
        sheet: earlier[0] ?? sheet,
        earlier: remembering(earlier.slice(1), sheet),
        notice: undefined,
      };
    case "keep":
      // At the far end, where it is out of the way of undo and can still be reached.
      return { ...workspace, earlier: [action.sheet, ...remembering(earlier, action.sheet).slice(0, -1)] };
    case "pin":
      return { ...workspace, sheet: { ...sheet, spec: action.spec } };
    case "address":
      return {
        ...workspace,
        address: action.address,
        sheet: sheet.found ? sheet : { ...sheet, address: action.address },
      };
    case "notify":
      return { ...workspace, notice: action.notice };
  }
}

export const notify = (tone: Notice["tone"], text: string): Action => ({ type: "notify", notice: { tone, text } });

export const DispatchContext = createContext<Dispatch<Action> | undefined>(undefined);
export const useDispatch = (): Dispatch<Action> => useContext(DispatchContext)!;
