import { skipToken, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { JobName, Jobs } from "../../inspect/jobs.ts";

interface Listeners<Name extends JobName> {
  onResult: (result: Jobs[Name]["result"]) => void;
  onError?: (message: string) => void;
}

export interface Job<Name extends JobName> {
  start: (request: Jobs[Name]["request"], listeners: Listeners<Name>) => void;
  cancel: () => void;
  isRunning: boolean;
  /** The address that is being requested. */
  step?: string;
  result?: Jobs[Name]["result"];
  error?: string;
}

interface Run<Name extends JobName> extends Listeners<Name> {
  id: number;
  request: Jobs[Name]["request"];
}

let runs = 0;

export function useJob<Name extends JobName>(name: Name): Job<Name> {
  const [run, setRun] = useState<Run<Name>>();
  const [step, setStep] = useState<string>();

  async function perform(
    { request, onResult, onError }: Run<Name>,
    signal: AbortSignal,
  ): Promise<Jobs[Name]["result"]> {
    try {
      const { runJob } = await import("./run-job.ts");
      const result = await runJob(name, request, { signal, onStep: setStep });
      if (!signal.aborted) onResult(result);
      return result;
    } catch (error) {
      if (!signal.aborted) onError?.((error as Error).message);
      throw error;
    }
  }

  // A new key leaves the old query without an observer, which aborts it.
  const query = useQuery({
    queryKey: [name, run?.id],
    queryFn: run ? ({ signal }) => perform(run, signal) : skipToken,
  });
  return {
    start(request, listeners) {
      setStep(undefined);
      setRun({ id: ++runs, request, ...listeners });
    },
    cancel: () => setRun(undefined),
    isRunning: query.isFetching,
    step,
    result: query.data as Jobs[Name]["result"] | undefined,
    error: query.error?.message,
  };
}
