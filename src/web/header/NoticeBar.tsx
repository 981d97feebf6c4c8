import type { ReactNode } from "react";
import type { Job } from "../network/useJob.ts";
import { Mark } from "../ui/Mark.tsx";
import { Prose } from "../ui/Prose.tsx";
import { type Notice, useDispatch } from "../workspace/state.ts";

export function NoticeBar({ notice, fetching }: { notice?: Notice; fetching: Job<"fetch"> }): ReactNode {
  return (
    <div aria-live="polite">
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

function Message({ tone, text, offersUndo }: Notice): ReactNode {
  const dispatch = useDispatch();
  return (
    <div className={`notice ${tone}`}>
      <Mark tone={tone === "info" ? "hint" : tone} />
      <p role={tone === "error" ? "alert" : undefined}>
        <Prose>{text}</Prose>
      </p>
      {offersUndo && <button onClick={() => dispatch({ type: "undo" })}>Undo</button>}
      <button className="quiet" aria-label="Dismiss" onClick={() => dispatch({ type: "notify" })}>
        ✕
      </button>
    </div>
  );
}
