// Watches the order and the pace of a stream's events.
import { quote } from "../../common/words.ts";
import { traitsOf } from "../../spec/versions.ts";
import type { Target } from "../evidence.ts";
import { hasEnded, type TaskState } from "./answer.ts";
import type { AgentEvent } from "./events.ts";
import type { Flaws } from "./flaws.ts";
import { replyFormOf } from "./reply-schema.ts";

/** Events that arrive within this time count as one burst. */
const TOGETHER_MS = 150;
/** More than a second, as some agents stamp whole seconds. */
const APART_MS = 1500;

export class StreamWatch {
  private readonly kinds = new Set<AgentEvent["kind"]>();
  private readonly artifactIds = new Set<string>();
  private taskId?: string;
  private state?: TaskState;
  /** The first stamped event of the current burst. */
  private burst?: { stampedAt: number; arrivedAt: number };

  constructor(
    private readonly target: Target,
    private readonly continuesTask: boolean,
    private readonly flaws: Flaws,
  ) {}

  /** `arrivedAt` counts the milliseconds since the message was sent. */
  see(event: AgentEvent, arrivedAt: number): void {
    this.checkOrder(event);
    this.checkPace(event, arrivedAt);
    const { kind, taskId, state, artifacts } = event;
    this.kinds.add(kind);
    this.taskId ??= taskId;
    this.state = state ?? this.state;
    for (const { id } of artifacts) this.artifactIds.add(id);
  }

  private checkOrder({ kind, taskId, state, isFinal, messages, artifacts, appends }: AgentEvent): void {
    const { flaws, kinds, continuesTask } = this;
    const isFirst = kinds.size === 0;
    const hasContent = messages.length + artifacts.length > 0;
    if (traitsOf(this.target.version).followsProtoJson) {
      if (isFirst && kind.endsWith("-update") && !continuesTask)
        flaws.note("no-task-first", "the stream starts with an update, and not with its task");
    } else if (kind === "task" && [...kinds].some((earlier) => earlier !== "message"))
      flaws.note("late-task", "a task comes after the start of its stream");
    if (kind === "message" && !isFirst) flaws.note("message-after-event", "a message follows the stream's first event");
    if (kinds.has("message") && hasContent)
      flaws.note("content-after-message", "the answer goes on after a message, at which a stream should end");
    if (appends && !continuesTask && artifacts.some(({ id }) => !this.artifactIds.has(id)))
      flaws.note("append-to-nothing", "a chunk is appended to an artifact that was never started");
    if (hasEnded(this.state) && state !== this.state)
      flaws.note(
        "after-the-end",
        `${state ? `the state ${state}` : "an event"} comes after the final state, ${this.state}`,
      );
    if (isFinal === false && hasEnded(state) && replyFormOf(this.target) === "0.3")
      flaws.note("not-final", "the update that ends the task does not set `final`");
    if (kind !== "message" && taskId && this.taskId && taskId !== this.taskId)
      flaws.note("changed-task-id", `an event changes the task's id from ${quote(this.taskId)} to ${quote(taskId)}`);
  }

  private checkPace({ stampedAt }: AgentEvent, arrivedAt: number): void {
    if (stampedAt === undefined) return;
    if (!this.burst || arrivedAt - this.burst.arrivedAt > TOGETHER_MS) this.burst = { stampedAt, arrivedAt };
    const apart = stampedAt - this.burst.stampedAt;
    // Stamps that span more than the call has taken are old or made up.
    if (apart >= APART_MS && apart <= arrivedAt + TOGETHER_MS)
      this.flaws.note(
        "buffered",
        `events stamped ${Math.round(apart / 1000)} s apart arrive together, so a proxy buffers the stream`,
      );
  }
}
