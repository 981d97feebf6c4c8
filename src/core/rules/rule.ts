import type { Found, LiveEvidence } from "../agent/evidence.ts";
import type { JudgedMessage } from "../agent/live/test-message.ts";
import type { JudgedRow, Weighing } from "../agent/live/weigh.ts";
import type { Card } from "../card/card.ts";
import type { UnknownKey } from "../card/fields.ts";
import type { Severity } from "../common/severity.ts";
import type { Fix } from "../fixes/fix.ts";
import type { Span } from "../json/edits.ts";
import type { ParsedText } from "../json/parse.ts";
import type { Place } from "../json/place.ts";
import type { JsonObject } from "../json/value.ts";
import type { Verification } from "../signatures/result.ts";
import type { Evidence } from "./evidence.ts";

/** The messages of the errors in another card from the same agent, less those that this card has too. */
type OwnErrorsIn = (text: string) => string[];

/** What a rule can ask for. It runs only when that is at hand. */
export interface Subjects {
  /** A text that is not a card. Only the first rule that finds a problem in it reports. */
  text: { parsed: ParsedText };
  /** `strayKeys` are the card's unknown keys, less those that the settings allow. */
  card: { card: Card; strayKeys: UnknownKey[]; hasFrontMatter?: boolean; weighing?: Weighing };
  signatures: { card: Card; verification: Verification };
  delivery: { card: Card; found: Found; previous?: Found; ownErrorsIn: OwnErrorsIn };
  live: { card: Card; live: LiveEvidence; rows: JudgedRow[]; ownErrorsIn: OwnErrorsIn };
  message: { card: Card; messages: JudgedMessage[]; rows: JudgedRow[] };
}

export interface Rule<Needs extends keyof Subjects = keyof Subjects> {
  id: string;
  needs: Needs;
  /** The usual severity. Where it varies, `why` says how. */
  severity: Severity;
  /** A section of A2A 1.0. Without one, a finding cites the section of the field that it is about. */
  section?: string;
  summary: string;
  why: string;
  /** The kind of fix that the bad example gets. */
  fixes?: "safe" | "suggested";
  bad: Example;
  good: Example;
  /** The rule reports only where no other rule has explained the fault. */
  isFallback?: true;
  check(subject: Subjects[Needs], report: (problem: Problem) => void): void;
}

/** Shown in the rule reference, and run as a test. */
export interface Example {
  /** Top-level fields to lay over the minimal 1.0 card, or over the minimal 0.3 card. */
  card?: JsonObject;
  legacyCard?: JsonObject;
  /** A whole text, in place of a card. */
  text?: string;
  evidence?: Evidence;
  /** The evidence, or a text that cannot be shown, in a sentence. */
  when?: string;
}

/** One fault, before it has a line and a column. */
export interface Problem {
  /** A function where one card can have a million such faults, since few of them are ever worded. */
  message: string | (() => string);
  /** What to do about it somewhere other than in the card's text. */
  remedy?: string;
  /** Absent for a fault of the whole text or of its delivery. */
  at?: Place;
  /** Mark the member's key, not its value. */
  onKey?: boolean;
  /** Mark exactly this text. */
  span?: Span;
  severity?: Severity;
  /** Called only for a finding that is listed or repaired. */
  fix?: () => Fix | undefined;
  /** A place whose structural faults are only symptoms of this one, and so go unreported. */
  explains?: Place;
  /** For a fault of a running agent: what went wrong, short enough for the verdict's line. */
  gist?: string;
  /** Calls to the address at this place will not reach the agent. */
  blocksCalls?: boolean;
  /** For a problem that stands for several places and marks whichever is first: what a baseline knows it by. */
  about?: string[];
  /** The problems of one rule that have the same cause are shown as one finding. */
  cause?: string;
  /** A rule that reports the same fault as an error. This problem is shown only where the settings lower that one. */
  toldBy?: Rule;
}

export interface RuleProblem extends Problem {
  /** How many problems of its rule came before it. */
  ordinal: number;
  rule: Rule;
  severity: Severity;
}

export const messageOf = ({ message }: Problem): string => (typeof message === "string" ? message : message());

/** The same whenever the same text is judged on the same evidence, whatever the settings make of it. */
export const idOfProblem = ({ rule, ordinal }: RuleProblem): string => `${rule.id}:${ordinal}`;
