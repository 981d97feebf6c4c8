// What an A2A 1.0 agent replies to a message, in every binding.
import {
  BOOLEAN,
  JSON_RPC_RESPONSE,
  listOf,
  METADATA,
  ref,
  type ReplyRow,
  type ReplyTables,
  STRING,
  STRINGS,
} from "./table.ts";

/** Protobuf cannot tell an empty value from an absent one, so a required field must not be empty. */
const ID: ReplyRow = { type: "string", required: true, nonEmpty: true };
const PARTS: ReplyRow = { type: listOf(ref("Part")), required: true, nonEmpty: true, carriesAnswer: true };
const STATUS: ReplyRow = { type: ref("TaskStatus"), required: true, carriesAnswer: true };

const STATES = "UNSPECIFIED SUBMITTED WORKING COMPLETED FAILED CANCELED INPUT_REQUIRED REJECTED AUTH_REQUIRED";

export const REPLY_TABLES_1_0: ReplyTables = {
  StreamResponse: {
    description: "One event of a stream. The result of a plain call has the same shape, with a task or a message.",
    oneOf: ["task", "message", "statusUpdate", "artifactUpdate"],
    fields: {
      task: { type: ref("Task"), carriesAnswer: true },
      message: { type: ref("Message"), carriesAnswer: true },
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
      state: { type: { values: STATES.split(" ").map((state) => `TASK_STATE_${state}`) }, required: true },
      message: { type: ref("Message"), carriesAnswer: true },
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
  Part: {
    description: "A text, a file's bytes, a file's address or JSON data.",
    oneOf: ["text", "raw", "url", "data"],
    fields: {
      text: { type: "string", carriesAnswer: true },
      raw: { type: "base64", carriesAnswer: true },
      url: { type: "string", nonEmpty: true, carriesAnswer: true },
      data: { type: "any", carriesAnswer: true },
      metadata: METADATA,
      filename: STRING,
      mediaType: STRING,
    },
  },
  TaskStatusUpdateEvent: {
    description: "The event that gives a task a new status.",
    fields: { taskId: ID, contextId: ID, status: STATUS, metadata: METADATA },
  },
  TaskArtifactUpdateEvent: {
    description: "The event that brings an artifact, or a chunk of an artifact.",
    fields: {
      taskId: ID,
      contextId: ID,
      artifact: { type: ref("Artifact"), required: true, carriesAnswer: true },
      append: BOOLEAN,
      lastChunk: BOOLEAN,
      metadata: METADATA,
    },
  },
  JSONRPCResponse: JSON_RPC_RESPONSE,
};
