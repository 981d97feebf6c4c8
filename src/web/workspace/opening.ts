// Turns what the user opens (the page, a file) into a change of the workspace.
import { decodeUtf8 } from "../../core/json/decode.ts";
import { MAX_CARD_BYTES, MAX_CARD_SIZE } from "../../core/limits.ts";
import { editorAnalyzer } from "../analysis/Analyzer.ts";
import { FIRST_EXAMPLE } from "../examples.ts";
import { decodeDraft, type Draft, DRAFT_KEY } from "./draft.ts";
import { openLink } from "./links.ts";
import { type Action, type Notice, notify, reduce, type Workspace } from "./state.ts";

const WELCOME: Notice = {
  tone: "info",
  text: "This is an example with a few mistakes. Paste your own card over it, drop a file, or enter an agent's URL.",
};

function savedDraft(): Draft | undefined {
  try {
    return decodeDraft(localStorage.getItem(DRAFT_KEY));
  } catch {
    // Storage can be switched off.
    return undefined;
  }
}

export async function openingWorkspace(): Promise<Workspace> {
  const first = { doc: { text: FIRST_EXAMPLE }, earlier: [], notice: WELCOME };
  const workspace: Workspace = { address: "", ...(savedDraft() ?? first) };
  const opened = await openLink(location.hash, editorAnalyzer);
  return opened ? reduce(workspace, opened) : workspace;
}

export async function readFile(file: File): Promise<{ text: string } | { fault: string }> {
  if (file.size > MAX_CARD_BYTES) return { fault: `is larger than the limit of ${MAX_CARD_SIZE}` };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { fault: "could not be read. If it is a folder, choose the files inside it" };
  const text = decodeUtf8(new Uint8Array(bytes));
  return text === undefined ? { fault: "is not UTF-8 (it may be UTF-16), so clients cannot read it" } : { text };
}

export async function openFile(file: File): Promise<Action> {
  const contents = await readFile(file);
  if ("fault" in contents) return notify("error", `${file.name} ${contents.fault}.`);
  return { type: "load", doc: { text: contents.text, file }, says: `Opened ${file.name}.` };
}
