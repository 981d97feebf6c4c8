import type { Context } from "hono";
import { stream } from "hono/streaming";
import type { JobContext, JobEvent } from "../inspect/jobs.ts";

export const RELAY_FAILED = "The relay failed on this request.";

/** A job's reply: one JSON line for each step, then one for the result. The job stops when its caller leaves. */
export class Progress {
  private readonly controller = new AbortController();
  private send?: (event: JobEvent<unknown>) => Promise<unknown>;

  readonly hooks: Pick<JobContext, "signal" | "onStep" | "onAnswer"> = {
    signal: this.controller.signal,
    onStep: (step) => void this.send?.({ step }),
    onAnswer: (answer) => void this.send?.({ answer }),
  };

  stream(context: Context, work: () => Promise<unknown>): Response {
    context.header("Content-Type", "application/x-ndjson");
    return stream(context, async (reply) => {
      this.send = (event) => reply.writeln(JSON.stringify(event));
      reply.onAbort(() => this.controller.abort());
      await this.send(
        await work().then(
          (result) => ({ result }),
          () => ({ error: RELAY_FAILED }),
        ),
      );
    });
  }
}
