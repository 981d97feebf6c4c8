import { type Dispatch, useEffect, useRef } from "react";
import { decodePermalink, type Permalink, permalinkFragmentOf } from "../../core/permalink.ts";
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

  // A long link is slow to inflate, so that is not left for a keystroke to do again.
  const decoded = useRef<{ hash: string; link: Promise<Permalink | undefined> }>(null);

  // Left in place, the link would replace the user's edits at the next reload.
  useEffect(() => {
    const { hash } = location;
    const fragment = permalinkFragmentOf(hash);
    if (!fragment) return;
    if (decoded.current?.hash !== hash)
      decoded.current = { hash, link: decodePermalink(fragment).catch(() => undefined) };
    void decoded.current.link.then((link) => {
      const isStale = link?.text !== text || link.spec !== spec;
      if (isStale && location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
    });
  }, [text, spec]);
}
