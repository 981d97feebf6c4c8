// The one call that makes the agent work, followed until its task ends or waits for the user.
import type { Call, Sent, Target } from "../../core/evidence.ts";
import { MESSAGE_SECONDS } from "../../core/limits.ts";
import type { TaskIds } from "../../core/message/answer.ts";
import { type Expected, Turn } from "../../core/message/turn.ts";
import { Mask } from "../../core/secrets/mask.ts";
import type { CallContext } from "../live/call.ts";
import { probesFor } from "../live/operations.ts";
import { call, connect, freshId } from "../live/probe.ts";
import type { Session } from "../session.ts";
import { sendOperation } from "./operation.ts";
import { paced } from "./paced.ts";

export interface MessageRequest {
  target: Target;
  text: string;
  isStream: boolean;
  /** The task whose question this answers. */
  replyTo?: TaskIds;
  /** In seconds. */
  timeout?: number;
  /** Whether to tell of the answer while it grows. */
  showsProgress?: boolean;
}

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;

export async function send(inspection: Session, request: MessageRequest): Promise<Sent> {
  const { target, text, isStream, replyTo, timeout = MESSAGE_SECONDS } = request;
  const url = target.url.includes("://") ? new URL(target.url) : (await connect(inspection, target))[0].url;
  const session = inspection.lasting(timeout * 1000);
  const mask = new Mask(session.secrets);
  const turn = new Turn(target, replyTo !== undefined);
  const progress = paced(() => mask.all(turn.answer), request.showsProgress ? session.onAnswer : undefined);
  const expecting = (expected: Expected): CallContext => ({
    session,
    target,
    url,
    events: Infinity,
    listen(value, isEvent) {
      turn.hear(value, isEvent, expected);
      progress.changed();
      return turn.isOver;
    },
  });

  try {
    const operation = sendOperation(target.version, { messageId: freshId(), ...replyTo }, text, isStream);
    const sent = await call(expecting(isStream ? "event" : "reply"), operation);
    const polling = sent.call.signal === "result" ? await poll(expecting("task"), turn) : {};
    const { facts } = turn;
    // A mask passes over any key named `answer`.
    const answer = mask.all(facts.answer);
    const hasFailed = answer?.state === "failed" || answer?.state === "rejected" || facts.streamError !== undefined;
    return { target, call: sent.call, isStream, hasFailed, ...mask.all(facts), answer, ...polling, timeout };
  } finally {
    progress.stop();
  }
}

/** Also picks up a task whose stream closed early. */
async function poll(context: CallContext, turn: Turn): Promise<Pick<Sent, "lastPoll">> {
  const { session, target } = context;
  let lastPoll: Call | undefined;
  for (let pause = FIRST_PAUSE_MS; turn.openTask !== undefined; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const wait = Math.min(pause, session.remainingMs - FIRST_PAUSE_MS);
    if (wait <= 0) break;
    await new Promise((resolve) => setTimeout(resolve, wait));
    const id = turn.openTask.toWellFormed();
    const { rest } = probesFor(target.version, encodeURIComponent(id)).reachable;
    const polled = (await call(context, { ...probesFor(target.version, id).reachable, rest })).call;
    if (polled.failure === "timeout") break;
    lastPoll = polled;
    if (polled.signal !== "result") break;
  }
  return { lastPoll };
}
