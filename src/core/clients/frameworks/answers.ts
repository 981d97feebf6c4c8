// An SDK hands its caller the whole reply. A framework picks the answer out of it, and can miss it.
import type { Sent } from "../../agent/evidence.ts";
import type { AnswerTrait } from "../../agent/message/answer.ts";
import type { Flaw, FlawKind } from "../../agent/message/flaws.ts";
import type { FrameworkClient, MissedAnswer } from "../../frameworks/client.ts";
import type { Framework } from "../../frameworks/framework.ts";
import type { PlacedReason } from "../client.ts";
import { ENVELOPE } from "../reply-flaws.ts";

/** An SDK that parses past these faults hands on the value that was meant. */
const MENDED_BY_PARSING: FlawKind[] = ["proto-name", "enum-number", "untagged"];
const UNREAD_FIELDS = /\.(messageId|contextId|timestamp|metadata)$/;

/** A framework acts on states, roles and parts that its SDK only parses, so it is trusted with no fault in those. */
export const misleadsFramework = ({ kind, site }: Flaw): boolean =>
  site !== undefined &&
  !site.isHarmless &&
  !MENDED_BY_PARSING.includes(kind) &&
  !site.field.startsWith(ENVELOPE) &&
  !UNREAD_FIELDS.test(site.field);

const USE_ARTIFACT = "Put the answer in an artifact.";

const MISSED: Record<MissedAnswer, [message: string, remedy?: string]> = {
  nowhere: ["Its caller gets nothing, as the reply holds no answer.", USE_ARTIFACT],
  progress: ["It takes no answer from a status message before the last.", USE_ARTIFACT],
  history: ["It takes no answer from the task's history.", USE_ARTIFACT],
  "final-status": [
    "It takes no answer from the final status, and returns an empty text or its caller's own question.",
    USE_ARTIFACT,
  ],
  "in-parts": [
    "It polls, and keeps an artifact as it first sees it, so an answer that grows in parts can be cut short.",
    "Offer streaming, or add the artifact once it is whole.",
  ],
  "only-in-task": ["It skips the content of a whole task in a stream.", "Stream the answer as an artifact update."],
  "not-text": ["It keeps only text parts, and the answer has none.", "Add a text part to the answer."],
  "followed-by-remark": [
    "It returns the final status message in place of the artifact.",
    "Send the final status without a message.",
  ],
  question: ["It raises an error when the agent asks for more input."],
};

/** What a stream cannot show, but the server's framework is known for. */
export function earlyReturn(client: FrameworkClient, streams: boolean, server?: Framework): PlacedReason | undefined {
  if (!server?.returnsEarly || streams || client.readsTaskBack) return undefined;
  return {
    message: `It makes a plain call and does not ask again, and ${server.name} answers such a call before the task has ended.`,
    remedy: client.callsPlainly
      ? "Its callers can pass `stream=True` to `run`, if the agent streams."
      : "Offer streaming.",
  };
}

/** `streams` says how the client would send the message, which may differ from how Cardlens sent it. */
export function missedAnswer(client: FrameworkClient, sent: Sent, streams: boolean): PlacedReason | undefined {
  if (sent.flaws?.some(({ kind }) => kind === "unfinished") && (streams || !client.readsTaskBack))
    return {
      code: "does-not-poll",
      message: "The call ends before the task does, and it does not ask again.",
      remedy: "Answer only when the task has ended or needs input.",
    };
  const { answer, answerIn, readBack } = sent;
  if (answer && !answer.state && answerIn === "artifact")
    return { message: "It takes no answer from a task whose state is unknown.", remedy: "Complete the task." };
  const asksAgain = client.readsTaskBack && !streams;
  if (asksAgain && readBack && readBack.call.signal !== "result")
    return {
      message: `It asks for the task again after a plain call, and gets ${readBack.call.summary}.`,
      remedy: "Keep finished tasks in a store, or answer with a message that names no task.",
    };
  // A server builds a plain reply from its stored task, so that task shows better than a stream what such a call gets.
  const getsStoredTask = readBack?.call.signal === "result" && (asksAgain || (sent.isStream && !streams));
  const seen = getsStoredTask
    ? { ...sent, ...readBack, answerIn: readBack.answerIn ?? "nowhere", isStream: false }
    : sent;
  const missed = casesOf(seen, streams).find((each) => each === "nowhere" || each in client.misses);
  if (!missed || (missed === "final-status" && seen.answerTraits?.includes("copied-to-history"))) return undefined;
  const [message, remedy] = MISSED[missed];
  return { message, remedy: [remedy, client.misses[missed] ?? undefined] };
}

function casesOf({ answer, answerIn, answerTraits = [], isStream }: Sent, streams: boolean): MissedAnswer[] {
  if (answer?.state === "input-required") return ["question"];
  const relevant: Extract<MissedAnswer, AnswerTrait>[] = streams
    ? ["not-text", "only-in-task", "followed-by-remark"]
    : ["not-text", "in-parts"];
  const cases = relevant.filter((trait) => answerTraits.includes(trait));
  if (!answerIn || answerIn === "artifact" || answerIn === "message") return cases;
  // What a stream carries as progress, most servers put in the history of a plain reply.
  const isMoved = isStream !== streams && (answerIn === "progress" || answerIn === "history");
  return [isMoved ? (streams ? "progress" : "history") : answerIn, ...cases];
}
