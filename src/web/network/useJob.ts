import { skipToken, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { JobName, Jobs } from "../../inspect/jobs.ts";

export interface Job<Name extends JobName> {
  start: (request: Jobs[Name]["request"]) => void;
  /** Stops the job if it is running, and forgets its result. */
  reset: () => void;
  isRunning: boolean;
  /** The address that is being requested. */
  step?: string;
  result?: Jobs[Name]["result"];
  error?: string;
}

interface Listeners<Name extends JobName> {
  onResult?: (result: Jobs[Name]["result"]) => void;
  onError?: (message: string) => void;
}

let runs = 0;

export function useJob<Name extends JobName>(name: Name, { onResult, onError }: Listeners<Name> = {}): Job<Name> {
  const [run, setRun] = useState<{ id: number; request: Jobs[Name]["request"] }>();
  const [step, setStep] = useState<string>();

  async function perform(request: Jobs[Name]["request"], signal: AbortSignal): Promise<Jobs[Name]["result"]> {
    try {
      const { runJob } = await import("./run-job.ts");
      const result = await runJob(name, request, { signal, onStep: setStep });
      if (!signal.aborted) onResult?.(result);
      return result;
    } catch (error) {
      if (!signal.aborted) onError?.((error as Error).message);
      throw error;
    }
  }

  // A new key leaves the old query without an observer, which aborts it.
  const query = useQuery({
    queryKey: [name, run?.id],
    queryFn: run ? ({ signal }) => perform(run.request, signal) : skipToken,
  });
  return {
    start(request) {
      setStep(undefined);
      setRun({ id: ++runs, request });
    },
    reset: () => setRun(undefined),
    isRunning: query.isFetching,
    step,
    result: query.data as Jobs[Name]["result"] | undefined,
    error: query.error?.message,
  };
}
