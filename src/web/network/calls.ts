// Calls to the agent of the card in the editor. They are made only while the page names that agent.
import type { Dispatch } from "react";
import type { Call, HeldBack, Sent } from "../../core/agent/evidence.ts";
import { isBusy } from "../../core/agent/http.ts";
import { firstOriginOf, liveCheckOf, planOf } from "../../core/agent/live/targets.ts";
import { sendingPlanOf } from "../../core/agent/live/test-message.ts";
import { awaitsUser } from "../../core/agent/message/answer.ts";
import type { Card } from "../../core/card/card.ts";
import type { JobRequest } from "../../inspect/jobs.ts";
import type { OpenTask, Replies } from "../workspace/document.ts";
import type { Action, CardDocument } from "../workspace/state.ts";
import { callRequestOf, originOf } from "./credentials.ts";
import type { Connection } from "./useConnection.ts";

export interface Agent {
  card: Card;
  /** Where the card was fetched from, or else where it says that its agent answers. Credentials are for its origin. */
  address: string;
  /** False while the page names another address. Nothing may then be sent. */
  isNamed: boolean;
  /** What each call carries. */
  request: JobRequest;
  /** The task that the next message answers. */
  openTask?: OpenTask;
  runLiveCheck: () => void;
  sendMessage: (text: string) => void;
}

export function agentOf(card: Card, doc: CardDocument, connection: Connection, dispatch: Dispatch<Action>): Agent {
  const address = addressOf(card, doc, connection.address);
  const isNamed = !connection.fetch && (connection.address === address || connection.address.trim() === "");
  const request = callRequestOf({ ...connection, address }, card);
  const plan = sendingPlanOf(card);
  const openTask = address === doc.address && doc.openTask?.url === plan?.target.url ? doc.openTask : undefined;
  const begin = (dropped: Replies): void => dispatch({ type: "call", address, origin: originOf(address), dropped });

  function runLiveCheck(): void {
    begin({ live: undefined });
    connection.probing.start(
      { ...request, ...liveCheckOf(card, doc.found) },
      {
        onResult(live) {
          const heldBack = refusalsIn(live.observations.flatMap(({ calls }) => Object.values(calls)));
          dispatch({ type: "learn", replies: { live, ...(heldBack && { refused: { heldBack } }) } });
        },
      },
    );
  }

  function sendMessage(text: string): void {
    if (!plan) return;
    // A reply may end the task even if nobody listens for the outcome, so only that outcome opens the task again.
    begin({ sent: undefined, openTask: undefined });
    const replyTo = openTask && { taskId: openTask.taskId, contextId: openTask.contextId };
    connection.sending.start(
      { ...request, ...plan, text, replyTo, showsProgress: true, readsBack: true },
      {
        onResult(sent) {
          const heldBack = refusalsIn([sent.call]);
          const refusal = heldBack && { refused: { heldBack, message: text } };
          dispatch({ type: "learn", replies: { sent, openTask: openTaskAfter(sent, openTask), ...refusal } });
          // The field makes way for the reply, unless the user has already begun to type it.
          if (awaitsUser(sent.answer?.state)) connection.setMessage((typed) => (typed === text ? "" : typed));
        },
        // Cardlens itself refused the request, or could not be reached.
        onError: () => dispatch({ type: "learn", replies: { openTask } }),
      },
    );
  }

  return { card, address, isNamed, request, openTask, runLiveCheck, sendMessage };
}

/** An address that the user gave counts for a card that was not fetched only if the card has an interface there. */
function addressOf(card: Card, doc: CardDocument, typed: string): string {
  if (doc.found) return doc.address ?? doc.found.address;
  const urls = planOf(card).targets.map(({ url }) => url);
  function hasInterfaceAt(address = ""): boolean {
    const origin = originOf(address);
    // A gRPC address may be a bare host and port, which stands for either scheme.
    return origin !== undefined && urls.some((url) => originOf(url) === origin || url === new URL(origin).host);
  }
  return [typed, doc.address].find(hasInterfaceAt) ?? firstOriginOf(card) ?? urls[0] ?? typed;
}

/** Undefined unless a call was asked to sign in. Lists the origins from which the credentials were held back. */
function refusalsIn(calls: Call[]): HeldBack[] | undefined {
  const refused = calls.filter(({ signal }) => signal === "sign-in");
  return refused.length > 0 ? refused.flatMap(({ heldBack }) => heldBack ?? []) : undefined;
}

/** With no answer, the task still waits only if the reply was turned away before it could reach the task. */
function openTaskAfter({ target, answer, call }: Sent, waiting?: OpenTask): OpenTask | undefined {
  const wasTurnedAway = call.signal === "sign-in" || isBusy(call) || call.failure === "connection-refused";
  if (!answer) return wasTurnedAway ? waiting : undefined;
  const { state, taskId, contextId } = answer;
  return awaitsUser(state) && taskId ? { url: target.url, taskId, contextId } : undefined;
}
