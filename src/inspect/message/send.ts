import type { Sent, Target } from "../../core/evidence.ts";
import { sendOperation } from "../live/operations.ts";
import { call, connect, freshId } from "../live/probe.ts";
import type { Session } from "../session.ts";

const SHOWN_EVENTS = 5;

/** The one call that makes the agent work. */
export async function send(session: Session, target: Target, text: string, isStream: boolean): Promise<Sent> {
  const [context] = target.url.includes("://")
    ? [{ session, target, url: new URL(target.url) }]
    : await connect(session, target);
  const sent = await call(
    { ...context, events: SHOWN_EVENTS },
    sendOperation(target.version, freshId(), text, isStream),
  );
  // gRPC gives the two states as 4 and 7.
  const hasFailed = /"state":([47]\b|"(TASK_STATE_)?(failed|rejected)")|^\{"jsonrpc".*"error":/im.test(
    sent.results.map((result) => JSON.stringify(result)).join("\n"),
  );
  return { target, call: sent.call, isStream, hasFailed };
}
