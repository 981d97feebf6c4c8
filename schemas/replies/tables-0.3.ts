// What an A2A 0.3 agent replies to a message over JSON-RPC, where each object is tagged with its `kind`.
import {
  BOOLEAN,
  JSON_RPC_RESPONSE,
  listOf,
  METADATA,
  ref,
  type ReplyRow,
  type ReplyTable,
  type ReplyTables,
  STRING,
  STRINGS,
} from "./table.ts";

const ID: ReplyRow = { type: "string", required: true };
/** The spec does not forbid an empty id, but clients take it for no task. */
const TASK_ID: ReplyRow = { ...ID, nonEmpty: true };
const PARTS: ReplyRow = { type: listOf(ref("Part")), required: true, carriesAnswer: true };
const STATUS: ReplyRow = { type: ref("TaskStatus"), required: true, carriesAnswer: true };

const STATES = "submitted working completed failed canceled input-required rejected auth-required unknown";

const tag = (...values: string[]): ReplyRow => ({ type: { values }, required: true });

const union = (description: string, variants: NonNullable<ReplyTable["variants"]>): ReplyTable => ({
  description,
  variants,
  fields: { kind: tag(...variants.map(({ kind }) => kind)) },
});

export const REPLY_TABLES_0_3: ReplyTables = {
  StreamResponse: union("One event of a stream. The result of a plain call is a task or a message.", [
    { kind: "artifact-update", table: "TaskArtifactUpdateEvent", mark: "artifact" },
    { kind: "message", table: "Message", mark: "role" },
    { kind: "task", table: "Task", mark: "id" },
    { kind: "status-update", table: "TaskStatusUpdateEvent", mark: "status" },
  ]),
  Task: {
    description: "The work that a message started, as it stands.",
    fields: {
      kind: tag("task"),
      id: TASK_ID,
      contextId: ID,
      status: STATUS,
      artifacts: { type: listOf(ref("Artifact")), carriesAnswer: true },
      history: { type: listOf(ref("Message")) },
      metadata: METADATA,
    },
  },
  TaskStatus: {
    description: "A task's state, and what the agent says about it.",
    fields: {
      state: { type: { values: STATES.split(" ") }, required: true },
      message: { type: ref("Message"), carriesAnswer: true },
      // 0.3 asks only for ISO 8601, but clients that convert the reply to 1.0 need a zone.
      timestamp: { type: "timestamp" },
    },
  },
  Message: {
    description: "What the caller or the agent said.",
    fields: {
      kind: tag("message"),
      messageId: ID,
      contextId: STRING,
      taskId: STRING,
      role: { type: { values: ["agent", "user"] }, required: true },
      parts: PARTS,
      metadata: METADATA,
      extensions: STRINGS,
      referenceTaskIds: STRINGS,
    },
  },
  Artifact: {
    description: "An output of a task.",
    fields: {
      artifactId: ID,
      name: STRING,
      description: STRING,
      parts: PARTS,
      metadata: METADATA,
      extensions: STRINGS,
    },
  },
  Part: union("A text, a file or JSON data.", [
    { kind: "text", table: "TextPart", mark: "text" },
    { kind: "file", table: "FilePart", mark: "file" },
    { kind: "data", table: "DataPart", mark: "data" },
  ]),
  TextPart: {
    description: "A part that holds text.",
    fields: { kind: tag("text"), text: { type: "string", required: true, carriesAnswer: true }, metadata: METADATA },
  },
  FilePart: {
    description: "A part that holds a file.",
    fields: { kind: tag("file"), file: { type: ref("File"), required: true, carriesAnswer: true }, metadata: METADATA },
  },
  DataPart: {
    description: "A part that holds a JSON object.",
    fields: { kind: tag("data"), data: { type: "object", required: true, carriesAnswer: true }, metadata: METADATA },
  },
  File: {
    description: "A file's bytes, or its address.",
    oneOf: ["bytes", "uri"],
    fields: {
      bytes: { type: "base64", carriesAnswer: true },
      uri: { type: "string", carriesAnswer: true },
      name: STRING,
      mimeType: STRING,
    },
  },
  TaskStatusUpdateEvent: {
    description: "The event that gives a task a new status.",
    fields: {
      kind: tag("status-update"),
      taskId: TASK_ID,
      contextId: ID,
      status: STATUS,
      final: { type: "boolean", required: true },
      metadata: METADATA,
    },
  },
  TaskArtifactUpdateEvent: {
    description: "The event that brings an artifact, or a chunk of an artifact.",
    fields: {
      kind: tag("artifact-update"),
      taskId: TASK_ID,
      contextId: ID,
      artifact: { type: ref("Artifact"), required: true, carriesAnswer: true },
      append: BOOLEAN,
      lastChunk: BOOLEAN,
      metadata: METADATA,
    },
  },
  JSONRPCResponse: JSON_RPC_RESPONSE,
};
