// Builds one answer out of the replies and events that follow a message.
import { Place } from "../../json/place.ts";
import type { Json } from "../../json/value.ts";
import type { Target } from "../evidence.ts";
import {
  type Answer,
  type AnswerLocation,
  type AnswerTrait,
  type Artifact,
  awaitsUser,
  hasEnded,
  isUnderWay,
  isUnseenByCallers,
  type Part,
  type ReplyFacts,
  type TaskState,
} from "./answer.ts";
import type { AgentEvent, Message } from "./events.ts";
import { Flaws } from "./flaws.ts";
import { type Expected, ReplyReader } from "./framing.ts";
import { addParts, textOfRuns } from "./joining.ts";
import { StreamWatch } from "./order.ts";

export type { Expected };

export class Turn {
  readonly flaws = new Flaws();
  private readonly reader: ReplyReader;
  private readonly watch: StreamWatch;
  private task: Pick<Answer, "taskId" | "contextId" | "state"> = {};
  private readonly artifacts = new Map<string, Artifact>();
  private readonly heard = new Set<string>();
  /** The agent's messages, in a run for each state. */
  private said: { state?: TaskState; messages: Part[][] }[] = [];
  /** The agent's latest message with any content in each location, the latest last. */
  private readonly messageLocations = new Map<AnswerLocation, Part[]>();
  /** Where a stream's updates and messages, and not only a whole task, brought content. */
  private readonly updatedLocations = new Set<AnswerLocation>();
  private isStream = false;
  private hasArtifactInParts = false;
  private endOfHistory?: Part[];
  private events = 0;
  private error?: string;
  /** A stream may close on a message, and leave its task as it was. That message is then the answer. */
  private endsInMessage = false;
  /** A stream that continues a task may open with the task as it stood before, still asking its question. */
  private isStale = false;

  constructor(
    target: Target,
    private readonly continuesTask: boolean,
  ) {
    this.reader = new ReplyReader(target, this.flaws);
    this.watch = new StreamWatch(target, continuesTask, this.flaws);
  }

  /** Whether the last event was one at which a stream should end. */
  get isOver(): boolean {
    const { state } = this.task;
    return this.error !== undefined || (!this.isStale && (state ? !isUnderWay(state) : this.endsInMessage));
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
    const { answer, answerIn } = this;
    // What an agent says about its task is not the task's output.
    const outputs = answer.state
      ? answer.artifacts.flatMap(({ parts }) => parts)
      : this.said.flatMap(({ messages }) => messages.flat());
    return {
      answer: this.events > 0 ? answer : undefined,
      answerIn,
      answerTraits: answerIn && this.traitsOf(answerIn),
      outputTypes: [...new Set(outputs.flatMap(({ kind, mediaType }) => mediaType ?? PLAIN_TYPES[kind] ?? []))],
      // A blank chunk with a vendor's field hides nothing if the answer arrived.
      flaws: this.flaws.all.filter(({ kind }) => kind !== "hidden-answer" || isUnseenByCallers(answerIn)),
      streamError: this.error,
    };
  }

  private get answerIn(): AnswerLocation | undefined {
    const { state, messageLocations } = this;
    if (this.events === 0 || this.error !== undefined || (state && state !== "completed")) return undefined;
    if ([...this.artifacts.values()].some(({ parts }) => parts.some(hasContent))) return "artifact";
    if (messageLocations.has("message")) return "message";
    return messageLocations.has("final-status") ? "final-status" : ([...messageLocations.keys()].at(-1) ?? "nowhere");
  }

  private traitsOf(location: AnswerLocation): AnswerTrait[] {
    const artifacts = [...this.artifacts.values()].flatMap(({ parts }) => parts);
    const parts = location === "artifact" ? artifacts : this.messageLocations.get(location);
    if (!parts) return [];
    const repeatsAnswer = (other: Part[]): boolean => joinedText(other).includes(joinedText(parts).trim());
    const finalStatus = this.messageLocations.get("final-status")?.filter(({ kind }) => kind === "text") ?? [];
    const traits: Record<AnswerTrait, boolean> = {
      "not-text": !parts.some((part) => part.kind === "text" && hasContent(part)),
      "in-parts": this.hasArtifactInParts,
      "only-in-task": this.isStream && !this.updatedLocations.has(location),
      "followed-by-remark": location === "artifact" && finalStatus.length > 0 && !repeatsAnswer(finalStatus),
      "copied-to-history": location === "final-status" && repeatsAnswer(this.endOfHistory ?? []),
    };
    return (Object.keys(traits) as AnswerTrait[]).filter((trait) => traits[trait]);
  }

