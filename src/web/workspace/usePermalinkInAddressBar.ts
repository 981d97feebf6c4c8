import { type Dispatch, useEffect } from "react";
import { decodePermalink, permalinkFragmentOf } from "../../core/permalink.ts";
import { openPermalink } from "./opening.ts";
import type { Action, Sheet } from "./state.ts";

/** Opens a link that is pasted into the address bar, and removes one that no longer matches the editor. */
export function usePermalinkInAddressBar({ text, spec }: Sheet, dispatch: Dispatch<Action>): void {
  useEffect(() => {
    function open(): void {
      const fragment = permalinkFragmentOf(location.hash);
      if (fragment) void openPermalink(fragment).then(dispatch);
    }
    addEventListener("hashchange", open);
    return () => removeEventListener("hashchange", open);
  }, [dispatch]);

  // Left in place, the link would replace the user's edits at the next reload.
  useEffect(() => {
    const { hash } = location;
    const fragment = permalinkFragmentOf(hash);
    if (!fragment) return;
    void decodePermalink(fragment)
      .catch(() => undefined)
      .then((link) => {
        const isStale = link?.text !== text || link.spec !== spec;
        if (isStale && location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
      });
  }, [text, spec]);
}
