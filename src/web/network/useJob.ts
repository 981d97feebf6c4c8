import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import type { Answer } from "../../core/agent/message/answer.ts";
import { onDemand } from "./on-demand.ts";
import type { TaskName, Tasks } from "./run-job.ts";

interface Listeners<Name extends TaskName> {
  onResult: (result: Tasks[Name]["result"], signal: AbortSignal) => void | Promise<void>;
  onError?: (message: string) => void;
  /** Not called when a new run takes this one's place. */
  onCancel?: () => void;
}

export interface Job<Name extends TaskName> {
  start: (request: Tasks[Name]["request"], listeners: Listeners<Name>) => void;
  cancel: () => void;
  isRunning: boolean;
  /** The address that is being requested. */
  step?: string;
  /** As much of the answer to a message as has come. */
  answer?: Answer;
  error?: string;
}

interface Run<Name extends TaskName> {
  request: Tasks[Name]["request"];
  listeners: Listeners<Name>;
  signal: AbortSignal;
}

type Progress = Pick<Job<TaskName>, "step" | "answer">;

const loadRunner = onDemand(() => import("./run-job.ts"));

/** A mutation that also reports its progress and can be cancelled. A new run cancels the one before it. */
export function useJob<Name extends TaskName>(name: Name): Job<Name> {
  const [progress, setProgress] = useState<Progress>({});
  const controller = useRef<AbortController>(null);
  const { mutate, reset, isPending, error, variables } = useMutation({
    async mutationFn({ request, listeners, signal }: Run<Name>) {
      function advance(news: Progress): void {
        if (!signal.aborted) setProgress((earlier) => ({ ...earlier, ...news }));
      }
      const { runTask } = await loadRunner();
      const result = await runTask(name, request, {
        signal,
        onStep: (step) => advance({ step }),
        onAnswer: (answer) => advance({ answer }),
      });
      signal.throwIfAborted();
      await listeners.onResult(result, signal);
    },
  });

  function start(request: Tasks[Name]["request"], listeners: Listeners<Name>): void {
    controller.current?.abort();
    const { signal } = (controller.current = new AbortController());
    setProgress({});
    mutate({ request, listeners, signal }, { onError: ({ message }) => listeners.onError?.(message) });
  }

  function cancel(): void {
    controller.current?.abort();
    reset();
    if (isPending) variables.listeners.onCancel?.();
  }

  return {
    ...(isPending && progress),
    isRunning: isPending,
    error: error?.message,
    start,
    cancel,
  };
}
