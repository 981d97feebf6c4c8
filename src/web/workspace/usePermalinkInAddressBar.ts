import { type Dispatch, useEffect, useState } from "react";
import { isLinkOpened, openAddressBar, readLink } from "./links.ts";
import type { Action, CardDocument } from "./state.ts";

/** Opens a link that is pasted into the address bar, and removes one that no longer matches the editor. */
export function usePermalinkInAddressBar({ text, spec, fault }: CardDocument, dispatch: Dispatch<Action>): void {
  const [returns, setReturns] = useState(0);

  useEffect(() => {
    function onHashChange(): void {
      if (isLinkOpened()) setReturns((count) => count + 1);
      else void openAddressBar().then((action) => action && dispatch(action));
    }
    addEventListener("hashchange", onHashChange);
    return () => removeEventListener("hashchange", onHashChange);
  }, [dispatch]);

  // Someone who copies the address bar must not get an older text than the one that they see.
  useEffect(() => {
    const { hash } = location;
    readLink(hash).then(
      (link) => {
        if (!link || location.hash !== hash) return;
        const isStale =
          "fault" in link ? link.fault !== fault : isLinkOpened() && (link.text !== text || link.spec !== spec);
        if (isStale) history.replaceState(null, "", location.pathname + location.search);
      },
      // The worker failed, so the link stays for a reload to try again.
      () => {},
    );
  }, [text, spec, fault, returns]);
}
