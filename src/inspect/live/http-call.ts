import type { Signal, Target } from "../../core/agent/evidence.ts";
import { quoteAtLength, series } from "../../core/common/words.ts";
import { parseWithinLimits } from "../../core/json/parse.ts";
import { Place } from "../../core/json/place.ts";
import type { Json } from "../../core/json/value.ts";
import { traitsOf } from "../../core/spec/versions.ts";
import { exchange, type Outgoing, readBytes } from "../exchange.ts";
import { isHtml } from "../resemblance.ts";
import {
  type CallContext,
  type Completed,
  userHeadersIn,
  failedCall,
  queryKeysIn,
  replyLimitOf,
  serviceParametersOf,
} from "./call.ts";
import { curlLine } from "./curl.ts";
import { challengesIn, describeError, describeForeign, reasonInChallenge, wordsIn } from "./describe-reply.ts";
import { readEvents } from "./event-stream.ts";
import type { Operation } from "./operations.ts";
import { redirectOf } from "./redirect.ts";
import { httpSignal, namesError, refusesInput, speaksOfSignIn } from "./signals.ts";

/** The JS and Python clients post every body as plain JSON, and accept A2A's own media type from HTTP+JSON 1.0. */
const acceptFor = ({ binding, version }: Target): string =>
  binding === "HTTP+JSON" && traitsOf(version).followsProtoJson
    ? "application/a2a+json, application/json"
    : "application/json";

export function requestFor(
  { target, url, anonymous }: Pick<CallContext, "target" | "url" | "anonymous">,
  operation: Operation,
): Outgoing {
  const { binding, version, tenant } = target;
  const { sendsVersion } = traitsOf(version);
  const headers = {
    accept: operation.isStream ? "text/event-stream" : acceptFor(target),
    ...serviceParametersOf(target),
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

const WITHHELD: Signal[] = ["not-a2a", "unclear", "sign-in", "not-implemented"];

export async function httpCall(context: CallContext, operation: Operation): Promise<Completed> {
  const { session, noRedirects, onAttempt } = context;
  const outgoing = { ...requestFor(context, operation), noRedirects, onAttempt };
  const request = {
    request: [`${outgoing.method} ${outgoing.url.href}`, outgoing.body ?? []].flat().join("\n"),
    curl: curlLine(outgoing, Object.keys(userHeadersIn(context)), Object.keys(queryKeysIn(context))),
  };
  const { answer, failure, trail } = await exchange(session, outgoing, async (response) => {
    context.onBytes?.();
    return response.body && /^text\/event-stream/i.test(response.headers.get("content-type") ?? "")
      ? readEvents(response, context)
      : new TextDecoder().decode(await readBytes(response, ...replyLimitOf(context)));
  });
  if (failure) return failedCall(request, failure);

  const { status, body } = answer;
  const texts = typeof body === "string" ? [body] : body.map(({ data }) => data);
  const values = texts.map(parseWithinLimits);
  if (typeof body === "string") context.listen?.(values[0], false);
  let signal = texts.length > 0 ? httpSignal(context.target, status, values[0] ?? texts[0], operation) : "unclear";
  const lacksCode = signal === "task-not-found" && !namesError(values[0]);
  // What a redirect leads to may well be a sign-in page.
  if (signal === "not-a2a" && trail.length > 1 && status < 300) signal = "unclear";

  const isForeign = WITHHELD.includes(signal);
  const challenge = answer.headers["www-authenticate"];
  const challenges = signal === "sign-in" ? challengesIn(challenge) : [];
  const isBareRefusal = status === 403 && challenges.length === 0 && !speaksOfSignIn(values[0] ?? texts[0]);
  const redirect = redirectOf(outgoing.url, context.url, answer);
  const quoteServer = (words: string): string => quoteAtLength(session.masked(words));
  function detail(): string | undefined {
    const said = [reasonInChallenge(challenge), wordsIn(Place.root(values[0] ?? null))];
    const words = session.isPublic ? "" : said.filter(Boolean).join(": ");
    if (challenges.length > 0)
      return `a challenge for ${series(challenges, "or")}${words ? `, and ${quoteServer(words)}` : ""}`;
    if (redirect?.isFollowed === false) return "which turns the call into a GET";
    if (texts.length === 0) return "a stream that sent no event";
    if (isForeign) return describeForeign(texts[0]!, values[0], session.isPublic ? undefined : quoteServer);
    // A sound reply needs no quoting. A public server quotes only what is A2A's by its code or its envelope.
    const isSound = signal === "result" || (signal === "task-not-found" && (!lacksCode || session.isPublic));
    return describeError(values[0], isSound ? undefined : quoteServer);
  }
  const route = redirect ? ` ${redirect.isFollowed ? "after" : "with"} a redirect to ${redirect.to.split("?")[0]}` : "";
  const summary = [`HTTP ${status}${route}`, detail() ?? []].flat().join(", ");
  const reply =
    session.isPublic && (isForeign || (lacksCode && values[0] === undefined))
      ? summary
      : `HTTP ${status}\n${session.masked(texts.join("\n"))}`;
  const unwrap = (value: Json = null): Json =>
    context.target.binding === "JSONRPC" ? (Place.root(value).at("result").value ?? value) : value;
  return {
    call: {
      ...request,
      reply,
      summary,
      signal,
      status,
      ...(lacksCode && { lacksCode }),
      ...(challenges.length > 0 && { challenges }),
      ...(isBareRefusal && { bareRefusal: isHtml(texts[0] ?? "") ? "page" : "other" }),
      ...(refusesInput(status, values[0]) && { refusesInput: true }),
      ...(answer.headers["retry-after"] !== undefined && { hasRetryAfter: true }),
      redirectedTo: redirect?.to,
      heldBack: answer.heldBack,
    },
    results: signal === "result" ? values.map(unwrap) : [],
    isUnnamedEvent: typeof body !== "string" && body[0]?.event === undefined,
  };
}
