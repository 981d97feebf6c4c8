// The page is about one agent at a time: an address with its credentials, card, key and evidence. They change only here.
// That agent is the one of the document in the editor, except from the start of a fetch until the fetch gives a card.
import type { Keys } from "../analysis/verification.worker.ts";
import { NO_CREDENTIALS } from "../network/entered-credentials.ts";
import { type CardDocument, type Opened, withoutReplies } from "./document.ts";
import { isSameAgent } from "./same-agent.ts";
import { type AgentAction, documentsOf, type Workspace } from "./state.ts";

const NO_KEYS: Keys = { text: "", sets: [] };

export const keysOf = ({ fetch, doc }: Workspace): Keys => (fetch ?? doc).keys ?? NO_KEYS;

/** The key that was pasted for the latest card that has one. One key may sign the cards of several agents. */
export const lastKeyIn = (workspace: Workspace): string | undefined =>
  documentsOf(workspace).findLast(({ keys }) => keys?.text.trim())?.keys?.text;

/** Whether the card before this one had a pasted key, which the user may believe to be still in use. */
export const wasKeyLeft = ({ doc, others }: Workspace): boolean =>
  doc.keys === undefined && Boolean(others.at(-1)?.keys?.text.trim());

export function reduceAgent(workspace: Workspace, action: AgentAction): Workspace {
  const { doc, fetch, credentialsByOrigin } = workspace;
  switch (action.type) {
    case "address":
      return { ...workspace, address: action.address };
    case "fetch": {
      const { address, origin } = action;
      const keys = [fetch, doc].find((each) => each?.address === address)?.keys;
      // What the agent answered earlier may no longer hold, however the fetch ends.
      const next = origin !== undefined && origin === doc.calledOrigin ? withoutReplies(doc) : doc;
      return { ...workspace, doc: next, fetch: { address, keys }, notice: undefined };
    }
    case "miss": {
      const { address, failure, report, heldBack } = action;
      if (fetch?.address !== address) return { ...workspace, notice: failure };
      return { ...workspace, fetch: { ...fetch, failure, report, heldBack } };
    }
    case "resume":
      return { ...workspace, address: doc.address ?? "", fetch: undefined };
    case "credentials": {
      const { origin, change } = action;
      const entered = change(credentialsByOrigin[origin] ?? NO_CREDENTIALS);
      // Replies to other credentials would be judged as one run with the next. The refused call and the open task stay.
      const drop = (each: CardDocument): CardDocument =>
        each.calledOrigin === origin && (each.live ?? each.sent) ? { ...each, live: undefined, sent: undefined } : each;
      return {
        ...workspace,
        credentialsByOrigin: { ...credentialsByOrigin, [origin]: entered },
        doc: drop(doc),
        others: workspace.others.map(drop),
      };
    }
    case "keys": {
      const keys = { ...keysOf(workspace), ...action.keys };
      return fetch ? { ...workspace, fetch: { ...fetch, keys } } : { ...workspace, doc: { ...doc, keys } };
    }
    case "call": {
      const { address, origin, dropped } = action;
      const kept = address === doc.address ? doc : withoutReplies(doc);
      const contactedText = doc.contactedText ?? doc.text;
      const called = { ...kept, ...dropped, refused: undefined, address, calledOrigin: origin, contactedText };
      return { ...workspace, address, doc: called };
    }
    case "learn":
      return { ...workspace, doc: { ...doc, ...action.replies } };
  }
}

/** What the user has typed in the address field, and has neither fetched nor called. */
export const typedAddressOf = ({ address, doc, fetch }: Workspace): string | undefined =>
  address.trim() === "" || address === doc.address || address === fetch?.address ? undefined : address;

/** The address of a fetch that gave no card must not stand beside the verdict on the editor's card. */
export const withoutFetch = (workspace: Workspace): Workspace =>
  workspace.fetch
    ? { ...workspace, address: typedAddressOf(workspace) ?? workspace.doc.address ?? "", fetch: undefined }
    : workspace;

/** A card that is opened takes over the address and the key only from a card of the same agent. */
export function inheritedBy(opened: Opened, workspace: Workspace): Pick<Opened, "address" | "keys"> {
  const { doc, fetch } = workspace;
  const { found, address, text } = opened;
  const sameAgent = !(found && doc.found) && isSameAgent(doc.text, text) ? doc : undefined;
  if (!found) return { address: address || sameAgent?.address, keys: sameAgent?.keys };
  const earlier = documentsOf(workspace).findLast((each) => each.found?.url === found.url) ?? sameAgent;
  const keys = (fetch?.address === address ? fetch?.keys : undefined) ?? earlier?.keys;
  // The key sets that came with the earlier card may have been rotated since.
  return { address, keys: keys && { ...keys, sets: [] } };
}
