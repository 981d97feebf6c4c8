import { useQuery } from "@tanstack/react-query";
import { type Dispatch, useLayoutEffect, useState } from "react";
import type { StoredDocument } from "../workspace/document.ts";
import type { Action, Workspace } from "../workspace/state.ts";
import { Saver } from "./Saver.ts";

export interface Saving {
  saver: Saver;
  /** The last write was refused, because storage is blocked or full. */
  hasFailed: boolean;
}

export function useSaver(workspace: Workspace, dispatch: Dispatch<Action>): Saving {
  const [hasFailed, setFailed] = useState(false);
  const [saver] = useState(() => new Saver(workspace, dispatch, setFailed));

  // Layout effects, since the page may close before the next paint.
  useLayoutEffect(() => saver.update(workspace), [saver, workspace]);
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    // A phone may end a hidden page without another event.
    document.addEventListener("visibilitychange", () => saver.journal(), { signal });
    addEventListener("pagehide", () => saver.setLeft(true), { signal });
    addEventListener("pageshow", () => saver.setLeft(false), { signal });
    addEventListener("beforeunload", (event) => saver.wouldLoseEdits() && event.preventDefault(), { signal });
    return () => controller.abort();
  }, [saver]);

  return { saver, hasFailed };
}

/** Read anew for each list that opens, since another tab may have written. */
export function useStoredDocuments(saver: Saver): StoredDocument[] | undefined {
  return useQuery({ queryKey: ["stored documents", saver], queryFn: () => saver.list(), staleTime: 0 }).data;
}
