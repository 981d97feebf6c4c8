// What an analysis returns. All of it is plain data, which survives JSON and `structuredClone`.
import type { Range } from "../json/lines.ts";
import type { ClientLookup, Hop } from "../agent/evidence.ts";
import type { Cause } from "../agent/live/causes.ts";
import type { LiveResult, SentResult } from "../agent/live/results.ts";
import type { Layout } from "../card/layout.ts";
import type { ClientPrediction } from "../clients/prediction.ts";
import type { Severity } from "../common/severity.ts";
import { series } from "../common/words.ts";
import type { SignatureResult } from "../signatures/result.ts";
import type { SpecVersion } from "../spec/versions.ts";

export interface Finding extends Range {
  /** Unique within one report. */
  id: string;
  rule: string;
  severity: Severity;
  message: string;
  /** What to do about it somewhere other than in the card's text. */
  remedy?: string;
  /** Code that carries out the remedy, for the framework that made the card. */
  remedyCode?: string;
  /** For a failure of a running agent: whose fault it is. Any other finding is about the card. */
  cause?: Cause;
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
  /** The id of the first finding of the same fault in another place. A listing for people shows them as one. */
  repeatOf?: string;
  /** The ids of the clients that cannot use the card, or lose its sign-in, because of this finding. */
  costs?: string[];
}

/** A required client that cannot use the card, or loses its sign-in. When no client at all can, `client` is `any`. */
export interface UnmetRequirement extends Finding {
  client: string;
  losesOnlySignIn?: boolean;
}

export const ANY_CLIENT = "any";
export const isNoClient = ({ client }: UnmetRequirement): boolean => client === ANY_CLIENT;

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
  /** Whether this result would let the command exit with 0. */
  passed: boolean;
  /** The start of the agent's name. */
  name?: string;
  /** The framework that made the card: the one that the user named, or the one whose marks it has. */
  servedBy?: { id: string; name: string };
  /** One for each entry of the card's `signatures`; absent when it has none. */
  signatures?: SignatureResult[];
  /** What the official clients are predicted to do with the card. */
  clients: ClientPrediction[];
  /** The same for the clients that frameworks build on those SDKs. */
  frameworkClients: ClientPrediction[];
  /** The ids of the clients that the user named, if any. The messages and the reports for people speak only of those. */
  required?: string[];
  /** Absent when every required client is served, and at least one client is. */
  unmet?: UnmetRequirement[];
  /** With a baseline: how many findings it hid. They are not in `counts`, but an error among them is in `valid`. */
  hidden?: number;
  /** @internal With a baseline: those of every finding, hidden or not. */
  fingerprints?: string[];
  fetched?: Fetched;
  /** Present when the agent was called. */
  conclusion?: Conclusion;
  live?: LiveResult[];
  /** The check of the card that the extended-card call returned. */
  extendedCard?: Judgement;
  /** The check of the card that callers get without `A2A-Version`, when that is another one. */
  unversionedCard?: Judgement;
  sent?: SentResult;
  /** The same message by another call: on request, or because the first call was refused. */
  alsoSent?: SentResult;
  questions?: Question[];
}

/** What all the calls of a run come to. */
export interface Conclusion {
  outcome: "works" | "fails" | "untried";
  /** Whose fault it is that the run did not work, if that is known. */
  cause?: Cause;
  /** Whether the card itself is free of errors. `valid` also counts those of the agent and the network. */
  isCardValid: boolean;
  /** What was shown, what went wrong, or what stood in the way. */
  reason: string;
  /** What an agent that works has left unproven, or does not do for everyone. */
  caveats: string[];
  /** The one thing to do next. */
  next?: string;
}

/** For an input that gave no text to judge. */
export interface UncheckedReport {
  status: "protected" | "unreachable" | "unreadable";
  message: string;
  layout: "unknown";
  valid: null;
  passed: false;
  findings: Finding[];
  required?: string[];
  fetched?: Fetched;
}

export interface Fetched {
  /** Where the card was found. */
  url?: string;
  trail: Hop[];
  lookups?: ClientLookup[];
}

export interface Question {
  question: string;
  answer: "yes" | "no" | "not tested";
  note?: string;
}

/** A finding's whole advice, for an output that has one place for it. */
export const withRemedy = ({ message, remedy }: Finding): string => (remedy ? `${message} ${remedy}` : message);

/** Each fault once, with its repeats after it. */
export function foldRepeats(findings: Finding[]): [first: Finding, ...repeats: Finding[]][] {
  const groups = new Map<string, [Finding, ...Finding[]]>();
  for (const finding of findings) {
    const group = groups.get(finding.repeatOf ?? finding.id);
    if (group) group.push(finding);
    else groups.set(finding.repeatOf ?? finding.id, [finding]);
  }
  return [...groups.values()];
}

/** A finding's message, where else the fault stands, and the remedy. */
export function describeFolded([first, ...repeats]: [Finding, ...Finding[]]): string {
  if (repeats.length === 0) return withRemedy(first);
  const places = series(repeats.map(({ line, column }) => `${line}:${column}`));
  return withRemedy({ ...first, message: `${first.message} The same fault is at ${places}.` });
}
