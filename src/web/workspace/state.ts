// What the user is working on in this tab, and every way in which it can change.
import { createContext, type Dispatch, useContext } from "react";
import type { HeldBack } from "../../core/agent/evidence.ts";
import type { UncheckedReport } from "../../core/report/report.ts";
import type { SpecVersion } from "../../core/spec/versions.ts";
import type { Keys } from "../analysis/verification.worker.ts";
import type { EnteredCredentials } from "../network/entered-credentials.ts";
import type { CardDocument, Content, Opened, Replies, StoredDocument } from "./document.ts";
import type { EditingAction } from "./editing-action.ts";

export type { CardDocument };

export interface Notice {
  tone: "info" | "warning" | "error";
  text: string;
  /** Shown on request. */
  details?: string[];
  offer?: { label: "Undo" | "Redo" | "Open it"; action: Action };
}

/** A fetch that has given no card: it is running, or it has a `failure`. */
export interface CardlessFetch {
  address: string;
  failure?: Notice;
  /** Present if the agent was searched for its card. */
  report?: UncheckedReport;
  /** The origin that the fetch reached without the user's credentials. */
  heldBack?: HeldBack;
  /** For the card that is to come. */
  keys?: Keys;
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
  /** The text in the address field. */
  address: string;
  /** It replaces the verdict until it gives a card, or the user goes back to the editor's card or opens another. */
  fetch?: CardlessFetch;
  /** Kept by origin, so that a new address never inherits them. */
  credentialsByOrigin: Record<string, EnteredCredentials>;
  notice?: Notice;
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

export type AgentAction =
  | { type: "address"; address: string }
  | { type: "fetch"; address: string; origin?: string }
  | ({ type: "miss"; failure: Notice } & Omit<CardlessFetch, "keys">)
  /** Goes back to the agent of the document in the editor. */
  | { type: "resume" }
  | { type: "credentials"; origin: string; change: (entered: EnteredCredentials) => EnteredCredentials }
  | { type: "keys"; keys: Partial<Keys> }
  /** A live check or a test message starts. `dropped` unsets the replies that it will replace. */
  | { type: "call"; address: string; origin?: string; dropped: Replies }
  | { type: "learn"; replies: Replies };

export type Action =
  | EditingAction
  | AgentAction
  | ({ type: "fix" } & Repair)
  | { type: "revert"; from: Snapshot; to: Snapshot; isRedo?: boolean }
  | { type: "pin"; spec?: SpecVersion }
  | { type: "framework"; id?: string }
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
