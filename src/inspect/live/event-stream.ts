// Reads server-sent events, including those that are framed wrongly.
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { quote } from "../../core/common/words.ts";
import { parseWithinLimits } from "../../core/json/parse.ts";
import type { HttpReply } from "../transport.ts";
import { type CallContext, replyLimitOf } from "./call.ts";

/** How long to go on listening after the event that should be the last. Clients read on until the stream closes. */
const LINGER_MS = 2000;
/** The longest line that the JS 1.x client takes, in characters. */
const LONGEST_LINE = 4 * 1024 * 1024;
const STRAY_BEFORE_JSON = /^[^\s\w{["]{1,8}(?=\s*\{)/;
const STRAY_BEFORE_FIELD = /^\W{1,8}(?=data$)/;

/** Ends at the wanted number of events, the size limit or the time limit, and keeps what came until then. */
export async function readEvents({ body }: HttpReply["response"], context: CallContext): Promise<EventSourceMessage[]> {
  const { session, listen, flaws } = context;
  const events: EventSourceMessage[] = [];
  let isOver = false;
  /** How many characters have come since the last chunk that completed an event. */
  let pending = 0;

  const noteLargeEvent = (): void => flaws?.note("large-event", "an event is larger than 4 MiB");

  function take(event: EventSourceMessage, stray = STRAY_BEFORE_JSON.exec(event.data)?.[0]): void {
    // Clients skip an event with no data, which keeps a connection alive.
    if (event.data.trim() === "" || events.length >= context.events) return;
    if (stray) flaws?.note("stray-bytes", `an event starts with the stray bytes ${quote(stray)}`);
    if ("data: ".length + event.data.length > LONGEST_LINE) noteLargeEvent();
    if (event.data.includes("\n")) flaws?.note("multiline-event", "an event's JSON is spread over several lines");
    const data = event.data.replace(STRAY_BEFORE_JSON, "");
    events.push({ ...event, data });
    isOver = listen?.(parseWithinLimits(data), true) ?? false;
  }
  const parser = createParser({
    onEvent: take,
    onError({ field = "", value = "" }) {
      const stray = STRAY_BEFORE_FIELD.exec(field)?.[0];
      if (stray) take({ data: value }, stray);
    },
  });

  const reader = (body as ReadableStream<BufferSource>).pipeThrough(new TextDecoderStream()).getReader();
  const [limit] = replyLimitOf(context);
  let linger: ReturnType<typeof setTimeout> | undefined;
  let isAbandoned = false;
  function abandon(): void {
    isAbandoned = true;
    reader.cancel().catch(() => undefined);
  }

  for (let size = 0; events.length < context.events && size < limit;) {
    const chunk = await reader.read().catch(() => undefined);
    if (isAbandoned) flaws?.note("stays-open", "the stream stays open after its last event");
    else if (!chunk && session.remainingMs > LINGER_MS)
      flaws?.note("cut-off", "the connection is cut before the stream ends");
    else if (chunk?.done) {
      const whole = events.length;
      parser.feed("\n\n");
      if (events.length > whole) flaws?.note("unterminated-event", "no blank line ends the last event");
    }
    if (chunk?.value === undefined) break;
    context.onBytes?.();
    size += chunk.value.length;
    const heard = events.length;
    parser.feed(chunk.value);
    pending = events.length === heard ? pending + chunk.value.length : 0;
    if (events.length === heard) continue;
    clearTimeout(linger);
    if (isOver) linger = setTimeout(abandon, LINGER_MS);
  }
  clearTimeout(linger);
  // The size limit may end the stream in the middle of an event.
  if (pending > LONGEST_LINE) noteLargeEvent();
  return events;
}
