// Which jobs a live check and a test message run, and in what order. The command, the page and the lab all follow this.
import type { Call, LiveEvidence, Sent, Target } from "../core/agent/evidence.ts";
import type { LiveCheck } from "../core/agent/live/targets.ts";
import { counterpartOf } from "../core/spec/versions.ts";
import type { JobName, JobRequest, Jobs } from "./jobs.ts";
import type { MessageRequest } from "./message/send.ts";

/** Runs one job, in this process or through the relay. */
export type RunJob = <Name extends JobName>(
  name: Name,
  request: Jobs[Name]["request"],
) => Promise<Jobs[Name]["result"]>;

export type LiveCheckRequest = JobRequest & LiveCheck;

export async function runLiveCheck(
  { endpoints, offer, ...request }: LiveCheckRequest,
  runJob: RunJob,
): Promise<LiveEvidence> {
  const observations = await runJob("live", request);
  if (endpoints.length === 0) return { observations, offer };
  // A token address gets none of the user's credentials.
  const authEndpoints = await runJob("authEndpoints", { publicOnly: request.publicOnly, endpoints });
  return { observations, authEndpoints, offer };
}

export interface TestMessageRequest extends JobRequest, MessageRequest {
  /** Whether the card offers streaming. */
  offersStreaming: boolean;
}

/** A message that is refused as an unknown or unsupported call has done nothing, so it is sent again in another way. */
export async function runTestMessage(
  { offersStreaming, ...request }: TestMessageRequest,
  runJob: RunJob,
): Promise<Sent> {
  const sent = await runJob("send", request);
  const { target, isStream, replyTo } = request;
  // Such a refusal is right when the task has ended, or when the card offers no streaming.
  if (replyTo || (isStream && !offersStreaming)) return sent;

  const inOtherVersion = { ...target, version: counterpartOf(target.version), laterVersion: undefined };
  let last = sent;
  for (const otherTarget of isStream ? [target, inOtherVersion] : [inOtherVersion]) {
    if (!wasNotActedOn(last.call, target)) break;
    last = await runJob("send", { ...request, target: otherTarget, isStream: false });
    if (last.answer) return { ...sent, alternative: last };
  }
  return sent;
}

function wasNotActedOn({ signal, status }: Call, { binding }: Target): boolean {
  // HTTP+JSON has a path for each method, so there an unknown method is a missing route.
  if (signal === "not-a2a") return binding === "HTTP+JSON" && (status === 404 || status === 405);
  return ["no-such-method", "unsupported", "not-implemented", "version-refused"].includes(signal);
}
