import { useRef, useState } from "react";
import type { JobName, JobRequest, Jobs } from "../../inspect/jobs.ts";
import { onDemand } from "./on-demand.ts";

interface Listeners<Name extends JobName> {
  onResult: (result: Jobs[Name]["result"]) => void | Promise<void>;
  onError?: (message: string) => void;
}

export interface Job<Name extends JobName> {
  start: (request: Jobs[Name]["request"], listeners: Listeners<Name>) => void;
  cancel: () => void;
  isRunning: boolean;
  /** The address that is being requested. */
  step?: string;
  error?: string;
}

type Progress<Name extends JobName> = Omit<Job<Name>, "start" | "cancel">;

const loadRunner = onDemand(() => import("./run-job.ts"));

export function useJob<Name extends JobName>(name: Name, onStart: (request: JobRequest) => void): Job<Name> {
  const [progress, setProgress] = useState<Progress<Name>>({ isRunning: false });
  const controller = useRef<AbortController>(null);

  async function run(request: Jobs[Name]["request"], { onResult, onError }: Listeners<Name>): Promise<void> {
    controller.current?.abort();
    const { signal } = (controller.current = new AbortController());
    function onStep(step?: string): void {
      if (!signal.aborted) setProgress({ isRunning: true, step });
    }
    onStart(request);
    onStep();
    try {
      const { runJob } = await loadRunner();
      const result = await runJob(name, request, { signal, onStep });
      if (signal.aborted) return;
      await onResult(result);
      if (!signal.aborted) setProgress({ isRunning: false });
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
