import { type Dispatch, useEffect, useEffectEvent, useRef, useState } from "react";
import { read } from "../storage/database.ts";
import { historyEntry, noteInHistory, openAddressBar, readLink } from "./links.ts";
import { type Action, documentsOf, type Workspace } from "./state.ts";

/**
 * Opens a link that is put in the address bar, and removes one that no longer matches the editor. Back and Forward
 * from one link to another show the document that was left there, with its edits.
 */
export function usePermalinkInAddressBar(workspace: Workspace, dispatch: Dispatch<Action>): void {
  const { id, text, spec, fault } = workspace.doc;
  const visit = useRef(historyEntry().visit ?? performance.timeOrigin);
  const [arrivals, setArrivals] = useState(0);

  const actionOnArrival = useEffectEvent(async (): Promise<Action | undefined> => {
    const entry = historyEntry();
    if (entry.visit === undefined) {
      const action = entry.isLinkOpened ? undefined : await openAddressBar();
      if (action) visit.current = Date.now();
      return action;
    }
    if (entry.visit === visit.current) return undefined;
    visit.current = entry.visit;
    const held = documentsOf(workspace).find((doc) => doc.id === entry.documentId);
    if (held) return { type: "show", key: held.key };
    const [stored] = await read([entry.documentId!]).catch(() => []);
    return stored ? { type: "reopen", stored } : openAddressBar();
  });

  useEffect(() => {
    async function arrive(): Promise<void> {
      const action = await actionOnArrival();
      if (action) dispatch(action);
      setArrivals((count) => count + 1);
    }
    const onPopState = (): void => void arrive();
    addEventListener("popstate", onPopState);
    return () => removeEventListener("popstate", onPopState);
  }, [dispatch]);

  useEffect(() => noteInHistory({ visit: visit.current, documentId: id }), [id, arrivals]);

  // Someone who copies the address bar must not get an older text than the one that they see.
  useEffect(() => {
    const { hash } = location;
    let isCurrent = true;
    readLink(hash).then(
      (link) => {
        if (!link || !isCurrent || location.hash !== hash) return;
        const isStale =
          "fault" in link
            ? link.fault !== fault
            : historyEntry().isLinkOpened && (link.text !== text || link.spec !== spec);
        if (isStale) noteInHistory({ isLinkOpened: false }, location.pathname + location.search);
      },
      // The worker failed, so the link stays for a reload to try again.
      () => {},
    );
    return () => void (isCurrent = false);
  }, [text, spec, fault, arrivals]);
}
