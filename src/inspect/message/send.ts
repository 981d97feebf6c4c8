// The one call that makes the agent work, followed until its task ends or waits for the user.
import type { Call, Sent, Target } from "../../core/agent/evidence.ts";
import { type Answer, awaitsUser, type TaskIds } from "../../core/agent/message/answer.ts";
import { type Expected, Turn } from "../../core/agent/message/turn.ts";
import { MESSAGE_SECONDS } from "../../core/common/limits.ts";
import { isSameJson, type Json, type JsonObject } from "../../core/json/value.ts";
import { answerWithoutEchoes } from "../echoes.ts";
import type { CallContext } from "../live/call.ts";
import { probesFor } from "../live/operations.ts";
import { askAsStranger, call, connect, freshId, withVersionChecked } from "../live/probe.ts";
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
  /** Whether to ask for the finished task again, as some clients do. */
  readsBack?: boolean;
}

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;

export async function send(inspection: Session, request: MessageRequest): Promise<Sent> {
  const { target, text, isStream, replyTo, timeout = MESSAGE_SECONDS } = request;
  const url = target.url.includes("://") ? new URL(target.url) : (await connect(inspection, target))[0].url;
  const anonymousCall = await askAsStranger({ session: inspection, target, url, events: 1 });
  const session = inspection.lasting(timeout * 1000);
  // An agent that never got the user's credentials cannot repeat them.
  const credentials = session.signsInAt(url) ? session.secrets : [];
  const shown = (answer?: Answer): Answer | undefined => answer && answerWithoutEchoes(answer, credentials);
  const turn = new Turn(target, replyTo !== undefined);
  const progress = paced(() => shown(turn.answer)!, request.showsProgress ? session.onAnswer : undefined);
  const start = session.now();
  const expecting = (expected: Expected): CallContext => ({
    session,
    target,
    url,
    events: Infinity,
    flaws: turn.flaws,
    listen(value, isEvent) {
      turn.hear(value, isEvent, expected, session.now() - start);
      progress.changed();
      return turn.isOver;
    },
  });
  let [lastByte, silenceMs] = [start, 0];
  function onBytes(): void {
    const now = session.now();
    silenceMs = Math.max(silenceMs, Math.round(now - lastByte));
    lastByte = now;
  }

  try {
    const operation = sendOperation(target.version, { messageId: freshId(), ...replyTo }, text, isStream);
    const onAttempt = (): void => void (lastByte = session.now());
    const context = { ...expecting(isStream ? "event" : "reply"), onAttempt, onBytes };
    const sent = await call(context, operation);
    const durationMs = Math.round(lastByte - start);
    // Clients raise an error at a cut, so what becomes of the task is no longer in question.
    const mustPoll = sent.call.signal === "result" && turn.openTask !== undefined && !turn.flaws.has("cut-off");
    if (mustPoll) turn.flaws.note("unfinished", "the task has not ended, so callers must poll it");
    const polling = mustPoll ? await poll(expecting("task"), turn) : {};
    const { facts } = turn;
    const finished = request.readsBack && !mustPoll && facts.answerIn ? facts.answer?.taskId : undefined;
    const readBack = finished ? await readTaskBack({ session, target, url, events: 1 }, finished) : undefined;
    const answer = shown(facts.answer);
    if (isStream && !isSameJson(asJson(answer), asJson(facts.answer)))
      sent.call.reply = "The events are not shown, as they spell out a credential.";
    // A task that waits for the user may keep its stream open.
    if (awaitsUser(answer?.state)) facts.flaws = facts.flaws?.filter(({ kind }) => kind !== "stays-open");
    return {
      target,
      call: await withVersionChecked(context, sent.call),
      isStream,
      continuesTask: replyTo !== undefined,
      anonymousCall,
      ...session.maskedData(facts),
      answer,
      streamError: facts.streamError && session.masked(facts.streamError),
      ...polling,
      readBack,
      silenceMs,
      durationMs,
      timeout,
    };
  } finally {
    progress.stop();
  }
}

const asJson = (answer?: Answer): Json => JSON.parse(JSON.stringify(answer ?? null)) as Json;

/** The JS SDK's 0.3 server leaves the history out unless it is asked for. */
const WITH_HISTORY = { historyLength: 100 };

async function readTaskBack(context: CallContext, taskId: string): Promise<Sent["readBack"]> {
  const turn = new Turn(context.target, false);
  const listen: CallContext["listen"] = (value, isEvent) => (turn.hear(value, isEvent, "task", 0), true);
  const reply = await askForTask({ ...context, listen }, taskId, WITH_HISTORY);
  const { answerIn, answerTraits } = turn.facts;
  return { call: reply, answerIn, answerTraits };
}

async function askForTask(context: CallContext, taskId: string, more: JsonObject = {}): Promise<Call> {
  const id = taskId.toWellFormed();
  const { version } = context.target;
  const { rest } = probesFor(version, encodeURIComponent(id)).reachable;
  const operation = probesFor(version, id).reachable;
  const [method, params] = operation.jsonRpc;
  return (await call(context, { ...operation, jsonRpc: [method, { ...params, ...more }], rest })).call;
}

/** Also picks up a task whose stream closed early. */
async function poll(context: CallContext, turn: Turn): Promise<Pick<Sent, "lastPoll">> {
  const { session } = context;
  let lastPoll: Call | undefined;
  for (let pause = FIRST_PAUSE_MS; turn.openTask !== undefined; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const wait = Math.min(pause, session.remainingMs - FIRST_PAUSE_MS);
    if (wait <= 0) break;
    await new Promise((resolve) => setTimeout(resolve, wait));
    const polled = await askForTask(context, turn.openTask);
    if (polled.failure === "timeout") break;
    lastPoll = polled;
    if (polled.signal !== "result") break;
  }
  return { lastPoll };
}
