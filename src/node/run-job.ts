import { type JobName, type Jobs, prepareJob } from "../inspect/jobs.ts";
import type { ClientCertificate } from "./client-certificate.ts";
import { proxiesIn } from "./proxies.ts";

/** Runs one of the relay's jobs in this process, behind the same guard. */
export async function runJob<Name extends JobName>(
  name: Name,
  request: Jobs[Name]["request"], certificate?: ClientCertificate,
): Promise<Jobs[Name]["result"]> {
  const { guardedTransport } = await import("./transport.ts");
  const transport = guardedTransport(undefined, { proxies: proxiesIn(process.env), certificate });
  return prepareJob(name, request, { transport, reach: "local" })();
}
