// The ways in which a reply can depart from A2A, or stop a client. Each client's file says which of them it reads past.
import type { ReplyForm } from "../../../../schemas/replies/table.ts";
import type { JsonKind } from "../../json/value.ts";

/** What is wrong with one value. Ajv finds all of these but `wrong-id`, which takes the request to tell. */
export type FaultKind =
  | "missing-field"
  /** The missing field is `kind`. */
  | "untagged"
  | "wrong-type"
  | "null-value"
  | "empty-value"
  | "unknown-enum"
  /** An enum's value is given by its number in the .proto file. */
  | "enum-number"
  | "zoneless-time"
  | "malformed-time"
  | "malformed-base64"
  /** Of a oneof. */
  | "no-member"
  | "several-members"
  | "unknown-field"
  /** A field under its name in the .proto file, such as `context_id`. */
  | "proto-name"
  /** A field under any other spelling, such as `ContextID`. */
  | "misspelt-field"
  /** A field under two spellings at once. */
  | "duplicate-field"
  | "wrong-id";

export type FlawKind =
  | FaultKind
  // How the reply is framed
  | "json-for-stream"
  | "stream-for-json"
  | "not-json"
  | "half-surrogate"
  | "stray-bytes"
  | "unterminated-event"
  | "multiline-event"
  | "large-event"
  | "cut-off"
  | "buffered"
  | "stays-open"
  | "bare-reply"
  | "bare-event"
  | "unwrapped"
  | "wrapped"
  /** An object's content is blank, an unknown field beside it is not, and callers find no answer elsewhere. */
  | "hidden-answer"
  // The order of events
  | "update-as-reply"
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

/** What a field should hold. "message" is an object with a table, and "object" is free-form. */
export type ValueType =
  "string" | "boolean" | "object" | "any" | "timestamp" | "base64" | "requestId" | "enum" | "message" | "list";

/** Where a faulty value is, in the terms that decide what a parser does with it. */
export interface FaultSite {
  form: ReplyForm;
  /** Such as `Task.id`, or `Task.history[]` for an entry. For an unknown field or a oneof, only the table: `Part`. */
  field: string;
  expected: ValueType;
  /** Absent when the value is missing. */
  found?: JsonKind;
  /** A parser that skips the value loses some of the agent's answer. */
  holdsAnswer: boolean;
  /** Parsers are meant to accept it: an unknown field, or null for a field that is optional. */
  isHarmless: boolean;
}

export interface Flaw {
  kind: FlawKind;
  /** What was seen, as a clause. */
  detail: string;
  /** Set for a fault of one value. */
  site?: FaultSite;
}

/** Whether a client ought to read past the flaw. Such a flaw is reported only if some client does not. */
export const isHarmless = ({ kind, site }: Flaw): boolean =>
  site?.isHarmless ?? (kind === "multiline-event" || kind === "large-event");

const USE_ARTIFACTS = "Send chunks as artifact updates, and remarks in a status update.";
const TASK_FIRST = "Send the task once, as the first event.";
const USE_JSON_NAMES = "Write each field once, under its camelCase name.";

export const REMEDIES: Partial<Record<FlawKind, string>> = {
  "cut-off": "Look in the logs of the agent and of any proxy.",
  buffered: "Send the header `X-Accel-Buffering: no`, or set `proxy_buffering off` in nginx.",
  "json-for-stream": "Answer a streaming call with events, or turn `streaming` off in the card.",
  "stray-bytes": "Start each event with `data: {`.",
  "multiline-event": "Write each event's JSON on one line, or have callers use a plain call.",
  "large-event": "Send the artifact in smaller chunks, or send a file's address in place of its bytes.",
  "half-surrogate": "Split text between characters, and not inside an emoji.",
  "zoneless-time": "Write the time in UTC, with a final Z.",
  "malformed-time": 'Write the time like "2026-01-01T12:00:00Z".',
  "null-value": "Leave out a field that has no value.",
  "enum-number": "Write enum values by name.",
  "several-members": "Set only one of them.",
  "unknown-field": "Put your own fields under `metadata`.",
  "hidden-answer": "Put the answer in the fields that A2A defines.",
  "proto-name": USE_JSON_NAMES,
  "misspelt-field": USE_JSON_NAMES,
  "duplicate-field": USE_JSON_NAMES,
  "no-task-first": TASK_FIRST,
  "late-task": TASK_FIRST,
  "append-to-nothing": "Leave `append` off for an artifact's first chunk.",
  "message-after-event": USE_ARTIFACTS,
  "content-after-message": USE_ARTIFACTS,
};

/** Keeps the first flaw of each kind and site. The tables bound their number, however long the reply is. */
export class Flaws {
  private readonly byKey = new Map<string, Flaw>();

  note(kind: FlawKind, detail: string): void {
    if (!this.byKey.has(kind)) this.byKey.set(kind, { kind, detail });
  }

  /** `describe` is called only for a fault that is kept. */
  noteFault(kind: FaultKind, site: FaultSite, describe: () => string): void {
    const key = `${kind} ${site.field} ${site.found} ${site.holdsAnswer}`;
    if (!this.byKey.has(key)) this.byKey.set(key, { kind, detail: describe(), site });
  }

  has(kind: FlawKind): boolean {
    return this.all.some((flaw) => flaw.kind === kind);
  }

  get all(): Flaw[] {
    return [...this.byKey.values()];
  }
}
