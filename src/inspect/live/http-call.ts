import { createParser, type EventSourceMessage } from "eventsource-parser";
import type { Signal } from "../../core/evidence.ts";
import { parseWithinLimits } from "../../core/json/parse.ts";
import { Place } from "../../core/json/place.ts";
import type { Json } from "../../core/json/value.ts";
import { traitsOf } from "../../core/spec/versions.ts";
import { cutShort, exchange, type Outgoing, readBytes } from "../exchange.ts";
import { describeBody } from "../resemblance.ts";
import type { HttpReply } from "../transport.ts";
import { type CallContext, type Completed, credentialsIn, failedCall, replyLimitOf } from "./call.ts";
import { curlLine } from "./curl.ts";
import type { Operation } from "./operations.ts";
import { httpSignal } from "./signals.ts";

function requestFor({ target, url, anonymous }: CallContext, operation: Operation): Outgoing {
  const { binding, version, tenant } = target;
  const { sendsVersion } = traitsOf(version);
  const headers = {
    accept: operation.isStream ? "text/event-stream" : "application/json",
    ...(sendsVersion && { "a2a-version": version }),
  };
  const withBody = (body: unknown): Pick<Outgoing, "headers" | "body"> => ({
    headers: { ...headers, "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const routed = sendsVersion && tenant;
  if (binding === "JSONRPC") {
    const [method, params] = operation.jsonRpc;
    return {
      url,
      anonymous,
      method: "POST",
      ...withBody({ jsonrpc: "2.0", id: 1, method, params: routed ? { tenant, ...params } : params }),
    };
  }
  const [method, path, body = {}] = operation.rest;
  const pathname = [
    url.pathname.replace(/\/+$/, ""),
    ...(routed ? [encodeURIComponent(tenant.toWellFormed())] : []),
    path,
  ].join("/");
  return {
    url: Object.assign(new URL(url), { pathname }),
    anonymous,
    method,
    ...(method === "POST" ? withBody(body) : { headers }),
  };
}

/** Ends at the wanted number of events, the size limit or the time limit, and keeps what came until then. */
async function readEvents({ body }: HttpReply["response"], context: CallContext): Promise<EventSourceMessage[]> {
  const events: EventSourceMessage[] = [];
  const [limit] = replyLimitOf(context);
  let wanted = context.events;
  const parser = createParser({
    onEvent(event) {
      if (events.push(event) <= wanted && context.listen?.(parseWithinLimits(event.data), true)) wanted = events.length;
    },
  });
  const reader = (body as ReadableStream<BufferSource>).pipeThrough(new TextDecoderStream()).getReader();
  for (let size = 0; events.length < wanted && size < limit;) {
    const chunk = (await reader.read().catch(() => undefined))?.value;
    if (chunk === undefined) break;
    size += chunk.length;
    parser.feed(chunk);
  }
  return events.slice(0, wanted);
}

const WITHHELD: Signal[] = ["not-a2a", "unclear", "sign-in", "refused"];

export async function httpCall(context: CallContext, operation: Operation): Promise<Completed> {
  const outgoing = requestFor(context, operation);
  const request = {
    request: [`${outgoing.method} ${outgoing.url.href}`, outgoing.body ?? []].flat().join("\n"),
    curl: curlLine(outgoing, Object.keys(credentialsIn(context))),
  };
  const { answer, failure, trail } = await exchange(context.session, outgoing, async (response) =>
    response.body && /^text\/event-stream/i.test(response.headers.get("content-type") ?? "")
      ? readEvents(response, context)
      : new TextDecoder().decode(await readBytes(response, ...replyLimitOf(context))),
  );
  if (failure) return failedCall(request, failure);

  const { status, body } = answer;
  const texts = typeof body === "string" ? [body] : body.map(({ data }) => data);
  const values = texts.map(parseWithinLimits);
  if (typeof body === "string") context.listen?.(values[0], false);
  let signal = texts.length > 0 ? httpSignal(context.target, status, values[0]) : "unclear";
  // What a redirect leads to may well be a sign-in page.
  if (signal === "not-a2a" && trail.length > 1 && status < 300) signal = "unclear";

  const isForeign = WITHHELD.includes(signal);
  const detail =
    texts.length === 0 ? "a stream that sent no event" : isForeign ? describeBody(texts[0]) : errorOf(values[0]);
  const redirect = trail.length > 1 ? ` after a redirect to ${answer.url.split("?")[0]}` : "";
  const summary = [`HTTP ${status}${redirect}`, detail ?? []].flat().join(", ");
  const reply = context.session.isPublic && isForeign ? summary : [`HTTP ${status}`, ...texts].join("\n");
  const unwrap = (value: Json = null): Json =>
    context.target.binding === "JSONRPC" ? (Place.root(value).at("result").value ?? value) : value;
  return {
    call: { ...request, reply, summary, signal },
    results: signal === "result" ? values.map(unwrap) : [],
    isUnnamedEvent: typeof body !== "string" && body[0]?.event === undefined,
  };
}

/** The code or reason by which the reply was judged. */
function errorOf(reply: Json = null): string | undefined {
  const root = Place.root(reply);
  const error = root.at("error").exists ? root.at("error") : root;
  const code = error.at("code").value;
  const reason = error.at("details").at(0).at("reason").text;
  if (reason !== undefined) return cutShort(reason, 60);
  return typeof code === "number" && code < 0 ? `error ${code}` : undefined;
}
