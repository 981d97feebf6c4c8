import { useRef, useState } from "react";
import type { Answer } from "../../core/message/answer.ts";
import type { JobName, JobRequest, Jobs } from "../../inspect/jobs.ts";
import { onDemand } from "./on-demand.ts";

interface Listeners<Name extends JobName> {
  onResult: (result: Jobs[Name]["result"]) => void | Promise<void>;
  onError?: (message: string) => void;
}

export interface Job<Name extends JobName> {
  start: (request: Jobs[Name]["request"], listeners: Listeners<Name>) => void;
  cancel: () => void;
  /** Runs the request that last ended again, with other credentials. */
  repeat?: (credentials: JobRequest) => void;
  isRunning: boolean;
  /** The address that is being requested. */
  step?: string;
  /** As much of the answer to a message as has come. */
  answer?: Answer;
  error?: string;
}

type Progress<Name extends JobName> = Omit<Job<Name>, "start" | "cancel">;

const loadRunner = onDemand(() => import("./run-job.ts"));

export function useJob<Name extends JobName>(name: Name, onStart: (request: JobRequest) => void): Job<Name> {
  const [progress, setProgress] = useState<Progress<Name>>({ isRunning: false });
  const controller = useRef<AbortController>(null);

  async function run(request: Jobs[Name]["request"], listeners: Listeners<Name>): Promise<void> {
    const { onResult, onError } = listeners;
    controller.current?.abort();
    const { signal } = (controller.current = new AbortController());
    function advance(news: Pick<Progress<Name>, "step" | "answer">): void {
      if (!signal.aborted) setProgress((earlier) => ({ ...earlier, ...news }));
    }
    const repeat = (credentials: JobRequest): void => void run({ ...request, ...credentials }, listeners);
    onStart(request);
    setProgress({ isRunning: true });
    try {
      const { runJob } = await loadRunner();
      const result = await runJob(name, request, {
        signal,
        onStep: (step) => advance({ step }),
        onAnswer: (answer) => advance({ answer }),
      });
      if (signal.aborted) return;
      await onResult(result);
      if (!signal.aborted) setProgress({ isRunning: false, repeat });
    } catch (error) {
      if (signal.aborted) return;
      const { message } = error as Error;
      setProgress({ isRunning: false, error: message });
      onError?.(message);
    }
  }

  function cancel(): void {
    controller.current?.abort();
    setProgress({ isRunning: false });
  }

  return { ...progress, start: (request, listeners) => void run(request, listeners), cancel };
}
