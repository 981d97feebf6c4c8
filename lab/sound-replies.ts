// Sound replies to a message that use every field, in each version and HTTP binding.
import type { Json, JsonObject } from "../src/core/json/value.ts";
import type { Sdk } from "./sdks.ts";

export interface WireReply {
  version: Sdk["version"];
  binding: "JSONRPC" | "HTTP+JSON";
  isStream: boolean;
  /** The events of a stream, or the one body of a plain reply. */
  bodies: Json[];
}

/** Stands for the id of the JSON-RPC request. */
export const REQUEST_ID = "$ID";
/** The text of the answer, which each sound reply holds once. */
export const ANSWER = "Echo: hello";

function repliesIn(version: WireReply["version"], binding: WireReply["binding"]): [string, WireReply][] {
  const isTagged = version === "0.3" && binding === "JSONRPC";
  const isCurrent = version === "1.0";
  const metadata = { note: "n" };
  const ids = { taskId: "t", contextId: "c" };
  const extensions = ["https://example.com/e"];
  const [url, bytes, mediaType] = ["https://example.com/f.png", "aGk=", "image/png"];
  const tag = (kind: string): JsonObject => (isTagged ? { kind } : {});

  const text = (words: string): JsonObject => ({ ...tag("text"), text: words });
  function otherParts(): JsonObject[] {
    if (isCurrent) return [{ raw: bytes, filename: "f.png", mediaType }, { url, metadata }, { data: metadata }];
    if (!isTagged)
      return [
        { file: { fileWithBytes: bytes, mimeType: mediaType } },
        { file: { fileWithUri: url } },
        { data: { data: metadata } },
      ];
    return [
      { kind: "file", file: { bytes, name: "f.png", mimeType: mediaType } },
      { kind: "file", file: { uri: url }, metadata },
      { kind: "data", data: metadata },
    ];
  }
  const message = (role: string, parts: Json[], more?: JsonObject): JsonObject => ({
    ...tag("message"),
    messageId: `m-${role}`,
    role: isTagged ? role : `ROLE_${role.toUpperCase()}`,
    [isTagged || isCurrent ? "parts" : "content"]: parts,
    ...more,
  });
  const status = (state: string, more?: JsonObject): JsonObject => ({
    state: isTagged ? state : `TASK_STATE_${state.toUpperCase()}`,
    ...more,
  });
  const task = (state: JsonObject, more?: JsonObject): JsonObject => ({
    id: "t",
    contextId: "c",
    status: state,
    ...more,
  });
  const event = (wrapper: string, kind: string, body: JsonObject): JsonObject =>
    isTagged ? { kind, ...body } : { [wrapper]: body };
  const update = (state: JsonObject, final: boolean, more?: JsonObject): JsonObject =>
    event("statusUpdate", "status-update", { ...ids, status: state, ...(!isCurrent && { final }), ...more });
  const artifact = (parts: Json[], more?: JsonObject): JsonObject => ({ artifactId: "a", parts, ...more });
  const remark = (words: string): JsonObject => ({ message: message("agent", [text(words)]) });

  const references = { ...ids, metadata, extensions, ...((isTagged || isCurrent) && { referenceTaskIds: ["r"] }) };
  const completed = task(status("completed", { timestamp: "2026-01-01T12:00:00Z" }), {
    artifacts: [artifact([text(ANSWER), ...otherParts()], { name: "n", description: "d", metadata, extensions })],
    history: [message("user", [text("hello")])],
    metadata,
  });
  const chunk = { ...ids, artifact: artifact([text(ANSWER)]), append: false, lastChunk: true, metadata };
  const results: Record<string, JsonObject[]> = {
    task: [event("task", "task", completed)],
    message: [event("message", "message", message("agent", [text(ANSWER)], references))],
    stream: [
      event("task", "task", task(status("submitted"))),
      update(status("working", remark("Thinking")), false, { metadata }),
      event("artifactUpdate", "artifact-update", chunk),
      update(status("completed"), true),
    ],
    "stream that ends in its answer": [
      event("task", "task", task(status("working"))),
      update(status("completed", remark(ANSWER)), true),
    ],
  };
  return Object.entries(results).map(([name, list]) => {
    const bodies = list.map((result) => (binding === "JSONRPC" ? { jsonrpc: "2.0", id: REQUEST_ID, result } : result));
    return [`${version} ${binding} ${name}`, { version, binding, isStream: name.startsWith("stream"), bodies }];
  });
}

export const SOUND_REPLIES: Record<string, WireReply> = Object.fromEntries([
  ...repliesIn("1.0", "JSONRPC"),
  ...repliesIn("1.0", "HTTP+JSON"),
  ...repliesIn("0.3", "JSONRPC"),
  ...repliesIn("0.3", "HTTP+JSON"),
]);
