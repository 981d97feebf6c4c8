// What a reply means, whichever binding carried it. Error codes and reasons decide; an HTTP status alone does not.
import type { Signal, Target } from "../../core/agent/evidence.ts";
import { Place } from "../../core/json/place.ts";
import { isObject, type Json } from "../../core/json/value.ts";
import { errorIn, wordsIn } from "./describe-reply.ts";
import type { Operation } from "./operations.ts";

/** [signal, JSON-RPC code, ErrorInfo reason] */
const A2A_ERRORS = [
  ["task-not-found", -32001, "TASK_NOT_FOUND"],
  ["push-not-supported", -32003, "PUSH_NOTIFICATION_NOT_SUPPORTED"],
  ["unsupported", -32004, "UNSUPPORTED_OPERATION"],
  ["card-not-configured", -32007, "EXTENDED_AGENT_CARD_NOT_CONFIGURED"],
  ["extension-required", -32008, "EXTENSION_SUPPORT_REQUIRED"],
  ["version-refused", -32009, "VERSION_NOT_SUPPORTED"],
  ["no-such-method", -32601, "METHOD_NOT_FOUND"],
] as const;

const namedError = (code: Json | undefined, reasons: unknown[]): Signal | undefined =>
  (A2A_ERRORS.find(([, , reason]) => reasons.includes(reason)) ?? A2A_ERRORS.find(([, known]) => known === code))?.[0];

const reasonsIn = (details: Place): unknown[] =>
  [details, ...details.items()].map((detail) => detail.at("reason").value);

const namedIn = (error: Place): Signal | undefined =>
  namedError(error.at("code").value, [...reasonsIn(error.at("data")), ...reasonsIn(error.at("details"))]);

/** Whether the reply has one of A2A's codes or reasons. */
export const namesError = (body: Json = null): boolean => namedIn(errorIn(Place.root(body))) !== undefined;

/** Whether the error is about the request's parameters, its media type or its size. */
export function refusesInput(status: number, body: Json = null): boolean {
  const error = errorIn(Place.root(body));
  const reasons = [...reasonsIn(error.at("data")), ...reasonsIn(error.at("details"))];
  return (
    status === 413 ||
    [-32_602, -32_005].some((code) => code === error.at("code").value) ||
    ["INVALID_PARAMS", "CONTENT_TYPE_NOT_SUPPORTED"].some((reason) => reasons.includes(reason))
  );
}

export const speaksOfSignIn = (body: Json = null): boolean =>
  /auth(?:enti|ori)|credential|token|\bkey\b|api.?key|scope|(?:log|sign).?in\b/i.test(wordsOf(Place.root(body)));

/** `body` is the reply's JSON or its first event, and else its text. */
export function httpSignal(
  { binding }: Target,
  status: number,
  body: Json | undefined,
  { isList, makesAgentWork }: Pick<Operation, "isList" | "makesAgentWork"> = {},
): Signal {
  if (status === 401 || status === 403) return "sign-in";
  const root = Place.root(body ?? null);
  const signal = binding === "JSONRPC" ? jsonRpcSignal(root) : restSignal(root, status);
  const isVague = signal === "other-error" || (signal === undefined && status >= 400);
  const words = isVague ? wordsOf(root) : "";
  // An agent at work may be passing on what its model's provider said of the agent's own key.
  if (status !== 404 && WANTS_SIGN_IN.test(words) && (!makesAgentWork || /bearer|authorization/i.test(words)))
    return "sign-in";
  if (NO_SUCH_TASK.test(words) && (signal !== undefined || binding !== "JSONRPC")) return "task-not-found";
  if (signal === "unsupported" && makesAgentWork && EVENTS_OUT_OF_ORDER.test(wordsOf(root))) return "other-error";
  if (makesAgentWork && NO_STREAMING.test(words)) return "not-implemented";
  if (signal) return signal;
  if (isList && binding !== "JSONRPC" && status === 200 && isEmptyList(root)) return "result";
  if (status === 501 && binding !== "JSONRPC") return "not-implemented";
  return status < 300 || [404, 405, 410].includes(status) ? "not-a2a" : "unclear";
}

