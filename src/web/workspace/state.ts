// What the user is working on in this tab, and every way in which it can change.
import { createContext, type Dispatch, useContext } from "react";
import type { SpecVersion } from "../../core/spec/versions.ts";
import type { CardDocument, Content, Learnt, Opened, StoredDocument } from "./document.ts";
import type { EditingAction } from "./editing-action.ts";

export type { CardDocument };

export interface Notice {
  tone: "info" | "warning" | "error";
  text: string;
  /** Shown on request. */
  details?: string[];
  offer?: { label: "Undo" | "Redo" | "Open it"; action: Action };
}

export interface Workspace {
  /** Unique to this load of the page. The ids of its new documents start with it. */
  pageId: string;
  /** The `pageId` of each page load in this tab, the current one last. Records that they wrote belong to this tab. */
  writers: string[];
  lastKey: number;
  doc: CardDocument;
  /** The other documents that this page holds, the latest last. */
  others: CardDocument[];
  /** The key of the document that a load or a paste took out of the editor. */
  replaced?: number;
  /** The keys of the rows in the table of files. */
  table: number[];
  address: string;
  notice?: Notice;
  /** Why the last fetch gave no card. It replaces the verdict until the user edits or opens a card. */
  failedFetch?: Notice;
}

type Snapshot = Pick<Content, "text" | "spec">;

interface Repair {
  before: string;
  text: string;
  says?: string;
  details?: string[];
  /** The repair drops a value or voids a signature. */
  hasSideEffects?: boolean;
  converts?: boolean;
  unpins?: boolean;
}

export type Action =
  | EditingAction
  | ({ type: "fix" } & Repair)
  | { type: "revert"; from: Snapshot; to: Snapshot; isRedo?: boolean }
  | { type: "pin"; spec?: SpecVersion }
  | { type: "framework"; id?: string }
  | { type: "learn"; learnt: Learnt }
  /** `key` is of the document that the editor held when the fetch began, and `address` is where it went. */
  | { type: "miss"; key: number; failure: Notice; address?: string }
  | { type: "resume" }
  /** `over` is what the editor held when a slow load began. */
  | { type: "load"; doc: Opened; says: string; over?: Pick<CardDocument, "key" | "text"> }
  | { type: "reopen"; stored: StoredDocument }
  | { type: "show"; key: number }
  | { type: "back" }
  | { type: "table"; docs: Opened[]; keepsEditor?: true }
  | { type: "reopenTable"; stored: StoredDocument[] }
  | { type: "rows"; table: number[] }
  | { type: "forked"; id: string; forkId: string }
  | { type: "forget"; ids: string[] }
  | { type: "address"; address: string }
  | { type: "notify"; notice?: Notice };

export type ActionOf<Type> = Extract<Action, { type: Type }>;

export const notify = (tone: Notice["tone"], text: string): Action => ({ type: "notify", notice: { tone, text } });

export const documentsOf = ({ doc, others }: Workspace): CardDocument[] => [...others, doc];

export function rowsOf(workspace: Workspace): CardDocument[] {
  const byKey = new Map(documentsOf(workspace).map((doc) => [doc.key, doc]));
  return workspace.table.flatMap((key) => byKey.get(key) ?? []);
}

export const DispatchContext = createContext<Dispatch<Action> | undefined>(undefined);
export const useDispatch = (): Dispatch<Action> => useContext(DispatchContext)!;
