// What a reply means, whichever binding carried it. Error codes and reasons decide; an HTTP status alone does not.
import type { Signal, Target } from "../../core/evidence.ts";
import { Place } from "../../core/json/place.ts";
import { isObject, type Json } from "../../core/json/value.ts";
import { traitsOf } from "../../core/spec/versions.ts";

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

/** `body` is the reply's JSON, or its first event. */
export function httpSignal(
  { binding, version }: Target,
  status: number,
  body: Json | undefined,
  isList = false,
): Signal {
  if (status === 401 || status === 403) return "sign-in";
  const root = Place.root(body ?? null);
  const signal = binding === "JSONRPC" ? jsonRpcSignal(root, version) : restSignal(root, status, version);
  if (signal) return signal;
  if (isList && binding !== "JSONRPC" && status === 200 && isEmptyList(root)) return "result";
  if (status === 501 && binding !== "JSONRPC") return "refused";
  return status < 300 || [404, 405, 410].includes(status) ? "not-a2a" : "unclear";
}

const isEmptyList = (reply: Place): boolean =>
  isObject(reply.value) && reply.members().every(({ name }) => name === "nextPageToken");

const messageOf = (error: Place): string => error.at("message").text?.slice(0, 200) ?? "";

/** A router's own 404 does not start this way. */
const speaksOfMissingTask = (error: Place): boolean => /^task\b.*\bnot found/i.test(messageOf(error));

/** How MCP's SDKs turn away a request that lacks their `Accept` header or a session. */
const MCP_REFUSAL =
  /accept both application\/json and text\/event-stream|\bmcp-session-id|(missing|no valid) session id|server not initialized/i;

/** Gateways use -32001 for this, not knowing that A2A has taken it. */
const UNAUTHENTICATED = /^(unauthori[sz]ed|unauthenticated|authentication (is )?(required|failed))/i;

function jsonRpcSignal(reply: Place, version: Target["version"]): Signal | undefined {
  const error = reply.at("error");
  if (reply.at("jsonrpc").value !== "2.0") return undefined;
  if (!error.isSet) return reply.at("result").exists ? "result" : undefined;
  if (MCP_REFUSAL.test(messageOf(error))) return "mcp";
  if (UNAUTHENTICATED.test(messageOf(error))) return "sign-in";
  const named = namedError(error.at("code").value, reasonsIn(error.at("data")));
  // Python's 1.x server gives 0.3 callers every error as -32603.
  return named ?? (!traitsOf(version).definesRefusals && speaksOfMissingTask(error) ? "task-not-found" : "other-error");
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

function restSignal(reply: Place, status: number, version: Target["version"]): Signal | undefined {
  // 1.0 wraps its errors; 0.3 does not.
  const error = isObject(reply.at("error").value) ? reply.at("error") : reply;
  const code = error.at("code").value;
  const named = namedError(code, reasonsIn(error.at("details")));
  if (named) return named;
  if (typeof code === "number" && code < -32_000) return "other-error";
  if (status < 300)
    return RESULT_FIELDS.some((name) => reply.at(name).isSet && (name !== "message" || !reply.at(name).hasText()))
      ? "result"
      : undefined;
  // Python's 0.3 server sends no code.
  const speaksOfTask = status === 404 && speaksOfMissingTask(error);
  return speaksOfTask ? (traitsOf(version).definesRefusals ? "other-error" : "task-not-found") : undefined;
}

const GRPC_SIGNALS: Partial<Record<string, Signal>> = {
  OK: "result",
  NOT_FOUND: "task-not-found",
  UNIMPLEMENTED: "no-such-method",
  FAILED_PRECONDITION: "refused",
  UNAUTHENTICATED: "sign-in",
  PERMISSION_DENIED: "sign-in",
  UNAVAILABLE: "unclear",
};

/** `details` is the binary status as text. ErrorInfo's reason stands in it as plain ASCII. */
export function grpcSignal(status: string, details: string): Signal {
  const reasons = A2A_ERRORS.map(([, , reason]) => reason).filter((reason) => details.includes(reason));
  return namedError(undefined, reasons) ?? GRPC_SIGNALS[status] ?? "other-error";
}
