import { type CardDocument, type Content, contentOf, type Opened } from "./document.ts";
import { type Action, documentsOf, type Notice, rowsOf, type Workspace } from "./state.ts";

type ActionOf<Type> = Extract<Action, { type: Type }>;
type Addition = Opened & Partial<CardDocument>;

export const FORKED: Notice = {
  tone: "warning",
  text: "Another tab changed this card too. This tab goes on with its own copy, and both are in Recent.",
};
const BLANK: Addition = { text: "", source: { kind: "paste" }, changes: 0 };

/** The first document is not stored unless the user changes it. */
export function newWorkspace(pageId: string, first: Opened): Workspace {
  const doc = { ...first, key: 0, id: `${pageId}-0`, revision: 0, changes: 0 };
  return { pageId, lastKey: 0, doc, others: [], table: [], address: "" };
}

export function reduce(workspace: Workspace, action: Action): Workspace {
  const { doc, others } = workspace;
  switch (action.type) {
    case "edit":
      if (action.kind === "overwrite" && doc.text.trim() !== "" && doc.text !== action.text)
        return overwrite(workspace, action.text);
      // The notice stays: removing it would move the editor under the user's hands.
      return edit(workspace, { text: action.text, ...(action.kind === "undo" && { undone: doc.text }) });
    // A repair is worked out on one text, and must not replace what has been typed since.
    case "fix":
      return action.before === doc.text ? fix(workspace, action) : workspace;
    case "format":
      return action.before === doc.text ? edit(workspace, { text: action.text }) : workspace;
    case "restore":
      return restore(workspace, action);
    case "pin":
      return { ...workspace, doc: { ...doc, spec: action.spec, changes: doc.changes + 1 } };
    case "learn":
      return { ...workspace, doc: { ...doc, ...action.evidence } };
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
    case "forked": {
      const rename = (each: CardDocument): CardDocument =>
        each.id === action.id ? { ...each, id: action.forkId } : each;
      return { ...workspace, doc: rename(doc), others: others.map(rename), notice: FORKED };
    }
    case "forget": {
      const ids = new Set(action.ids);
      const next = ids.has(doc.id) ? open(workspace, BLANK) : workspace;
      return { ...next, others: next.others.filter(({ id }) => !ids.has(id)) };
    }
    case "address":
      return { ...workspace, address: action.address, doc: doc.found ? doc : { ...doc, address: action.address } };
    case "notify":
      return { ...workspace, notice: action.notice };
  }
}

/** Adds documents without showing them. */
export function add(workspace: Workspace, additions: Addition[]): Workspace {
  const { pageId, lastKey, others } = workspace;
  const added = additions.map((addition, index) => {
    const key = lastKey + 1 + index;
    return { id: `${pageId}-${key}`, revision: 0, changes: 1, key, ...addition };
  });
  return { ...workspace, lastKey: lastKey + added.length, others: [...others, ...added] };
}

function show(workspace: Workspace, key: number): Workspace {
  const doc = workspace.others.find((each) => each.key === key);
  if (!doc) return workspace;
  const others = documentsOf(workspace).filter((each) => each !== doc);
  const address = doc.address ?? workspace.address;
  return { ...workspace, doc, others, address, replaced: undefined, notice: undefined };
}

function open(workspace: Workspace, addition: Addition): Workspace {
  const next = add(workspace, [addition]);
  return { ...show(next, next.lastKey), replaced: workspace.doc.key };
}

function openTable(workspace: Workspace, { docs, keepsEditor }: ActionOf<"table">): Workspace {
  const rows = rowsOf(workspace);
  // Opening the same cards twice must not list them twice.
  const isOpen = rows.length === docs.length && rows.every((row, index) => isCopyOf(row, docs[index]!));
  const added = isOpen ? workspace : add(workspace, docs);
  const table = isOpen ? workspace.table : added.others.slice(workspace.others.length).map(({ key }) => key);
  const next = { ...added, table };
  return table[0] === undefined || keepsEditor ? next : show(next, table[0]);
}

