import { type ReactNode, useEffect, useState } from "react";
import type { Job } from "../network/useJob.ts";
import { Mark } from "../ui/Mark.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Prose } from "../ui/Prose.tsx";
import { Spinner } from "../ui/Spinner.tsx";
import { type Notice, useDispatch } from "../workspace/state.ts";
import controls from "../ui/controls.module.css";
import typography from "../ui/typography.module.css";
import styles from "./NoticeBar.module.css";

interface Props {
  notice?: Notice;
  fetching: Job<"fetch">;
  isUnsaved: boolean;
}

export function NoticeBar({ notice, fetching, isUnsaved }: Props): ReactNode {
  return (
    <div id="notices" className={styles.notices} aria-live="polite">
      {isUnsaved && (
        <div className={styles.notice} data-tone="warning">
          <Mark tone="warning" />
          <p>
            Your work is not being saved: this browser's storage is blocked or full. Download what you want to keep.
          </p>
        </div>
      )}
      {fetching.isRunning ? (
        <div className={styles.notice} data-tone="hint">
          <Spinner />
          <p>{fetching.step ? `Trying ${fetching.step}` : "Fetching…"}</p>
          <button onClick={fetching.cancel}>Cancel</button>
        </div>
      ) : (
        notice && <Message {...notice} />
      )}
    </div>
  );
}

function Message({ tone, text, details, offer }: Notice): ReactNode {
  const dispatch = useDispatch();
  const [opened, setOpened] = useState<string[]>();
  const isOpen = details !== undefined && details === opened;
  const shownTone = tone === "info" ? "hint" : tone;

  // After a click on a fix the focus is outside the editor, where Ctrl+Z would otherwise do nothing.
  useEffect(() => {
    function undo({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): void {
      const hasOwnUndo = (target as Element).closest("#editor, input, textarea, dialog");
      if (key === "z" && (ctrlKey || metaKey) && !shiftKey && !hasOwnUndo && !document.querySelector("main[hidden]"))
        dispatch(offer!.action);
    }
    if (offer?.label === "Undo") addEventListener("keydown", undo);
    return () => removeEventListener("keydown", undo);
  }, [offer, dispatch]);

  return (
    <div className={styles.notice} data-tone={shownTone}>
      <Mark tone={shownTone} />
      <p role={tone === "error" ? "alert" : undefined}>
        <Prose>{text}</Prose>
      </p>
      {details?.[0] && (
        <button
          className={controls.quiet}
          aria-expanded={isOpen}
          onClick={() => setOpened(isOpen ? undefined : details)}
        >
          Details
        </button>
      )}
      {offer && <button onClick={() => dispatch(offer.action)}>{offer.label}</button>}
      <button className={controls.quiet} aria-label="Dismiss" onClick={() => dispatch({ type: "notify" })}>
        ✕
      </button>
      {isOpen && (
        <div className={styles.details} role="group" aria-label="Details of the notice" tabIndex={0}>
          <Paged items={details} className={typography.bullets}>
            {(detail) => (
              <li>
                <Prose>{detail}</Prose>
              </li>
            )}
          </Paged>
        </div>
      )}
    </div>
  );
}
