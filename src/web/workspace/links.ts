// Links are read in the analysis worker. It has the code that they need, which the page would otherwise load twice.
import type { LinkContents } from "../analysis/analysis.worker.ts";
import { backgroundAnalyzer } from "../analysis/Analyzer.ts";
import type { Action } from "./state.ts";

/** The address bar is compared with the text on every edit, and a long link is slow to inflate. */
let last: { address: string; contents?: LinkContents } | undefined;

/** Undefined when the address is not a link to a card. */
export async function readLink(address: string, analyzer = backgroundAnalyzer): Promise<LinkContents | undefined> {
  if (!address.includes("#") || !address.includes("=")) return undefined;
  if (last?.address !== address)
    last = { address, contents: await analyzer.worker.run(async (api) => api.readLink(address)) };
  return last.contents;
}

export async function openLink(address: string, analyzer = backgroundAnalyzer): Promise<Action | undefined> {
  const contents = await readLink(address, analyzer).catch(({ message }: Error) => ({ fault: message }));
  if (!contents) return undefined;
  const source = { kind: "link" } as const;
  if ("fault" in contents) return { type: "load", doc: { text: "", source, ...contents }, says: contents.fault };
  const { text, spec, url = "" } = contents;
  return { type: "load", doc: { text, spec, source, address: url }, says: "Opened the card from the link." };
}

/** What the page notes in an entry of the browser's history. */
interface HistoryEntry {
  /** Its link has been opened, so Back and a reload must not load the link over later work. */
  isLinkOpened?: boolean;
  /** The same for all the entries from one link that the user followed up to the next. */
  visit?: number;
  /** The document that was last in the editor. */
  documentId?: string;
}

export const historyEntry = (): HistoryEntry => (history.state ?? {}) as HistoryEntry;

export const noteInHistory = (note: HistoryEntry, address?: string): void =>
  history.replaceState({ ...historyEntry(), ...note }, "", address);

export const showOpenedLink = (link: string): void => noteInHistory({ isLinkOpened: true }, link);

export async function openAddressBar(analyzer = backgroundAnalyzer): Promise<Action | undefined> {
  const { href, hash } = location;
  const action = await openLink(hash, analyzer);
  // A link that could not be read stays unmarked, for a reload to try again.
  if (action?.type === "load" && !action.doc.fault && location.href === href) showOpenedLink(href);
  return action;
}
