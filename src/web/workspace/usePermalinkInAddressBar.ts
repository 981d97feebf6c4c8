import { type Dispatch, useEffect } from "react";
import { openLink, readLink } from "./links.ts";
import type { Action, CardDocument } from "./state.ts";

/** Opens a link that is pasted into the address bar, and removes one that no longer matches the editor. */
export function usePermalinkInAddressBar({ text, spec }: CardDocument, dispatch: Dispatch<Action>): void {
  useEffect(() => {
    const open = (): void => void openLink(location.hash).then((action) => action && dispatch(action));
    addEventListener("hashchange", open);
    return () => removeEventListener("hashchange", open);
  }, [dispatch]);

  // Left in place, the link would replace the user's edits at the next reload.
  useEffect(() => {
    const { hash } = location;
    readLink(hash).then(
      (link) => {
        const isStale = link && ("fault" in link || link.text !== text || link.spec !== spec);
        if (isStale && location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
      },
      // The worker failed, so the link stays for a reload to try again.
      () => {},
    );
  }, [text, spec]);
}
