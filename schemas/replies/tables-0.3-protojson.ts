// What an A2A 0.3 agent replies to a message over HTTP+JSON and gRPC. Its .proto file marks no field as required, so
// these tables require what the JSON-RPC form does, except where protobuf leaves a legal value out.
import { BOOLEAN, listOf, METADATA, ref, type ReplyRow, type ReplyTables, STRING, STRINGS } from "./table.ts";

const ID: ReplyRow = { type: "string", required: true };
const PARTS: ReplyRow = { type: listOf(ref("Part")), carriesAnswer: true };
const STATUS: ReplyRow = { type: ref("TaskStatus"), required: true, carriesAnswer: true };

const STATES = "UNSPECIFIED SUBMITTED WORKING COMPLETED FAILED CANCELLED INPUT_REQUIRED REJECTED AUTH_REQUIRED";

export const REPLY_TABLES_0_3_PROTOJSON: ReplyTables = {
  StreamResponse: {
    description: "One event of a stream. The result of a plain call has the same shape, with a task or a message.",
    oneOf: ["task", "message", "statusUpdate", "artifactUpdate"],
    fields: {
      task: { type: ref("Task"), carriesAnswer: true },
      message: { type: ref("Message"), carriesAnswer: true, protoName: "msg" },
      statusUpdate: { type: ref("TaskStatusUpdateEvent"), carriesAnswer: true },
      artifactUpdate: { type: ref("TaskArtifactUpdateEvent"), carriesAnswer: true },
    },
  },
  Task: {
    description: "The work that a message started, as it stands.",
    fields: {
      id: ID,
      contextId: STRING,
      status: STATUS,
      artifacts: { type: listOf(ref("Artifact")), carriesAnswer: true },
      history: { type: listOf(ref("Message")) },
      metadata: METADATA,
    },
  },
  TaskStatus: {
    description: "A task's state, and what the agent says about it.",
    fields: {
      state: { type: { values: STATES.split(" ").map((state) => `TASK_STATE_${state}`) } },
      message: { type: ref("Message"), carriesAnswer: true, protoName: "update" },
      timestamp: { type: "timestamp" },
    },
  },
  Message: {
    description: "What the caller or the agent said.",
    fields: {
      messageId: ID,
      contextId: STRING,
      taskId: STRING,
      role: { type: { values: ["ROLE_AGENT", "ROLE_USER"] }, required: true },
      content: PARTS,
      metadata: METADATA,
      extensions: STRINGS,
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
  Part: {
    description: "A text, a file or JSON data.",
    oneOf: ["text", "file", "data"],
    fields: {
      text: { type: "string", carriesAnswer: true },
      file: { type: ref("FilePart"), carriesAnswer: true },
      data: { type: ref("DataPart"), carriesAnswer: true },
    },
  },
  FilePart: {
    description: "A file's address, or its bytes.",
    oneOf: ["fileWithUri", "fileWithBytes"],
    fields: {
      fileWithUri: { type: "string", carriesAnswer: true },
      fileWithBytes: { type: "base64", carriesAnswer: true },
      mimeType: STRING,
    },
  },
  DataPart: {
    description: "A JSON object.",
    fields: { data: { type: "object", carriesAnswer: true } },
  },
  TaskStatusUpdateEvent: {
    description: "The event that gives a task a new status.",
    fields: { taskId: ID, contextId: STRING, status: STATUS, final: BOOLEAN, metadata: METADATA },
  },
  TaskArtifactUpdateEvent: {
    description: "The event that brings an artifact, or a chunk of an artifact.",
    fields: {
      taskId: ID,
      contextId: STRING,
      artifact: { type: ref("Artifact"), required: true, carriesAnswer: true },
      append: BOOLEAN,
      lastChunk: BOOLEAN,
      metadata: METADATA,
    },
  },
};
