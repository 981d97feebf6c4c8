// Reads a result in any of A2A's forms, as far as it can be read. Judging the result is left to `reply-schema.ts`.
import type { ReplyForm } from "../../../../schemas/replies/table.ts";
import { REPLY_TABLES } from "../../../../schemas/replies/tables.ts";
import type { Place } from "../../json/place.ts";
import { isObject } from "../../json/value.ts";
import { snakeCase } from "../../spec/spelling.ts";
import { type Artifact, type Part, TASK_STATES, type TaskState } from "./answer.ts";

export interface Message {
  id?: string;
  isFromAgent: boolean;
  parts: Part[];
  /** Whether the message is the event itself, part of a status, or part of a task's history. */
  source: "event" | "status" | "history";
}

export interface AgentEvent {
  kind: EventKind;
  taskId?: string;
  contextId?: string;
  state?: TaskState;
  /** The value of `final`, which only 0.3's status updates have. */
  isFinal?: boolean;
  /** When the agent stamped its status, in milliseconds. */
  stampedAt?: number;
  messages: Message[];
  artifacts: Artifact[];
  /** The artifact's parts continue those that came before. */
  appends: boolean;
}

/** Each kind of event by its tag, with the keys that wrap it in protobuf's JSON. */
export const WRAPPERS = {
  task: ["task"],
  message: ["message", "msg"],
  "status-update": ["statusUpdate", "status_update"],
  "artifact-update": ["artifactUpdate", "artifact_update"],
};

export type EventKind = keyof typeof WRAPPERS;

const KINDS = Object.keys(WRAPPERS) as EventKind[];
/** The user's role in the tagged form, in protobuf's JSON, and as the gRPC codecs give it. */
const USER_ROLES: unknown[] = ["user", "ROLE_USER", 1];

/** Protobuf's JSON allows a field's name in snake case too. */
const field = (place: Place, name: string): Place => place.at(place.at(name).isSet ? name : snakeCase(name));

/** Lenient clients take a number for its digits. */
const textOf = ({ value, text }: Place): string | undefined => (typeof value === "number" ? String(value) : text);

/** Finds the event in a result, whether or not the result has the form that was asked for. `body` is the result itself unless it is wrapped. */
export function findEvent(result: Place, form: ReplyForm): { kind: EventKind; body: Place } | undefined {
  const wrapped = KINDS.flatMap((kind) => WRAPPERS[kind].map((key) => ({ kind, body: result.at(key) }))).find(
    ({ body }) => isObject(body.value),
  );
  const tag = KINDS.find((kind) => kind === result.at("kind").value);
  if (wrapped && !(form === "0.3" && tag)) return wrapped;
  const marked = REPLY_TABLES["0.3"].StreamResponse!.variants!.find(({ mark }) => result.at(mark).isSet);
  const kind = tag ?? KINDS.find((each) => each === marked?.kind);
  return kind && { kind, body: result };
}

export function readEvent(kind: EventKind, body: Place, form: ReplyForm): AgentEvent {
  const status = body.at("status");
  const history = body.at("history").items();
  const lastAsked = history.findLastIndex(isFromUser);
  const messagesIn = (places: Place[], source: Message["source"]): Message[] =>
    places.filter(({ isSet }) => isSet).map((message) => readMessage(message, source, form));
  const artifacts = kind === "artifact-update" ? [body.at("artifact")] : body.at("artifacts").items();
  const { value: isFinal } = body.at("final");
  return {
    kind,
    taskId: textOf(field(body, kind === "task" ? "id" : "taskId")),
    contextId: textOf(field(body, "contextId")),
    state: kind === "task" || kind === "status-update" ? readState(status.at("state")) : undefined,
    isFinal: typeof isFinal === "boolean" ? isFinal : undefined,
    stampedAt: readTime(status.at("timestamp")),
    messages:
      kind === "message"
        ? messagesIn([body], "event")
        : [
            ...messagesIn(history.slice(lastAsked + 1), "history"),
            // 0.3's protobuf calls a status's message `update`.
            ...messagesIn([status.at("message"), status.at("update")], "status"),
          ],
    artifacts: artifacts.map((artifact) => ({
      id: textOf(field(artifact, "artifactId")) ?? "",
      name: artifact.at("name").text,
      parts: readParts(artifact.at("parts"), form),
    })),
    appends: body.at("append").value === true,
  };
}

const isFromUser = (message: Place): boolean => USER_ROLES.includes(message.at("role").value);

function readTime({ text = "" }: Place): number | undefined {
  const time = /^\d{4}-/.test(text) ? Date.parse(text) : Number.NaN;
  return Number.isNaN(time) ? undefined : time;
}

/** Undefined also for the states "unknown" and "unspecified", which say nothing about the task. */
function readState({ value, text = "" }: Place): TaskState | undefined {
  if (typeof value === "number") return TASK_STATES[value - 1];
  const name = text.replace("TASK_STATE_", "").replaceAll("_", "-").toLowerCase().replace("cancelled", "canceled");
  return TASK_STATES.find((known) => known === name);
}

function readMessage(message: Place, source: Message["source"], form: ReplyForm): Message {
  const lists = [message.at("parts"), message.at("content")];
  return {
    id: textOf(field(message, "messageId")),
    isFromAgent: !isFromUser(message),
    parts: readParts(lists.find(({ value }) => Array.isArray(value)) ?? lists[0]!, form),
    source,
  };
}

const readParts = (list: Place, form: ReplyForm): Part[] => list.items().flatMap((part) => readPart(part, form) ?? []);

function readPart(part: Place, form: ReplyForm): Part | undefined {
  const file = part.at("file").isSet ? part.at("file") : part;
  const firstOf = (...names: string[]): string | undefined =>
    names.map((name) => field(file, name).text).find((text) => text !== undefined);
  const mediaType = firstOf("mediaType", "mimeType");
  const { value: text } = part.at("text");
  if (typeof text === "string" || typeof text === "number") return { kind: "text", text: String(text), mediaType };
  if (part.at("data").isSet) {
    const { value = null } = form === "0.3-protojson" ? part.at("data").at("data") : part.at("data");
    return { kind: "data", text: JSON.stringify(value, null, 2), mediaType };
  }
  if (file === part && !part.at("raw").isSet && !part.at("url").isSet) return undefined;
  const label = [firstOf("filename", "name"), firstOf("url", "uri", "fileWithUri")].filter(Boolean).join(" ");
  return { kind: "file", text: label, mediaType };
}
