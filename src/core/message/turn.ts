// Builds one answer out of the replies and events that follow a message.
import type { Sent, Target } from "../evidence.ts";
import { Place } from "../json/place.ts";
import type { Json } from "../json/value.ts";
import { preview, quote } from "../words.ts";
import { type Answer, type Artifact, awaitsUser, isUnderWay, labelOf, type Part } from "./answer.ts";
import { type AgentEvent, EventReader, type Message } from "./events.ts";

/** Every JSON-RPC request that Cardlens sends has this id. */
const REQUEST_ID = 1;

export type Expected = "reply" | "event" | "task";

export class Turn {
  private readonly reader: EventReader;
  private task: Pick<Answer, "taskId" | "contextId" | "state"> = {};
  private readonly artifacts = new Map<string, Artifact>();
  private readonly heard = new Set<string>();
  private said: Part[] = [];
  private events = 0;
  private error?: string;
  /** A stream that continues a task may open with that task as it stood: still asking its question. */
  private isStale = false;

  constructor(
    private readonly target: Target,
    private readonly continuesTask: boolean,
  ) {
    this.reader = new EventReader(target);
  }

  /** Whether a stream has nothing more to tell. */
  get isOver(): boolean {
    return this.error !== undefined || (this.events > 0 && !this.isStale && !this.isUnderWay);
  }

  /** The task to poll, while there is one. */
  get openTask(): string | undefined {
    return this.isUnderWay && this.error === undefined ? this.task.taskId : undefined;
  }

  get answer(): Answer {
    return { ...this.task, text: textOf(this.said), artifacts: [...this.artifacts.values()] };
  }

  get facts(): Pick<Sent, "answer" | "outputTypes" | "malformed" | "streamError"> {
    const { answer } = this;
    // What an agent says about its task is not the task's output.
    const outputs = answer.state ? answer.artifacts.flatMap(({ parts }) => parts) : this.said;
    return {
      answer: this.events > 0 ? answer : undefined,
      outputTypes: [...new Set(outputs.flatMap(({ kind, mediaType }) => mediaType ?? PLAIN_TYPES[kind] ?? []))],
      malformed: this.reader.fault,
      streamError: this.error,
    };
  }

  private get isUnderWay(): boolean {
    return isUnderWay(this.task.state);
  }

  hear(value: Json | undefined, isEvent: boolean, expected: Expected): void {
    const reply = Place.root(value ?? null);
    // 0.3's HTTP+JSON does not wrap its errors.
    const error = typeof reply.at("code").value === "number" ? reply : reply.at("error");
    if (error.isSet) return this.hearError(error, isEvent);
    if (isEvent !== (expected === "event")) {
      this.reader.note(`it is ${isEvent ? "" : "not "}sent as \`text/event-stream\``);
    }
    if (value === undefined) return this.reader.note("it is not JSON");
    const result = this.target.binding === "JSONRPC" ? this.resultIn(reply) : reply;
    const event = expected === "task" ? this.reader.read("task", result) : this.reader.event(result);
    if (!event) return;
    if (!isEvent && event.kind.endsWith("-update")) this.reader.note("it is an update, and not a task or a message");
    this.apply(event, isEvent);
  }

  /** A call's own signal tells of an error that comes first. */
  private hearError(error: Place, isEvent: boolean): void {
    if (isEvent) this.error = error.at("message").text ?? JSON.stringify(error.value);
  }

  private resultIn(reply: Place): Place {
    const { value: id = null } = reply.at("id");
    if (id !== REQUEST_ID)
      this.reader.note(`its JSON-RPC \`id\` is ${preview(id)}, and the request's was ${REQUEST_ID}`);
    if (reply.at("jsonrpc").value !== "2.0") this.reader.note("it is not in a JSON-RPC envelope");
    return reply.at("result").exists ? reply.at("result") : reply;
  }

  private apply(event: AgentEvent, isEvent: boolean): void {
    const { kind, taskId, contextId, state } = event;
    const known = this.task;
    if (kind !== "message" && taskId && known.taskId && taskId !== known.taskId) {
      this.reader.note(`it changes the task's id from ${quote(known.taskId)} to ${quote(taskId)}`);
    }
    if (this.isStale) this.said = [];
    this.isStale = this.continuesTask && isEvent && this.events === 0 && kind === "task" && awaitsUser(state);
    this.events++;
    this.task = {
      taskId: known.taskId ?? taskId,
      contextId: known.contextId ?? contextId,
      state: state ?? (kind === "artifact-update" && !isUnderWay(known.state) ? "working" : known.state),
    };
    for (const message of event.messages) this.addMessage(message, kind === "task");
    for (const artifact of event.artifacts) this.addArtifact(artifact, event.appends);
  }

  /** A whole task repeats the messages that earlier events brought. */
  private addMessage({ id, isFromAgent, parts }: Message, mayRepeat: boolean): void {
    const key = JSON.stringify([id, parts]);
    if (!isFromAgent || (mayRepeat && this.heard.has(key))) return;
    this.heard.add(key);
    for (const part of parts) this.said.push(part);
  }

  private addArtifact({ id, name, parts }: Artifact, appends: boolean): void {
    const earlier = appends ? this.artifacts.get(id) : undefined;
    const whole = earlier?.parts ?? [];
    for (const part of parts) {
      const last = whole.at(-1);
      const continues =
        last?.kind === "text" && part.kind === "text" && last.mediaType === (part.mediaType ?? last.mediaType);
      if (continues) last.text += part.text;
      else whole.push(part);
    }
    this.artifacts.set(id, { id, name: earlier?.name ?? name, parts: whole });
  }
}

/** What a part is when it names no media type. */
const PLAIN_TYPES: Partial<Record<Part["kind"], string>> = { text: "text/plain", data: "application/json" };

/** Pieces of one text bring their own spaces. Any other message starts a line. */
function textOf(parts: Part[]): string {
  const pieces = parts.map(labelOf).filter(Boolean);
  const isJoined = (piece: string, index: number): boolean =>
    index === 0 || /\s/.test(pieces[index - 1]!.at(-1)!) || /^[\s.,:;!?]/.test(piece);
  return pieces.map((piece, index) => (isJoined(piece, index) ? piece : `\n${piece}`)).join("");
}
