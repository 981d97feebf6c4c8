import { type JobContext, type JobName, type JobRequest, type Jobs, prepareJob } from "../inspect/jobs.ts";
import type { ClientCertificate } from "./client-certificate.ts";
import { proxiesIn } from "./proxies.ts";

/** In this process a request can also carry a client certificate, for the origins that get its headers. */
export interface LocalRequest extends JobRequest {
  certificate?: ClientCertificate;
  /** All of the user's credentials, also those that this request does not carry. */
  secrets?: string[];
}

/** Runs one of the relay's jobs in this process, behind the same guard. */
export async function runJob<Name extends JobName>(
  name: Name,
  request: Jobs[Name]["request"] & LocalRequest,
): Promise<Jobs[Name]["result"]> {
  return prepareJob(name, request, await localContext(request))();
}

export async function localContext({ certificate, secrets }: LocalRequest): Promise<JobContext> {
  const { guardedTransport } = await import("./transport.ts");
  return {
    transport: guardedTransport(undefined, { proxies: proxiesIn(process.env), certificate }),
    reach: "local",
    otherSecrets: secrets,
  };
}
