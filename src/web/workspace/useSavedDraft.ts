import { type Dispatch, useEffect, useRef } from "react";
import { decodeDraft, type Draft, DRAFT_KEY, encodeDraft } from "./draft.ts";
import { type Action, notify } from "./state.ts";

const PAUSE_MS = 400;

/** Saves after a pause in typing, and at once when the page is left. */
export function useSavedDraft({ doc, earlier }: Draft, dispatch: Dispatch<Action>): void {
  // A tab that was only looked at must not overwrite what another tab has saved since.
  const saved = useRef(earlier.length > 0 && location.hash.includes("card=") ? undefined : doc);
  const knownText = useRef(doc.text);
  const written = useRef<string>(null);
  const hasWarned = useRef(false);

  useEffect(() => {
    function save(): void {
      if (saved.current === doc) return;
      saved.current = doc;
      try {
        const inStorage = localStorage.getItem(DRAFT_KEY);
        const stored = inStorage === written.current ? undefined : decodeDraft(inStorage)?.doc;
        const isKnown = [knownText.current, doc.text, ...earlier.map(({ text }) => text)].includes(stored?.text ?? "");
        const fromOtherTab = stored?.isEdited && !isKnown ? [stored] : [];
        written.current = encodeDraft({ doc, earlier: [...fromOtherTab, ...earlier] });
        localStorage.setItem(DRAFT_KEY, written.current);
        knownText.current = doc.text;
        for (const other of fromOtherTab) dispatch({ type: "keep", doc: other });
      } catch {
        if (!hasWarned.current)
          dispatch(notify("warning", "This browser will not store the draft. Download it to keep it."));
        hasWarned.current = true;
      }
    }
    const timer = setTimeout(save, PAUSE_MS);
    addEventListener("pagehide", save);
    return () => {
      clearTimeout(timer);
      removeEventListener("pagehide", save);
    };
  }, [doc, earlier, dispatch]);
}
