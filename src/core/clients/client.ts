// What a client's file must say about its SDK, at the default settings.
import type { Card } from "../card/card.ts";
import type { Requirement } from "../card/requirements.ts";
import type { Scheme } from "../card/schemes.ts";
import type { Place } from "../json/place.ts";
import type { ClientPrediction, Reason } from "../report.ts";
import type { SpecVersion } from "../spec/versions.ts";

export interface Client {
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
  /** The one address at which it asks for the card, given a base URL. */
  cardAddress(base: string): string;
  read(card: Card): Reading;
}

/** What one client makes of one card. */
export interface Reading {
  /** Whether it copies the card into a model, and so loses what the model has no room for. */
  buildsModel: boolean;
  field: FindField;
  /** Why its parser throws, if it does. */
  refusal(): Remark | undefined;
  choose(): Choice;
  /** The address that it calls, if that is not the one written. */
  normalise?(url: string): string;
  /** Why it would speak the wrong protocol version to the interface that it chose. */
  versionClash?(chosen: Candidate): Remark | undefined;
  /** Where it looks for the security requirements of the card or of a skill. */
  requirementsOf(owner: Place): Place;
  readsRequirement(requirement: Requirement): boolean;
  /** Whether scopes come out empty when a 1.0 requirement gives them as a bare list. */
  losesBareScopes?: boolean;
  /** Whether it learns the scheme's kind and required fields. */
  readsScheme(scheme: Scheme): boolean;
  /** The OAuth flows that its model has no room for. */
  lostFlows?: string[];
  /** Whether it reads a field that the card's version does not have. */
  readsForeignField?(place: Place): boolean;
  /** Values that it takes for something else without a word. */
  misreadings?(): Remark[];
}

/** Finds a field under the spellings that a client accepts. */
export type FindField = (owner: Place, name: string) => Place;

/** A sentence about a client, and the place in the card that causes it. */
export interface Remark extends Omit<Reason, "pointer" | "finding"> {
  at?: Place;
}

/** An interface as a client reads it, which may differ from what its author meant. */
export interface Candidate {
  place: Place;
  url: Place;
  binding: Place;
  bindingName?: string;
  version?: string;
}

export type Choice = { chosen: Candidate; obstacle?: undefined } | { chosen?: undefined; obstacle: Remark };

/** How many silent losses a prediction lists. */
export const MOST_DROPS = 12;
