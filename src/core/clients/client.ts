// What a client's file must say about its SDK, at the default settings.
import type { Card } from "../card/card.ts";
import type { Requirement } from "../card/requirements.ts";
import type { Scheme } from "../card/schemes.ts";
import type { Advice } from "../common/advice.ts";
import type { FrameworkClient } from "../frameworks/client.ts";
import type { Place } from "../json/place.ts";
import type { SpecVersion } from "../spec/versions.ts";
import type { ClientPrediction, Reason } from "./prediction.ts";
import type { ReplyHandling } from "./reply-flaws.ts";

export interface ClientModel extends ReplyHandling {
  id: string;
  name: string;
  /** The package and release that the file describes. */
  release: string;
  basis: ClientPrediction["basis"];
  /** The layout that it is written for. */
  reads: SpecVersion;
  /** Whether it sends `A2A-Version` when it asks for the card. */
  sendsVersion: boolean;
  /** Set when the SDK never picks credentials by the card, so that a call works whatever it makes of the schemes. */
  leavesSignInToCaller?: true;
  /** Set when the SDK is known to pick credentials by the card's own requirements alone. */
  ignoresSignInOfSkills?: true;
  /** The one address at which it asks for the card, given a URL by its caller. */
  cardAddress: (base: string) => string;
  /** Set when it follows no redirect, for the card or for a call. */
  ignoresRedirects?: true;
  /** A sentence on the option with which its caller reaches an agent of the other version. */
  reachesOtherVersion?: string;
  read(card: Card): Reading;
  /** For a framework's client: the SDK that it builds on, and where it differs. */
  sdk?: ClientModel;
  differences?: FrameworkClient;
}

/** What one client makes of one card. */
export interface Reading {
  /** Whether it copies the card into a model, and so loses what the model has no room for. */
  buildsModel: boolean;
  field: FindField;
  /** Why its parser throws, if it does. */
  parse(): PlacedReason | undefined;
  /** A framework may set the SDK up for other `bindings` than its default ones. */
  choose(bindings?: string[]): InterfaceChoice;
  /** The interfaces that it sees, for a framework that looks at them before the SDK chooses. */
  candidates?(): Candidate[];
  /** The address that it calls, if that is not the one written. */
  normalise?(url: string): string;
  /** The version that it speaks there, if that is not always the one that it is written for. */
  speaks?(chosen: Candidate): SpecVersion;
  /** Why it would speak the wrong protocol version to the interface that it chose. */
  versionClash?(chosen: Candidate): PlacedReason | undefined;
  /** Where it looks for the security requirements of the card or of a skill. */
  requirementsOf(owner: Place): Place;
  readsRequirement(requirement: Requirement): boolean;
  /** The members that it takes for schemes in a requirement that it cannot read. Without this, it sees none. */
  takenForSchemes?(requirement: Requirement): Place[];
  /** Whether scopes come out empty when a 1.0 requirement gives them as a bare list. */
  losesBareScopes?: boolean;
  /** Whether it learns the scheme's kind and required fields. */
  readsScheme(scheme: Scheme): boolean;
  /** The OAuth flows that its model has no room for. */
  lostFlows?: string[];
  /** Whether it reads a field that the card's version does not have. */
  readsForeignField?(place: Place): boolean;
  /** Values that it silently drops or takes for something else. */
  misreadings?(): PlacedReason[];
  /** How a release that is still in use fails on this card, and which release mends that. */
  olderRelease?(): string | undefined;
}

/** Finds a field under the spellings that a client accepts. */
export type FindField = (owner: Place, name: string) => Place;

/** A reason, with its place in the card where the report has a pointer. */
export interface PlacedReason extends Omit<Reason, "id" | "pointer" | "finding" | "remedy" | "needsVersion"> {
  /** Names a reason that several clients can share. A reason with no code is one client's own. */
  code?: string;
  at?: Place;
  remedy?: Advice;
  /** In place of a remedy, which then depends on what is known of the server. */
  needs?: MissingVersion;
}

export interface MissingVersion {
  version: SpecVersion;
  /** What to do to the card once the server speaks it, where converting would not do. */
  cardStep?: string;
}

/** An interface as a client reads it, which may differ from what its author meant. */
export interface Candidate {
  place: Place;
  url: Place;
  binding: Place;
  bindingName?: string;
  version?: string;
}

export type InterfaceChoice =
  { chosen: Candidate; obstacle?: undefined } | { chosen?: undefined; obstacle: PlacedReason };

/** How many silent losses a prediction lists. */
export const MOST_DROPS = 12;
