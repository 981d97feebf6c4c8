// What an analysis returns. All of it is plain data, which survives JSON and `structuredClone`.
import type { Answer } from "./message/answer.ts";
import type { ClientLookup, Hop, Probe } from "./evidence.ts";
import type { SpecVersion } from "./spec/versions.ts";

export type Severity = "error" | "warning" | "hint";
export type Layout = SpecVersion | "hybrid" | "older" | "unknown";

/** Lines and columns count from 1, in UTF-16 code units. The end is just past the last character. */
export interface Range {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Finding extends Range {
  rule: string;
  severity: Severity;
  message: string;
  /** RFC 6901. For a missing field it names that field, and the range marks its parent. */
  pointer: string;
  /** A section of the spec version that the card was judged by. */
  section?: string;
  /** The field of the spec that it is about. */
  field?: { version: SpecVersion; table: string; name: string };
  /** Whether there is a repair that is safe to apply unseen. */
  fixable: boolean;
  /** A repair that is not safe guesses or drops something. */
  fix?: { title: string; safe: boolean };
  /** With a baseline: its name there, which stays the same when the card is reformatted or reordered. */
  fingerprint?: string;
}

/** A required client that cannot use the card, or loses its sign-in. */
export interface UnmetRequirement extends Finding {
  client: string;
}

/** The verdict on a text, and the findings behind it. */
export interface Judgement {
  status: "checked";
  layout: Layout;
  valid: boolean;
  /** Errors, then warnings, then hints, each in the order of the text. */
  findings: Finding[];
  /** Every finding, including those past the limit on how many are listed. */
  counts: Record<Severity, number>;
  /** For a hybrid card: whether any of each version's clients is predicted to be able to use it. */
  readableBy?: Record<SpecVersion, boolean>;
}

export interface Report extends Judgement {
  /** The start of the agent's name. */
  name?: string;
  /** One for each entry of the card's `signatures`; absent when it has none. */
  signatures?: SignatureResult[];
  /** What the official clients are predicted to do with the card. */
  clients: ClientPrediction[];
  /** Absent when every required client is served. */
  unmet?: UnmetRequirement[];
  /** With a baseline: how many findings it hid. They are not in `counts`, but an error among them is in `valid`. */
  hidden?: number;
  /** @internal With a baseline: those of every finding, hidden or not. */
  fingerprints?: string[];
  fetched?: Fetched;
  live?: LiveResult[];
  /** The check of the card that the extended-card call returned. */
  extendedCard?: Judgement;
  /** The check of the card that callers get without `A2A-Version`, when that is another one. */
  unversionedCard?: Judgement;
  sent?: SentResult;
  questions?: Question[];
}

/** For an input that gave no text to judge. */
export interface UncheckedReport {
  status: "protected" | "unreachable" | "unreadable";
  message: string;
  layout: "unknown";
  valid: null;
  findings: Finding[];
  fetched?: Fetched;
}

export interface Fetched {
  /** Where the card was found. */
  url?: string;
  trail: Hop[];
  lookups?: ClientLookup[];
}

export type SignatureForm = "spec" | "sdk" | "python-1.1" | "python-0.3";

export interface SignatureResult {
  state: "verified" | "failed" | "unchecked";
  /** When verified: the form that matched, and pointers to what it leaves out. */
  form?: SignatureForm;
  uncovered?: string[];
  /** When verified: what each official SDK that has a verifier makes of it. */
  verifiers?: VerifierResult[];
  /** Where the key came from: "given", or the address of the key set. */
  key?: string;
  /** Why it is not verified. */
  reason?: string;
}

export interface VerifierResult {
  client: string;
  name: string;
  accepts: boolean;
  /** Why it refuses, or a condition of its accepting. */
  note?: string;
}

export interface Reason {
  message: string;
  pointer?: string;
  /** The index in `findings` of the finding that causes it. */
  finding?: number;
  /** What the card's author can do about it. */
  remedy?: string;
  /** The card is right and the SDK is wrong. `issue` is the address of the upstream report. */
  sdkFault?: { issue?: string };
  /** On a drop: the client misses or misreads how to sign in. */
  losesSecurity?: true;
  /** On a drop: it costs a caller nothing, as with a vendor's own field. */
  isHarmless?: true;
}

export interface SeenSecurity {
  /** Alternatives, each with the names of the schemes that it needs. */
  requirements: string[][];
  /** The names of the schemes that it can read. */
  schemes: string[];
  summary: string;
}

export interface ClientPrediction {
  client: string;
  /** As a person reads it, such as "JS 1.x". */
  name: string;
  release: string;
  /** `tested`: the tests run the real client. `recorded`: they hold this row to what it once did. `read`: neither. */
  basis: "tested" | "recorded" | "read";
  /** Set when it is judged by the other card, which the server gives to callers that send no `A2A-Version`. */
  card?: "unversioned";
  usable: boolean;
  /** The one that it picks, even when calls to that will fail. */
  interface?: { pointer: string; url?: string; binding: string };
  signIn?: SeenSecurity;
  /** Why it cannot use the card. */
  reasons: Reason[];
  /** What it loses or misreads without a word. */
  drops: Reason[];
}

/** Whether a call bore the card out, with the request and the reply. */
export interface CallResult {
  outcome: "confirmed" | "contradicted" | "inconclusive";
  reason: string;
  request?: string;
  curl?: string;
  reply?: string;
}

/** The test message, with as much of an answer as came. */
export interface SentResult extends CallResult, Partial<Answer> {
  /** The last time that the task was asked for, if it had to be polled. */
  lastPoll?: Pick<CallResult, "request" | "curl" | "reply">;
}

export interface LiveResult extends CallResult {
  /** The position in `supportedInterfaces`. In 0.3, `url` is 0 and the additional interfaces follow. */
  interface: number;
  pointer: string;
  binding?: string;
  version?: SpecVersion;
  url?: string;
  check: Probe;
}

export interface Question {
  question: string;
  answer: "yes" | "no" | "not tested";
  note?: string;
}