  private get state(): TaskState | undefined {
    return this.endsInMessage && isUnderWay(this.task.state) ? undefined : this.task.state;
  }

  /** `arrivedAt` counts the milliseconds since the message was sent. */
  hear(value: Json | undefined, isEvent: boolean, expected: Expected, arrivedAt: number): void {
    const reply = Place.root(value ?? null);
    // 0.3's HTTP+JSON does not wrap its errors.
    const error = typeof reply.at("code").value === "number" ? reply : reply.at("error");
    if (error.isSet) return this.hearError(error, isEvent);
    const event = this.reader.eventIn(value, isEvent, expected);
    if (!event) return;
    if (isEvent) this.watch.see(event, arrivedAt);
    this.apply(event, isEvent);
  }

  /** An error in a plain reply is left to the call's signal. */
  private hearError(error: Place, isEvent: boolean): void {
    if (isEvent) this.error = error.at("message").text ?? JSON.stringify(error.value);
  }

  private apply(event: AgentEvent, isEvent: boolean): void {
    const { kind, taskId, contextId } = event;
    const known = this.task;
    if (this.isStale) {
      this.said = [];
      this.messageLocations.clear();
    }
    this.isStale = this.continuesTask && isEvent && this.events === 0 && kind === "task" && awaitsUser(event.state);
    this.events++;
    this.endsInMessage = kind === "message";
    const state = event.state ?? (kind === "artifact-update" && !isUnderWay(known.state) ? "working" : known.state);
    this.task = {
      taskId: known.taskId ?? taskId,
      contextId: known.contextId ?? contextId,
      state: hasEnded(known.state) && !hasEnded(state) ? known.state : state,
    };
    this.isStream ||= isEvent;
    if (kind === "task") this.endOfHistory = event.messages.findLast(({ source }) => source === "history")?.parts;
    else if (event.artifacts.some(({ parts }) => parts.some(hasContent))) this.updatedLocations.add("artifact");
    for (const message of event.messages) this.addMessage(message, event);
    for (const artifact of event.artifacts) this.addArtifact(artifact, event.appends);
  }

  private addMessage({ id, isFromAgent, parts, source }: Message, event: AgentEvent): void {
    if (!isFromAgent) return;
    const key = JSON.stringify([id, parts]);
    // A whole task repeats the messages that earlier events brought.
    const isRepeat = event.kind === "task" && this.heard.has(key);
    const location = locationOf(source, event);
    if (parts.some(hasContent) && !(isRepeat && location === "history")) {
      this.messageLocations.delete(location);
      this.messageLocations.set(location, parts);
      if (event.kind !== "task") this.updatedLocations.add(location);
    }
    if (isRepeat) return;
    this.heard.add(key);
    const [{ state }, run] = [this.task, this.said.at(-1)];
    if (run && run.state === state) run.messages.push(parts);
    else this.said.push({ state, messages: [parts] });
  }

  private addArtifact({ id, name, parts }: Artifact, appends: boolean): void {
    const earlier = this.artifacts.get(id);
    this.hasArtifactInParts ||= appends || parts.length > 1;
    // A whole task repeats the chunks too, as parts that no longer show where they join.
    if (earlier && !appends && joinedText(earlier.parts) === joinedText(parts)) return;
    const whole = (appends && earlier?.parts) || [];
    addParts(whole, parts, appends);
    this.artifacts.set(id, { id, name: (appends && earlier?.name) || name, parts: whole });
  }
}

function locationOf(source: Message["source"], { state }: AgentEvent): AnswerLocation {
  if (source === "status") return isUnderWay(state) || awaitsUser(state) ? "progress" : "final-status";
  return source === "event" ? "message" : "history";
}

const hasContent = ({ kind, text }: Part): boolean => kind !== "text" || /\S/.test(text);

const joinedText = (parts: Part[]): string => parts.map(({ text }) => text).join("");

/** The media type of a part that names none. */
const PLAIN_TYPES: Partial<Record<Part["kind"], string>> = { text: "text/plain", data: "application/json" };