function replace(workspace: Workspace, next: CardDocument): Workspace {
  const swap = (each: CardDocument): CardDocument => (each.key === next.key ? next : each);
  return { ...workspace, doc: swap(workspace.doc), others: workspace.others.map(swap) };
}

function edit(workspace: Workspace, change: Partial<Content>): Workspace {
  const { doc } = workspace;
  return { ...workspace, doc: { ...doc, ...change, fault: undefined, isEdited: true, changes: doc.changes + 1 } };
}

function overwrite(workspace: Workspace, text: string): Workspace {
  const { doc, table } = workspace;
  if (!table.includes(doc.key))
    return open(workspace, { text, spec: doc.spec, source: { kind: "paste" }, isEdited: true });
  // A correction that is pasted into a file belongs to its row, so here it is the old text that moves out.
  const next = add(workspace, [{ ...contentOf(doc), source: { kind: "copy", name: doc.source.name } }]);
  return edit({ ...next, doc: { ...doc, live: undefined, sent: undefined }, notice: undefined }, { text });
}

function fix(workspace: Workspace, { text, says = "Fixed.", warning, unpins }: ActionOf<"fix">): Workspace {
  const { doc } = workspace;
  const notice: Notice = {
    tone: warning ? "warning" : "info",
    text: [says, warning].join(" ").trim(),
    offer: { label: "Undo", action: { type: "restore", text: doc.text, spec: doc.spec } },
  };
  return { ...edit(workspace, { text, spec: unpins ? undefined : doc.spec }), notice };
}

function restore(workspace: Workspace, { text, spec, isRedo }: ActionOf<"restore">): Workspace {
  const { doc } = workspace;
  const action: Action = { type: "restore", text: doc.text, spec: doc.spec, isRedo: !isRedo };
  const notice: Notice = isRedo
    ? { tone: "info", text: "Redid the repair.", offer: { label: "Undo", action } }
    : { tone: "info", text: "Undid the repair.", offer: { label: "Redo", action } };
  return { ...edit(workspace, { text, spec, undone: doc.text }), notice };
}

const isCopyOf = (doc: CardDocument, { text, spec, source, fault }: Opened): boolean =>
  !doc.isEdited &&
  doc.text === text &&
  doc.spec === spec &&
  doc.fault === fault &&
  doc.source.kind === source.kind &&
  doc.source.name === source.name;

function load(workspace: Workspace, { doc: opened, says, over }: ActionOf<"load">): Workspace {
  const { doc } = workspace;
  // Opening the same thing twice must not list it twice.
  const twin = documentsOf(workspace).find((each) => isCopyOf(each, opened));
  const next = twin
    ? replace(workspace, { ...opened, id: twin.id, key: twin.key, revision: twin.revision, changes: twin.changes + 1 })
    : add(workspace, [opened]);
  const key = twin?.key ?? next.lastKey;
  const tone = opened.fault ? "error" : "info";
  if (key === doc.key) return { ...next, notice: { tone, text: says } };
  if (over && (over.key !== doc.key || over.text !== doc.text)) {
    const text = `The editor changed meanwhile, so it is left as it is. ${says}`;
    return { ...next, notice: { tone, text, offer: { label: "Open it", action: { type: "show", key } } } };
  }
  const notice: Notice = { tone, text: says, offer: { label: "Undo", action: { type: "back" } } };
  return { ...show(next, key), replaced: doc.key, notice };
}

/** A document that this page already holds keeps its undo history, and what was learnt about the same text. */
function reopen(workspace: Workspace, { stored }: ActionOf<"reopen">): Workspace {
  const { id, revision } = stored;
  const content = { ...contentOf(stored), id, revision };
  const held = documentsOf(workspace).find((each) => each.id === id);
  if (!held) return open(workspace, { ...content, changes: 0 });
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
