import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import controls from "./controls.module.css";
import layouts from "./layouts.module.css";
import styles from "./Dialog.module.css";

interface Props {
  title: string;
  /** The label of the confirm button, which is disabled without `onConfirm`. */
  confirm?: string;
  onConfirm?: () => void;
  onClose: () => void;
  /** For contents that grow as the user types, or that take the whole window. */
  shape?: "growing" | "full";
  /** A preview of the result, which stays in view beside the buttons. */
  outcome?: ReactNode;
  children: ReactNode;
}

/** Closes every open dialog, as Escape would. */
export function cancelDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.dispatchEvent(new Event("cancel"));
}

export function Dialog({ title, confirm, onConfirm, onClose, shape, outcome, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current!.showModal(), []);

  // Closing the element, and not just removing it, returns the focus to where it was.
  function finish(action?: () => void): void {
    dialog.current!.close();
    onClose();
    action?.();
  }

  return (
    <dialog
      ref={dialog}
      className={shape ? `${styles.dialog} ${styles[shape]}` : styles.dialog}
      aria-labelledby={titleId}
      // A file picker inside it sends this event too.
      onCancel={({ target, currentTarget }) => target === currentTarget && finish()}
    >
      <h2 id={titleId}>{title}</h2>
      <div className={styles.body} role="group" aria-label="Details" tabIndex={0}>
        {children}
      </div>
      <div className={`${layouts.buttons} ${styles.footer}`}>
        {outcome && (
          <p className={styles.outcome} aria-live="polite">
            {outcome}
          </p>
        )}
        <button onClick={() => finish()}>{confirm ? "Cancel" : "Close"}</button>
        {confirm && (
          <button className={controls.primary} disabled={!onConfirm} onClick={() => finish(onConfirm)}>
            {confirm}
          </button>
        )}
      </div>
    </dialog>
  );
}
