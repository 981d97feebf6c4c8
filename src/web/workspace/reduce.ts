import { inheritedBy, reduceAgent, typedAddressOf, withoutFetch } from "./agent.ts";
import { type CardDocument, fromStored, type Opened } from "./document.ts";
import { add, change, open, replace, show } from "./documents.ts";
import { reduceEditing } from "./editing.ts";
import { applyRepair, revert } from "./repairing.ts";
import { type Action, type ActionOf, documentsOf, type Notice, type Workspace } from "./state.ts";
import { openTable, reopenTable, withRows } from "./table.ts";

export const FORKED: Notice = {
  tone: "warning",
  text: "Another tab changed this card too. This tab goes on with its own copy, and both are in Recent.",
};

/** The first document is not stored unless the user changes it. */
export function newWorkspace(pageId: string, first: Opened, earlierWriters: string[] = []): Workspace {
  const doc = { ...first, key: 0, id: `${pageId}-0`, revision: 0, changes: 0, openedAt: Date.now() };
  const writers = [...earlierWriters, pageId];
  return { pageId, writers, lastKey: 0, doc, others: [], table: [], address: "", credentialsByOrigin: {} };
}

export function reduce(workspace: Workspace, action: Action): Workspace {
  const { doc, others } = workspace;
  switch (action.type) {
    // A repair is worked out on one text, and must not replace what has been typed since.
    case "fix":
      return action.before === doc.text ? applyRepair(workspace, action) : workspace;
    case "revert":
      return revert(workspace, action);
    case "pin":
      return change(workspace, { spec: action.spec });
    case "framework":
      return { ...workspace, doc: { ...doc, framework: action.id } };
    case "address":
    case "fetch":
    case "miss":
    case "resume":
    case "credentials":
    case "keys":
    case "call":
    case "learn":
      return reduceAgent(workspace, action);
    case "load":
      return load(workspace, action);
    case "reopen":
      return reopen(workspace, action);
    case "show":
      return show(workspace, action.key);
    case "back":
      return back(workspace);
    case "table":
      return openTable(workspace, action);
    case "reopenTable":
      return reopenTable(workspace, action.stored);
    case "rows":
      return withRows(workspace, action.table);
    case "forked": {
      const rename = (each: CardDocument): CardDocument =>
        each.id === action.id ? { ...each, id: action.forkId } : each;
      return { ...workspace, doc: rename(doc), others: others.map(rename), notice: FORKED };
    }
    case "forget": {
      const ids = new Set(action.ids);
      return { ...workspace, others: others.filter(({ id }) => !ids.has(id)) };
    }
    case "notify":
      return { ...workspace, notice: action.notice };
    default:
      return reduceEditing(workspace, action);
  }
}

const isSameAs = (doc: CardDocument, { text, spec, source, fault }: Opened): boolean =>
  !doc.isEdited &&
  doc.text === text &&
  doc.spec === spec &&
  doc.fault === fault &&
  doc.source.kind === source.kind &&
  doc.source.name === source.name;

function load(workspace: Workspace, { doc: opened, says, over }: ActionOf<"load">): Workspace {
  const { doc } = workspace;
  const inherited = inheritedBy(opened, workspace);
  const addition = { ...opened, ...inherited, ...(opened.found && { contactedText: opened.text }) };
  // Opening the same thing twice must not list it twice.
  const existing = documentsOf(workspace).find((each) => isSameAs(each, opened));
  const next = existing ? replace(workspace, { ...addition, ...openedAgain(existing) }) : add(workspace, [addition]);
  const key = existing?.key ?? next.lastKey;
  const tone = opened.fault ? "error" : "info";
  // For a fetch or a link, what was typed in the address field has been used up.
  const typed = opened.address === undefined ? typedAddressOf(workspace) : undefined;
  if (key === doc.key)
    return { ...next, address: inherited.address ?? typed ?? "", fetch: undefined, notice: { tone, text: says } };
  if (over && (over.key !== doc.key || over.text !== doc.text)) {
    const text = `The editor changed meanwhile, so it is left as it is. ${says}`;
    return {
      ...withoutFetch(next),
      notice: { tone, text, offer: { label: "Open it", action: { type: "show", key } } },
    };
  }
  const notice: Notice = { tone, text: says, offer: { label: "Undo", action: { type: "back" } } };
  return { ...show(next, key, typed), replaced: doc.key, notice };
}

/** Counts as a change, which moves the document up in Recent, unless it is another tab's. */
function openedAgain({
  id,
  key,
  revision,
  changes,
  isFromOtherTab,
}: CardDocument): Omit<CardDocument, "text" | "source"> {
  return { id, key, revision, isFromOtherTab, changes: isFromOtherTab ? changes : changes + 1, openedAt: Date.now() };
}

/** A document that this page already holds keeps its undo history, and its evidence if the text is the same. */
function reopen(workspace: Workspace, { stored }: ActionOf<"reopen">): Workspace {
  const content = fromStored(stored, workspace.writers);
  const held = documentsOf(workspace).find((each) => each.id === stored.id);
  if (!held) return open({ ...workspace, address: "" }, content);
  const { key, changes } = held;
  return show(replace(workspace, { ...(held.text === stored.text && held), ...content, key, changes }), key);
}

function back(workspace: Workspace): Workspace {
  const next = workspace.replaced === undefined ? workspace : show(workspace, workspace.replaced);
  if (next === workspace) return workspace;
  const action: Action = { type: "show", key: workspace.doc.key };
  const text = "Back at the earlier card. The other one is in Recent.";
  return { ...next, notice: { tone: "info", text, offer: { label: "Redo", action } } };
}
