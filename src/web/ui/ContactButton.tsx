import { type ReactNode, type Ref, useState } from "react";
import { visible } from "../../core/common/words.ts";
import type { TaskName } from "../network/run-job.ts";
import type { Job } from "../network/useJob.ts";
import { useIsPreviousDocument } from "../panels/LastReport.tsx";
import { Dialog } from "./Dialog.tsx";
import { Status } from "./Mark.tsx";
import { Spinner } from "./Spinner.tsx";
import controls from "./controls.module.css";
import layouts from "./layouts.module.css";
import typography from "./typography.module.css";

interface Props {
  job: Pick<Job<TaskName>, "isRunning" | "cancel" | "error">;
  hosts: string[];
  /** False for a card from a link, a file or a paste, whose addresses anyone may have chosen. */
  isTrusted: boolean;
  disabled: boolean;
  onStart: () => void;
  ref?: Ref<HTMLButtonElement>;
  children: string;
}

/** Starts a job that contacts hosts which a card names, and shows how it goes. */
export function ContactButton({ job, hosts, isTrusted, disabled, onStart, ref, children }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const isPreviousDocument = useIsPreviousDocument();
  const isDisabled = isPreviousDocument || (!job.isRunning && (disabled || hosts.length === 0));
  // Consent to one card's hosts must not pass to the next card.
  if (isAsking && isDisabled) setAsking(false);
  const start = (): void => (isTrusted ? onStart() : setAsking(true));
  return (
    <div className={layouts.buttons} aria-live="polite">
      <button
        ref={ref}
        className={job.isRunning ? undefined : controls.primary}
        disabled={isDisabled}
        onClick={job.isRunning ? job.cancel : start}
      >
        {job.isRunning ? "Cancel" : children}
      </button>
      {job.isRunning && <Spinner label="Running" />}
      {job.error && <Status tone="error">{job.error}</Status>}
      {isAsking && (
        <Dialog
          title="Contact these hosts?"
          confirm="Contact them"
          onConfirm={onStart}
          onClose={() => setAsking(false)}
        >
          <p>This card was not fetched from its agent, so whoever wrote it chose these addresses.</p>
          <ul className={`${typography.bullets} ${typography.mono}`}>
            {[...new Set(hosts)].map((host) => (
              <li key={host}>{visible(host)}</li>
            ))}
          </ul>
        </Dialog>
      )}
    </div>
  );
}
