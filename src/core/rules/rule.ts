import type { Found, LiveEvidence } from "../agent/evidence.ts";
import type { CallVerdict } from "../agent/live/causes.ts";
import type { JudgedInterface, JudgedRun } from "../agent/live/judge-run.ts";
import type { JudgedMessage } from "../agent/live/test-message.ts";
import type { Card } from "../card/card.ts";
import type { UnknownKey } from "../card/fields.ts";
import type { Advice } from "../common/advice.ts";
import type { Severity } from "../common/severity.ts";
import type { Fix } from "../fixes/fix.ts";
import type { Framework } from "../frameworks/framework.ts";
import type { Span } from "../json/edits.ts";
import type { ParsedText } from "../json/parse.ts";
import type { Place } from "../json/place.ts";
import type { JsonObject } from "../json/value.ts";
import type { Verification } from "../signatures/result.ts";
import type { Evidence } from "./evidence.ts";

/** The messages of the errors in another card from the same agent, less those that this card has too. */
type OwnErrorsIn = (text: string) => string[];

/** A message names only these clients, if the user named any. They never change whether a problem is found. */
type Named = { required?: readonly string[] };

/** What a rule can ask for. It runs only when that is at hand. */
export interface Subjects {
  /** A text that is not a card. Only the first rule that finds a problem in it reports. */
  text: { parsed: ParsedText };
  /** `strayKeys` are the card's unknown keys, less those that the settings allow. */
  card: { card: Card; strayKeys: UnknownKey[]; hasFrontMatter?: boolean; run?: JudgedRun; framework?: Framework };
  signatures: { card: Card; verification: Verification } & Named;
  delivery: { card: Card; found: Found; previous?: Found; ownErrorsIn: OwnErrorsIn } & Named;
  live: {
    card: Card;
    live: LiveEvidence;
    interfaces: JudgedInterface[];
    messages: JudgedMessage[];
    ownErrorsIn: OwnErrorsIn;
  };
  message: { card: Card; messages: JudgedMessage[]; interfaces: JudgedInterface[] } & Named;
  /** A live check, a test message or both. */
  calls: { card: Card; run: JudgedRun };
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
  message: string;
  /** What to do about the fault somewhere other than in the card's text. */
  remedy?: Advice;
  /** Absent for a fault of the whole text or of its delivery. */
  at?: Place;
  /** Mark the member's key, not its value. */
  onKey?: boolean;
  /** Mark exactly this text. */
  span?: Span;
  severity?: Severity;
  /** No setting lowers the error, and no baseline hides it. */
  alwaysFails?: boolean;
  /** Called only for a finding that is listed or repaired. */
  fix?: () => Fix | undefined;
  /** What these rules find at or under this place is only a symptom of this problem, and goes unreported. */
  explains?: { at: Place; rules: readonly string[] };
  /** For a fault of a running agent: whose it is, and what went wrong, short enough for the verdict's line. */
  failure?: CallVerdict;
  /** Calls to the address at this place will not reach the agent. */
  blocksCalls?: boolean;
  /** What the problem is about, where its place does not say. A baseline and a framework's remedies go by this. */
  about?: string[];
  /** Problems of one rule with the same key are listed as one. Without a key, that takes the same field and value. */
  faultKey?: string;
}

export interface RuleProblem extends Problem {
  /** The same whenever the same text is judged on the same evidence, whatever the settings. */
  id: string;
  rule: Rule;
  severity: Severity;
}

const STRUCTURE_RULES = ["empty-value", "invalid-value", "missing-field", "null-value", "wrong-type"];

/** For `explains`: the faults of structure at a place, and whatever some further rules find there. */
export const structureAt = (at: Place, ...further: string[]): Problem["explains"] => ({
  at,
  rules: [...STRUCTURE_RULES, ...further],
});
