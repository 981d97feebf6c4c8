// The result of a comparison, and the impact of each kind of change.
import type { Place } from "../json/place.ts";
import type { Hide } from "./contrast.ts";

export type Impact = "breaking" | "risky" | "safe";

/** From worst to best. */
export const IMPACTS: Impact[] = ["breaking", "risky", "safe"];

export const KINDS = {
  "client-lost": "breaking",
  "interface-removed": "breaking",
  "interface-moved": "breaking",
  "tenant-changed": "breaking",
  "skill-removed": "breaking",
  "mode-removed": "breaking",
  "capability-removed": "breaking",
  "extension-removed": "breaking",
  "extension-required": "breaking",
  "access-narrowed": "breaking",
  "scheme-redefined": "breaking",
  "address-unreachable": "breaking",
  "signature-stale": "breaking",
  "address-changed": "risky",
  "sign-in-changed": "risky",
  "value-changed": "risky",

  "sign-in-removed": "risky",
  "sign-in-unread": "risky",
  "scheme-renamed": "risky",
  "scheme-removed": "risky",
  "provider-changed": "risky",
  "signing-key-changed": "risky",
  "version-not-raised": "risky",
  "card-invalid": "risky",
  "fault-exposed": "risky",

  "client-gained": "safe",
  "interface-added": "safe",
  "skill-added": "safe",
  "mode-added": "safe",
  "capability-added": "safe",
  "extension-added": "safe",
  "access-widened": "safe",
  "scheme-added": "safe",
  "signing-key-added": "safe",
  "detail-changed": "safe",
} as const satisfies Record<string, Impact>;

export type ChangeKind = keyof typeof KINDS;

export interface CardChange {
  kind: ChangeKind;
  impact: Impact;
  /** What changed, who is affected, and how to make the change without breaking them. */
  message: string;
  /** RFC 6901 pointers into the old card and the new. One is absent when that card has no such place. */
  before?: string;
  after?: string;
}

export interface Comparison<Change = CardChange> {
  /** Breaking, then risky, then safe. */
  changes: Change[];
  /** Every change, including those past the limit on how many are listed. */
  counts: Record<Impact, number>;
  clientsLost: string[];
  clientsGained: string[];
}

/** A change whose message is not yet written. `before` or `after` is an empty place if that card lacks the value. */
export interface Difference {
  kind: ChangeKind;
  before: Place;
  after: Place;
  /** What changed, in terms that are the same in every layout. Without it, the places and their values stand in. */
  facts?: unknown[];
  /** Lazy, because two large cards can differ in a million places and few of those are listed. */
  describe: (hide: Hide) => string;
  /** The difference is between the cards that are served without `A2A-Version`. */
  isUnversioned?: boolean;
}

/** An empty place inside a list or object, which stands for an entry that only the other card has. */
export const missingEntryIn = (list: Place): Place => list.at(-1);
