import { type JobName, type Jobs, prepareJob } from "../inspect/jobs.ts";

/** Runs one of the relay's jobs in this process, behind the same guard. */
export async function runJob<Name extends JobName>(
  name: Name,
  request: Jobs[Name]["request"],
): Promise<Jobs[Name]["result"]> {
  const { guardedTransport } = await import("./transport.ts");
  return prepareJob(name, request, { transport: guardedTransport(), reach: "local" })();
}
