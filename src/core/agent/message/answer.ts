// What an agent answered to a message, in the same terms for every binding and version.
import type { Flaw } from "./flaws.ts";

/** In the order of their numbers in protobuf, which start at 1. */
export const TASK_STATES = [
  "submitted",
  "working",
  "completed",
  "failed",
  "canceled",
  "input-required",
  "rejected",
  "auth-required",
] as const;

export type TaskState = (typeof TASK_STATES)[number];

export interface Part {
  kind: "text" | "data" | "file";
  /** The text, the data as JSON, or a file's name and address. A file's bytes are not kept. */
  text: string;
  mediaType?: string;
}

export interface Artifact {
  id: string;
  name?: string;
  parts: Part[];
}

/** Names the task that a message continues. */
export interface TaskIds {
  taskId: string;
  contextId?: string;
}

export interface Answer extends Partial<TaskIds> {
  /** Absent when the agent answered with a message and no task. */
  state?: TaskState;
  /** What the agent said in its messages. */
  text: string;
  artifacts: Artifact[];
}

/**
 * Where a caller finds the answer. "final-status" is the message of the status that ends the task, and "progress" is
 * the message of an earlier status.
 */
export type AnswerLocation = "artifact" | "message" | "final-status" | "progress" | "history" | "nowhere";

/** What decides, beside its location, whether a client that picks out the answer finds it. */
export type AnswerTrait =
  /** No part of the answer is text. */
  | "not-text"
  /** An artifact has several parts, as one does that grew chunk by chunk. */
  | "in-parts"
  /** A stream brought the answer in a whole task, and in no update. */
  | "only-in-task"
  /** The answer is an artifact, and the final status says something else. */
  | "followed-by-remark"
  /** The answer is the final status, and also the last message of the task's history. */
  | "copied-to-history";

export const isUnseenByCallers = (location?: AnswerLocation): boolean =>
  location === "nowhere" || location === "history" || location === "progress";

/** What was read from all the replies to one message. */
export interface ReplyFacts {
  answer?: Answer;
  /** Set for a completed task, a direct message, and a task that was left in no known state. */
  answerIn?: AnswerLocation;
  answerTraits?: AnswerTrait[];
  /** The media types of the artifacts, or of a message that came in place of a task. */
  outputTypes?: string[];
  flaws?: Flaw[];
  /** The message of an error that came as an event. */
  streamError?: string;
}

export const isUnderWay = (state?: TaskState): boolean => state === "submitted" || state === "working";
export const hasEnded = (state?: TaskState): boolean => state !== undefined && !isUnderWay(state) && !awaitsUser(state);
export const awaitsUser = (state?: TaskState): boolean => state === "input-required" || state === "auth-required";

/** A part as text. A file is only ever named. */
export function labelOf({ kind, text, mediaType }: Part): string {
  return kind === "file" ? ["File", mediaType && `(${mediaType})`, text].filter(Boolean).join(" ") : text;
}