const isEmptyList = (reply: Place): boolean =>
  Array.isArray(reply.value)
    ? reply.value.length === 0
    : isObject(reply.value) && reply.members().every(({ name }) => name === "nextPageToken");

const wordsOf = (reply: Place): string => wordsIn(reply)?.slice(0, 400) ?? "";

/** A router's own 404 speaks of a path with `tasks` in it, and never of a task. */
const NO_SUCH_TASK =
  /\btask(?! ?(store|manager|handler|table)):?( [^\s:]+){0,5} (not (be )?found|does(n't| not) exist|is unknown)|\b(no( such)?|unknown|not find( a| the)?) task\b(?! ?(store|manager|handler))|task_?not_?found/i;

/** The 0.3 SDKs refuse a streamed message with an internal error that says this. */
const NO_STREAMING = /\bstreaming is not supported/i;

/** The JS SDK calls it an unsupported operation when the agent, which has then run, sends its events out of order. */
const EVENTS_OUT_OF_ORDER = /^(received \w+ before|stream ordering violation)/i;

/** Some frameworks let a failed sign-in come out as an internal error. */
const WANTS_SIGN_IN =
  /\b(missing|invalid|no|expired)\b.{0,30}\b(authori[sz]ation|bearer|credentials?|api.?key|(access|auth\w*) token)\b|\b(authori[sz]ation|authentication|token|api.?key)\b.{0,20}\b(required|missing)\b|\b(unauthori[sz]ed|not authenticated)\b|\b(missing|invalid) token\b/i;

/** How MCP's SDKs turn away a request that lacks their `Accept` header or a session. */
const MCP_REFUSAL =
  /accept both application\/json and text\/event-stream|\bmcp-session-id|(missing|no valid) session id|server not initialized/i;

/** Gateways use -32001 for this, not knowing that A2A has taken it. */
const UNAUTHENTICATED = /^(unauthori[sz]ed|unauthenticated|authentication (is )?(required|failed))/i;

function jsonRpcSignal(reply: Place): Signal | undefined {
  const error = reply.at("error");
  if (reply.at("jsonrpc").value !== "2.0") return undefined;
  if (!error.isSet) return reply.at("result").exists ? "result" : undefined;
  if (MCP_REFUSAL.test(wordsOf(reply))) return "mcp";
  if (UNAUTHENTICATED.test(wordsOf(reply))) return "sign-in";
  return namedIn(error) ?? "other-error";
}

/** A field of each thing that a successful call returns: a task, a list of configs, a card, an event. */
const RESULT_FIELDS = [
  "contextId",
  "configs",
  "pushNotificationConfig",
  "skills",
  "task",
  "message",
  "statusUpdate",
  "artifactUpdate",
];

function restSignal(reply: Place, status: number): Signal | undefined {
  // 1.0 wraps its errors; 0.3 does not.
  const error = errorIn(reply);
  const code = error.at("code").value;
  const named = namedIn(error);
  if (named) return named;
  if (typeof code === "number" && code < -32_000) return "other-error";
  const isResult = RESULT_FIELDS.some(
    (name) => reply.at(name).isSet && (name !== "message" || !reply.at(name).hasText()),
  );
  return status < 300 && isResult ? "result" : undefined;
}

const GRPC_SIGNALS: Partial<Record<string, Signal>> = {
  OK: "result",
  NOT_FOUND: "task-not-found",
  UNIMPLEMENTED: "no-such-method",
  FAILED_PRECONDITION: "not-implemented",
  UNAUTHENTICATED: "sign-in",
  PERMISSION_DENIED: "sign-in",
  UNAVAILABLE: "unclear",
};

/** `details` is the binary status as text. ErrorInfo's reason stands in it as plain ASCII. */
export function grpcSignal(status: string, details: string): Signal {
  const reasons = A2A_ERRORS.map(([, , reason]) => reason).filter((reason) => details.includes(reason));
  return namedError(undefined, reasons) ?? GRPC_SIGNALS[status] ?? "other-error";
}
