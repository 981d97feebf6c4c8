// Builds one answer out of the replies and events that follow a message.
import { Place } from "../../json/place.ts";
import { type Json, preview } from "../../json/value.ts";
import type { Target } from "../evidence.ts";
import {
  type Answer,
  type Artifact,
  awaitsUser,
  hasEnded,
  isUnderWay,
  type Part,
  type ReplyFacts,
  type TaskState,
} from "./answer.ts";
import { type AgentEvent, EventReader, type Message } from "./events.ts";
import { type Flaw, Flaws } from "./flaws.ts";
import { addParts, textOfRuns } from "./joining.ts";
import { StreamWatch } from "./order.ts";

/** Every JSON-RPC request that Cardlens sends has this id. */
const REQUEST_ID = 1;

export type Expected = "reply" | "event" | "task";

export class Turn {
  readonly flaws = new Flaws();
  private readonly reader: EventReader;
  private readonly watch: StreamWatch;
  private task: Pick<Answer, "taskId" | "contextId" | "state"> = {};
  private readonly artifacts = new Map<string, Artifact>();
  private readonly heard = new Set<string>();
  /** The agent's messages, in a run for each state. */
  private said: { state?: TaskState; messages: Part[][] }[] = [];
  private events = 0;
  private error?: string;
  /** A stream may close on a message, and leave its task as it was. That message is then the answer. */
  private endsInMessage = false;
  /** A stream that continues a task may open with that task as it stood: still asking its question. */
  private isStale = false;

  constructor(
    private readonly target: Target,
    private readonly continuesTask: boolean,
  ) {
    this.reader = new EventReader(target, this.flaws);
    this.watch = new StreamWatch(target, continuesTask, this.flaws);
  }

  /** Whether a stream should have nothing more to tell. */
  get isOver(): boolean {
    return this.error !== undefined || (this.events > 0 && !this.isStale && !isUnderWay(this.task.state));
  }

  /** The task to poll, while there is one. */
  get openTask(): string | undefined {
    return isUnderWay(this.state) && this.error === undefined ? this.task.taskId : undefined;
  }

  get answer(): Answer {
    const text = textOfRuns(this.said.map(({ messages }) => messages));
    return { ...this.task, state: this.state, text, artifacts: [...this.artifacts.values()] };
  }

  get facts(): ReplyFacts {
    const { answer } = this;
    // What an agent says about its task is not the task's output.
    const outputs = answer.state
      ? answer.artifacts.flatMap(({ parts }) => parts)
      : this.said.flatMap(({ messages }) => messages.flat());
    // Most clients skip a part that they cannot read, which is no help if there is no other.
    const isEmpty = answer.text === "" && outputs.length === 0;
    const flaws = this.flaws.all.map((flaw): Flaw =>
      flaw.kind === "empty-part" && isEmpty ? { ...flaw, kind: "unreadable-parts" } : flaw,
    );
    return {
      answer: this.events > 0 ? answer : undefined,
      outputTypes: [...new Set(outputs.flatMap(({ kind, mediaType }) => mediaType ?? PLAIN_TYPES[kind] ?? []))],
      flaws,
      streamError: this.error,
    };
  }

  private get state(): TaskState | undefined {
    return this.endsInMessage && isUnderWay(this.task.state) ? undefined : this.task.state;
  }

  /** `arrivedAt` counts the milliseconds since the message was sent. */
  hear(value: Json | undefined, isEvent: boolean, expected: Expected, arrivedAt: number): void {
    const { flaws } = this;
    const reply = Place.root(value ?? null);
    // 0.3's HTTP+JSON does not wrap its errors.
    const error = typeof reply.at("code").value === "number" ? reply : reply.at("error");
    if (error.isSet) return this.hearError(error, isEvent);
    if (isEvent && expected !== "event") flaws.note("stream-for-json", "it is sent as `text/event-stream`");
    if (!isEvent && expected === "event") flaws.note("json-for-stream", "it is not sent as `text/event-stream`");
    if (value === undefined) return flaws.note("not-json", `${isEvent ? "an event" : "it"} is not JSON`);
    const result = this.target.binding === "JSONRPC" ? this.resultIn(reply, isEvent) : reply;
    const event = expected === "task" ? this.reader.read("task", result) : this.reader.event(result);
    if (!event) return;
    if (isEvent) this.watch.see(event, arrivedAt);
    else if (event.kind.endsWith("-update"))
      flaws.note("update-as-reply", "it is an update, and not a task or a message");
    this.apply(event, isEvent);
  }

  /** A call's own signal tells of an error that comes first. */
  private hearError(error: Place, isEvent: boolean): void {
    if (isEvent) this.error = error.at("message").text ?? JSON.stringify(error.value);
  }

  private resultIn(reply: Place, isEvent: boolean): Place {
    if (!reply.at("result").exists) {
      this.flaws.note(isEvent ? "bare-event" : "bare-reply", "it is not in a JSON-RPC envelope");
      return reply;
    }
    const { value: id = null } = reply.at("id");
    if (id !== REQUEST_ID)
      this.flaws.note("wrong-id", `its JSON-RPC \`id\` is ${preview(id)}, and the request's was ${REQUEST_ID}`);
    if (reply.at("jsonrpc").value !== "2.0") this.flaws.note("no-jsonrpc-field", 'it lacks `"jsonrpc": "2.0"`');
    return reply.at("result");
  }

  private apply(event: AgentEvent, isEvent: boolean): void {
    const { kind, taskId, contextId } = event;
    const known = this.task;
    if (this.isStale) this.said = [];
    this.isStale = this.continuesTask && isEvent && this.events === 0 && kind === "task" && awaitsUser(event.state);
    this.events++;
    this.endsInMessage = kind === "message";
    const state = event.state ?? (kind === "artifact-update" && !isUnderWay(known.state) ? "working" : known.state);
    this.task = {
      taskId: known.taskId ?? taskId,
      contextId: known.contextId ?? contextId,
      state: hasEnded(known.state) && !hasEnded(state) ? known.state : state,
    };
    for (const message of event.messages) this.addMessage(message, kind === "task");
    for (const artifact of event.artifacts) this.addArtifact(artifact, event.appends);
  }

  /** A whole task repeats the messages that earlier events brought. */
  private addMessage({ id, isFromAgent, parts }: Message, mayRepeat: boolean): void {
    const key = JSON.stringify([id, parts]);
    if (!isFromAgent || (mayRepeat && this.heard.has(key))) return;
    this.heard.add(key);
    const [{ state }, run] = [this.task, this.said.at(-1)];
    if (run && run.state === state) run.messages.push(parts);
    else this.said.push({ state, messages: [parts] });
  }

  private addArtifact({ id, name, parts }: Artifact, appends: boolean): void {
    const earlier = this.artifacts.get(id);
    // A whole task repeats the chunks too, as parts that no longer show where they join.
    if (earlier && !appends && spelt(earlier.parts) === spelt(parts)) return;
    const whole = (appends && earlier?.parts) || [];
    addParts(whole, parts, appends);
    this.artifacts.set(id, { id, name: (appends && earlier?.name) || name, parts: whole });
  }
}

const spelt = (parts: Part[]): string => parts.map(({ text }) => text).join("");

/** What a part is when it names no media type. */
const PLAIN_TYPES: Partial<Record<Part["kind"], string>> = { text: "text/plain", data: "application/json" };
