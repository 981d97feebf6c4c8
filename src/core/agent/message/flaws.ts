// The ways in which a reply can depart from A2A. Each client's file says which of them it fails on.

export type FlawKind =
  // How it travels
  | "json-for-stream"
  | "stream-for-json"
  | "not-json"
  | "stray-bytes"
  | "unterminated-event"
  | "cut-off"
  | "buffered"
  | "stays-open"
  // The JSON-RPC envelope
  | "bare-reply"
  | "bare-event"
  | "no-jsonrpc-field"
  | "wrong-id"
  // The result
  | "unknown-result"
  | "unwrapped"
  | "wrapped"
  | "untagged"
  | "update-as-reply"
  | "missing-field"
  | "unreadable-parts"
  | "empty-part"
  | "unknown-enum"
  | "zoneless-time"
  | "unreadable-time"
  // The order of events
  | "no-task-first"
  | "late-task"
  | "changed-task-id"
  | "append-to-nothing"
  | "message-after-event"
  | "content-after-message"
  | "after-the-end"
  | "not-final"
  /** The call ended while its task went on. */
  | "unfinished";

export interface Flaw {
  kind: FlawKind;
  /** What was seen, as a clause. */
  detail: string;
}

const USE_ARTIFACTS = "Send chunks as artifact updates, and remarks in a status update.";
const TASK_FIRST = "Send the task once, as the first event.";

export const REMEDIES: Partial<Record<FlawKind, string>> = {
  "cut-off": "Look in the logs of the agent and of any proxy.",
  buffered: "Send the header `X-Accel-Buffering: no`, or set `proxy_buffering off` in nginx.",
  "json-for-stream": "Answer a streaming call with events, or turn `streaming` off in the card.",
  "stray-bytes": "Start each event with `data: {`.",
  "zoneless-time": "Write it in UTC, with a final Z.",
  "no-task-first": TASK_FIRST,
  "late-task": TASK_FIRST,
  "append-to-nothing": "Leave `append` off for an artifact's first chunk.",
  "message-after-event": USE_ARTIFACTS,
  "content-after-message": USE_ARTIFACTS,
};

/** Keeps the first of each kind. */
export class Flaws {
  private readonly details = new Map<FlawKind, string>();

  note(kind: FlawKind, detail: string): void {
    if (!this.details.has(kind)) this.details.set(kind, detail);
  }

  has(kind: FlawKind): boolean {
    return this.details.has(kind);
  }

  get all(): Flaw[] {
    return [...this.details].map(([kind, detail]) => ({ kind, detail }));
  }
}
