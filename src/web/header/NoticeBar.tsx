import { type ReactNode, useEffect } from "react";
import type { Job } from "../network/useJob.ts";
import { Mark } from "../ui/Mark.tsx";
import { Prose } from "../ui/Prose.tsx";
import { type Notice, useDispatch } from "../workspace/state.ts";

interface Props {
  notice?: Notice;
  fetching: Job<"fetch">;
  isUnsaved: boolean;
}

export function NoticeBar({ notice, fetching, isUnsaved }: Props): ReactNode {
  return (
    <div className="notices" aria-live="polite">
      {isUnsaved && (
        <div className="notice warning">
          <Mark tone="warning" />
          <p>
            Your work is not being saved: this browser's storage is blocked or full. Download what you want to keep.
          </p>
        </div>
      )}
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

function Message({ tone, text, offer }: Notice): ReactNode {
  const dispatch = useDispatch();

  // After a click on a fix the focus is outside the editor, where Ctrl+Z would otherwise do nothing.
  useEffect(() => {
    function undo({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): void {
      const hasOwnUndo = (target as Element).closest(".editor, input, textarea, dialog");
      if (key === "z" && (ctrlKey || metaKey) && !shiftKey && !hasOwnUndo && !document.querySelector(".reader[hidden]"))
        dispatch(offer!.action);
    }
    if (offer?.label === "Undo") addEventListener("keydown", undo);
    return () => removeEventListener("keydown", undo);
  }, [offer, dispatch]);

  return (
    <div className={`notice ${tone}`}>
      <Mark tone={tone === "info" ? "hint" : tone} />
      <p role={tone === "error" ? "alert" : undefined}>
        <Prose>{text}</Prose>
      </p>
      {offer && <button onClick={() => dispatch(offer.action)}>{offer.label}</button>}
      <button className="quiet" aria-label="Dismiss" onClick={() => dispatch({ type: "notify" })}>
        ✕
      </button>
    </div>
  );
}
