// What the user is working on, and every way in which it can change.
import { createContext, type Dispatch, useContext } from "react";
import type { SpecVersion } from "../../core/spec.ts";
import type { Found } from "../../inspect/discover.ts";

/** One text in the editor, with what is known about it. */
export interface Sheet {
  text: string;
  spec?: SpecVersion;
  /** Where it was fetched from. Edits keep this; a wholly new text does not. */
  found?: Found;
}

export interface Notice {
  tone: "info" | "warning" | "error";
  text: string;
  offersUndo?: true;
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
  | { type: "load"; sheet: Sheet; says: string; address?: string }
  | { type: "fix"; before: string; text: string; warning: string }
  | { type: "undo" }
  | { type: "pin"; spec?: SpecVersion }
  | { type: "address"; address: string }
  | { type: "notify"; notice?: Notice };

const MOST_EARLIER = 20;

export function reduce(workspace: Workspace, action: Action): Workspace {
  const { sheet, earlier } = workspace;
  switch (action.type) {
    case "edit": {
      // The editor's own undo has stepped back over a load.
      if (action.text === earlier.at(-1)?.text) return reduce(workspace, { type: "undo" });
      const found = action.isWhollyNew ? undefined : sheet.found;
      // The notice goes only with the whole text: removing it moves the editor under the user's hands.
      const notice = action.isWhollyNew ? undefined : workspace.notice;
      return { ...workspace, sheet: { ...sheet, text: action.text, found }, notice };
    }
    case "load": {
      const isSame = action.sheet.text === sheet.text;
      return {
        sheet: action.sheet,
        earlier: isSame ? earlier : [...earlier.filter(({ text }) => text !== sheet.text), sheet].slice(-MOST_EARLIER),
        address: action.address ?? workspace.address,
        notice: { tone: "info", text: action.says, ...(!isSame && { offersUndo: true }) },
      };
    }
    case "fix": {
      // A fix is worked out on one text, and must not replace what has been typed since.
      if (action.before !== sheet.text) return workspace;
      const next = reduce(workspace, { type: "load", sheet: { ...sheet, text: action.text }, says: "" });
      return {
        ...next,
        notice: { tone: action.warning ? "warning" : "info", text: action.warning || "Fixed.", offersUndo: true },
      };
    }
    case "undo":
      return { ...workspace, sheet: earlier.at(-1) ?? sheet, earlier: earlier.slice(0, -1), notice: undefined };
    case "pin":
      return { ...workspace, sheet: { ...sheet, spec: action.spec } };
    case "address":
      return { ...workspace, address: action.address };
    case "notify":
      return { ...workspace, notice: action.notice };
  }
}

export const notify = (tone: Notice["tone"], text: string): Action => ({ type: "notify", notice: { tone, text } });

export const DispatchContext = createContext<Dispatch<Action> | undefined>(undefined);
export const useDispatch = (): Dispatch<Action> => useContext(DispatchContext)!;
