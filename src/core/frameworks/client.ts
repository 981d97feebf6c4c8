// The terms in which a framework's file describes its client: the SDK that it builds on, and where it differs.
import type { AnswerLocation, AnswerTrait } from "../agent/message/answer.ts";
import type { FlawKind } from "../agent/message/flaws.ts";

export interface FrameworkClient {
  /** The class with which the framework's users call an agent. */
  className: string;
  sdk: "python-1" | "python-0.3" | "js-0.3";
  /** Set when it looks for the card elsewhere than its SDK does. */
  cardAddress?: (given: string) => string;
  /** Set when the class reads no card itself: the class that does, whose result it takes as `agent_card`. */
  cardResolver?: string;
  /** Whether it sends `A2A-Version` when it asks for the card. */
  sendsVersion?: true;
  /** The bindings that it takes, if not those of its SDK. */
  bindings?: string[];
  /** The argument with which its caller makes it take HTTP+JSON, if it does not by default. */
  httpJsonOption?: string;
  /**
   * `first-listed` keeps to the binding of the card's first interface. `first-as-last-resort` posts JSON-RPC to that
   * interface when it knows no binding of the card.
   */
  choice?: "first-listed" | "first-as-last-resort";
  /** Set when its ordinary call never streams. */
  callsPlainly?: true;
  /** Set when it asks for the task after every plain call, until that task has ended. */
  readsTaskBack?: true;
  /** After how many seconds of silence it gives up. Its argument `timeout` changes that. */
  timeout?: number;
  /** What its SDK accepts and it does not. */
  refuses?: Options<Refusal>;
  /** The answers that it does not hand to its caller. */
  misses: Options<MissedAnswer>;
  /** The flaws of a reply that its SDK reads past, and it does not. */
  alsoFailsOn?: FlawKind[];
}

/** For each case, a sentence on what its caller can do, or `null` if only the agent's author can help. */
type Options<Case extends string> = Partial<Record<Case, string | null>>;

export type Refusal =
  /** Any address that is neither https nor loopback. */
  | "plain-http"
  /** Any interface on another origin than the card. */
  | "other-origin"
  /** A first interface of a version below 1.0. */
  | "older-first"
  | "required-extension"
  /** A card with no `capabilities`, in which it looks for streaming. */
  | "no-capabilities"
  /** It asks for the extended card before every call, and stops if it gets none. */
  | "no-extended-card"
  /** It insists on a credential for the first security requirement, and knows only API keys, HTTP and OAuth. */
  | "other-sign-in";

/** `question` is the text of a task that asks for more input. */
export type MissedAnswer =
  Exclude<AnswerLocation, "artifact" | "message"> | Exclude<AnswerTrait, "copied-to-history"> | "question";
