// Echo agents on the real servers, and calls to agents by the real clients.
import type { Json, JsonObject } from "../src/core/json/value.ts";
import type { AgentOptions, Step } from "./contract.ts";
import type { Program } from "./program.ts";
import type { Sdk } from "./sdks.ts";
import { LabError } from "./toolchains.ts";

type Version = Sdk["version"];

const PATHS: Record<string, string> = { JSONRPC: "/rpc", "HTTP+JSON": "/rest" };

export const interfaceAt = (protocolVersion: string, protocolBinding = "JSONRPC"): JsonObject => ({
  url: `$BASE${PATHS[protocolBinding]}`,
  protocolBinding,
  protocolVersion,
});

/** A sound card for `serve`, with one JSON-RPC interface and streaming, unless `changes` says otherwise. */
export function echoCard(version: Version, changes: JsonObject = {}): string {
  return JSON.stringify({
    name: "Echo",
    description: "Answers each message with the text of that message.",
    version: "1.0.0",
    ...(version === "1.0"
      ? { supportedInterfaces: [interfaceAt(version)] }
      : { protocolVersion: "0.3.0", url: "$BASE/rpc", preferredTransport: "JSONRPC" }),
    capabilities: { streaming: true },
    defaultInputModes: ["text/plain"],
    defaultOutputModes: ["text/plain"],
    skills: [{ id: "echo", name: "Echo", description: "Repeats the text that it is sent.", tags: ["echo"] }],
    ...changes,
  });
}

export interface Events {
  message: (text?: string) => Step;
  task: (state?: string) => Step;
  /** `state` is spelt as in 0.3, such as "input-required". */
  status: (state: string, text?: string) => Step;
  artifact: (text?: string, append?: boolean) => Step;
  /** An artifact with one part, whose data holds the text. */
  data: () => Step;
}

const ECHO = "Echo: $TEXT";

/** The events from which an agent's steps are made, sound or in a faulty order. */
export function eventsFor(version: Version): Events {
  const isLegacy = version === "0.3";
  const ids = { taskId: "$TASK", contextId: "$CONTEXT" };
  const parts = (text: string): Json => [isLegacy ? { kind: "text", text } : { text }];
  const message = (text: string): JsonObject => ({
    messageId: "answer-$NOW",
    contextId: "$CONTEXT",
    role: isLegacy ? "agent" : "ROLE_AGENT",
    parts: parts(text),
    ...(isLegacy && { kind: "message" }),
  });
  const status = (state: string, text?: string): JsonObject => ({
    state: isLegacy ? state : `TASK_STATE_${state.toUpperCase().replace("-", "_")}`,
    timestamp: "$NOW",
    ...(text !== undefined && { message: message(text) }),
  });
  const step = (member: string, kind: string, event: JsonObject): Step => ({
    event: JSON.stringify(isLegacy ? { kind, ...event } : { [member]: event }),
  });
  return {
    message: (text = ECHO) => step("message", "message", message(text)),
    task: (state = "submitted") => step("task", "task", { id: "$TASK", contextId: "$CONTEXT", status: status(state) }),
    status: (state, text) =>
      step("statusUpdate", "status-update", {
        ...ids,
        status: status(state, text),
        ...(isLegacy && { final: state !== "submitted" && state !== "working" }),
      }),
    artifact: (text = ECHO, append = false) =>
      step("artifactUpdate", "artifact-update", { ...ids, append, artifact: { artifactId: "a", parts: parts(text) } }),
    data: () =>
      step("artifactUpdate", "artifact-update", {
        ...ids,
        artifact: { artifactId: "a", parts: [{ ...(isLegacy && { kind: "data" }), data: { text: ECHO } }] },
      }),
  };
}

/** Returns the agent's address. By default it is sound, and completes a task whose artifact echoes the message. */
export async function serveAgent(server: Program, options: Partial<AgentOptions> = {}): Promise<string> {
  const { id, version } = server.sdk;
  const events = eventsFor(version);
  const {
    card = echoCard(version),
    publicCard = card,
    steps = [events.task(), events.status("working"), events.artifact(), events.status("completed")],
  } = options;
  const reply = await server.ask("serve", { ...options, card, publicCard, steps });
  if ("error" in reply) throw new LabError(`The ${id} server did not start: ${reply.error}`);
  return reply.url;
}

export interface CallResult {
  /** Whether the client raised nothing, and its caller got the expected text. */
  answered: boolean;
  /** What the client gave its caller, written as JSON by the SDK. */
  replies: Json[];
  error?: string;
}

export async function callAgent(
  client: Program,
  url: string,
  { text = "hello", expected = `Echo: ${text}`, plain }: { text?: string; expected?: string; plain?: boolean } = {},
): Promise<CallResult> {
  const reply = await client.ask("call", { url, text, plain });
  if ("error" in reply) return { answered: false, replies: [], error: reply.error };
  return { answered: textIn(reply.replies).includes(expected), replies: reply.replies };
}

/** The texts of all parts, joined. A task's history is left out, since it holds the caller's own message. */
function textIn(value: Json | undefined): string {
  if (typeof value !== "object" || value === null) return "";
  if ("text" in value && typeof value.text === "string") return value.text;
  return Object.entries(value)
    .map(([key, member]) => (key === "history" ? "" : textIn(member)))
    .join("");
}
