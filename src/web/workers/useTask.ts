import { useEffect, useState } from "react";

export type Task<Result> = (signal: AbortSignal) => Promise<Result>;

export interface Outcome<Result> {
  result?: Result;
  error?: string;
  /** The task has not ended yet, so any result or error is an earlier task's. */
  isPending: boolean;
  retry: () => void;
}

/** Runs a memoised task, and aborts it when another takes its place. */
export function useTask<Result>(task: Task<Result> | undefined): Outcome<Result> {
  const [ended, setEnded] = useState<{ task: Task<Result>; result?: Result; error?: string }>();
  const [attempt, setAttempt] = useState(0);
  function retry(): void {
    setEnded(undefined);
    setAttempt(attempt + 1);
  }
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    task?.(signal).then(
      (result) => signal.aborted || setEnded({ task, result }),
      (error: Error) => signal.aborted || setEnded({ task, error: error.message }),
    );
    return () => controller.abort();
  }, [task, attempt]);
  if (!task) return { isPending: false, retry };
  return { result: ended?.result, error: ended?.error, isPending: ended?.task !== task, retry };
}
