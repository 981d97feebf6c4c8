import { type ReactNode, useEffect } from "react";
import { capitalised } from "../../core/words.ts";
import type { Job } from "../network/useJob.ts";
import { Mark } from "../ui/Mark.tsx";
import { Prose } from "../ui/Prose.tsx";
import { type Notice, useDispatch } from "../workspace/state.ts";

export function NoticeBar({ notice, fetching }: { notice?: Notice; fetching: Job<"fetch"> }): ReactNode {
  return (
    <div className="notices" aria-live="polite">
      {fetching.isRunning ? (
        <div className="notice info">
          <span className="spinner" />
          <p>{fetching.step ? `Trying ${fetching.step}` : "Fetching…"}</p>
          <button onClick={fetching.cancel}>Cancel</button>
        </div>
      ) : (
        notice && <Message {...notice} />
      )}
    </div>
  );
}

function Message({ tone, text, offers }: Notice): ReactNode {
  const dispatch = useDispatch();

  // After a click on a fix the focus is outside the editor, where Ctrl+Z would otherwise do nothing.
  useEffect(() => {
    function undo({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): void {
      const hasOwnUndo = (target as Element).closest(".editor, input, textarea, dialog");
      if (key === "z" && (ctrlKey || metaKey) && !shiftKey && !hasOwnUndo && !document.querySelector(".reader[hidden]"))
        dispatch({ type: "undo" });
    }
    if (offers === "undo") addEventListener("keydown", undo);
    return () => removeEventListener("keydown", undo);
  }, [offers, dispatch]);

  return (
    <div className={`notice ${tone}`}>
      <Mark tone={tone === "info" ? "hint" : tone} />
      <p role={tone === "error" ? "alert" : undefined}>
        <Prose>{text}</Prose>
      </p>
      {offers && <button onClick={() => dispatch({ type: offers })}>{capitalised(offers)}</button>}
      <button className="quiet" aria-label="Dismiss" onClick={() => dispatch({ type: "notify" })}>
        ✕
      </button>
    </div>
  );
}
