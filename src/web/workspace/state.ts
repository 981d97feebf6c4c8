// What the user is working on, and every way in which it can change.
import { createContext, type Dispatch, useContext } from "react";
import type { SpecVersion } from "../../core/spec/versions.ts";
import type { Evidence } from "../../core/evidence.ts";

/** One text in the editor, with what has been learnt about it. Edits keep that; a wholly new text does not. */
export interface CardDocument extends Evidence {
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
  doc: CardDocument;
  /** What loads and repairs have replaced, the latest last. */
  earlier: CardDocument[];
  address: string;
  notice?: Notice;
}

export type Action =
  | { type: "edit"; text: string; isWhollyNew?: boolean }
  | { type: "load"; doc: CardDocument; says: string }
  | { type: "fix"; before: string; text: string; warning: string }
  | { type: "format"; before: string; text: string }
  | { type: "learn"; evidence: Evidence }
  | { type: "undo" | "redo" }
  | { type: "keep"; doc: CardDocument }
  | { type: "pin"; spec?: SpecVersion }
  | { type: "address"; address: string }
  | { type: "notify"; notice?: Notice };

const MOST_EARLIER = 20;

/** Clicking through many files must not push the user's own text out, so texts that were only opened go first. */
function remembering(earlier: CardDocument[], doc: CardDocument): CardDocument[] {
  const others = earlier.filter(({ text }) => text !== doc.text);
  if (others.length >= MOST_EARLIER)
    others.splice(
      Math.max(
        others.findIndex(({ isEdited }) => !isEdited),
        0,
      ),
      1,
    );
  return [...others, doc];
}

function steppedBack({ doc, earlier, address }: Workspace): Workspace {
  return { doc: earlier.at(-1) ?? doc, earlier: earlier.slice(0, -1), address };
}

export function reduce(workspace: Workspace, action: Action): Workspace {
  const { doc, earlier } = workspace;
  switch (action.type) {
    case "edit": {
      // The editor's own undo has stepped back over a load.
      if (action.text === earlier.at(-1)?.text) return steppedBack(workspace);
      // The notice goes only with the whole text: removing it moves the editor under the user's hands.
      if (action.isWhollyNew)
        return { ...workspace, doc: { text: action.text, spec: doc.spec, isEdited: true }, notice: undefined };
      return { ...workspace, doc: { ...doc, text: action.text, isEdited: true } };
    }
    case "load": {
      const isSame = action.doc.text === doc.text;
      return {
        doc: action.doc,
        earlier: isSame ? earlier : remembering(earlier, doc),
        address: action.doc.address ?? workspace.address,
        notice: { tone: "info", text: action.says, ...(!isSame && { offers: "undo" }) },
      };
    }
    case "fix": {
      // A fix is worked out on one text, and must not replace what has been typed since.
      if (action.before !== doc.text) return workspace;
      const next = reduce(workspace, {
        type: "load",
        doc: { ...doc, text: action.text, isEdited: true },
        says: "",
      });
      return {
        ...next,
        notice: { tone: action.warning ? "warning" : "info", text: action.warning || "Fixed.", offers: "undo" },
      };
    }
    case "format":
      return action.before === doc.text ? reduce(workspace, { type: "edit", text: action.text }) : workspace;
    case "learn":
      return { ...workspace, doc: { ...doc, ...action.evidence } };
    case "undo": {
      const back = steppedBack(workspace);
      if (!doc.isEdited || back.doc === doc) return back;
      const notice: Notice = { tone: "info", text: "Brought back the earlier text.", offers: "redo" };
      return { ...reduce(back, { type: "keep", doc }), notice };
    }
    case "redo":
      return {
        ...workspace,
        doc: earlier[0] ?? doc,
        earlier: remembering(earlier.slice(1), doc),
        notice: undefined,
      };
    case "keep":
      // At the far end, where it is out of the way of undo and can still be reached.
      return { ...workspace, earlier: [action.doc, ...remembering(earlier, action.doc).slice(0, -1)] };
    case "pin":
      return { ...workspace, doc: { ...doc, spec: action.spec } };
    case "address":
      return {
        ...workspace,
        address: action.address,
        doc: doc.found ? doc : { ...doc, address: action.address },
      };
    case "notify":
      return { ...workspace, notice: action.notice };
  }
}

export const notify = (tone: Notice["tone"], text: string): Action => ({ type: "notify", notice: { tone, text } });

export const DispatchContext = createContext<Dispatch<Action> | undefined>(undefined);
export const useDispatch = (): Dispatch<Action> => useContext(DispatchContext)!;
