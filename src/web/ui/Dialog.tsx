import { type ReactNode, useId, useLayoutEffect, useRef } from "react";

interface Props {
  title: string;
  /** The label of the button that goes ahead. Without `onConfirm` it is disabled. */
  confirm?: string;
  onConfirm?: () => void;
  onClose: () => void;
  /** What going ahead would lead to. It stays in view beside the buttons. */
  outcome?: ReactNode;
  children: ReactNode;
}

export function Dialog({ title, confirm, onConfirm, onClose, outcome, children }: Props): ReactNode {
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
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={() => finish()}>
      <h2 id={titleId}>{title}</h2>
      <div className="dialog-body" role="group" aria-label="Details" tabIndex={0}>
        {children}
      </div>
      <div className="buttons">
        {outcome && (
          <p className="outcome" aria-live="polite">
            {outcome}
          </p>
        )}
        <button onClick={() => finish()}>{confirm ? "Cancel" : "Close"}</button>
        {confirm && (
          <button className="primary" disabled={!onConfirm} onClick={() => finish(onConfirm)}>
            {confirm}
          </button>
        )}
      </div>
    </dialog>
  );
}
