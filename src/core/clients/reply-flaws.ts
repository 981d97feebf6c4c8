// What the clients' files share in saying which replies they fail on.
import type { FlawKind } from "../agent/message/flaws.ts";
import type { SpecVersion } from "../spec/versions.ts";

/** How a client sends a message and reads the reply. */
export interface ReplyHandling {
  /** Set when its ordinary call streams whenever the card offers streaming. */
  streamsWhenOffered?: true;
  /** For each version that it speaks, the flaws of a reply at which it raises an error or loses the answer. */
  failsOn: Partial<Record<SpecVersion, FlawKind[]>>;
  /** After how much silence it gives up on a reply, and how its caller can make it wait. */
  readTimeout?: { seconds: number; remedy: string };
}

/** No SDK that the lab runs gets an answer out of these, in either version. */
export const UNREADABLE: FlawKind[] = ["stream-for-json", "not-json", "stray-bytes", "cut-off", "bare-reply"];

/** The same, in 1.0. For the SDKs that the lab does not run, no more than this is assumed. */
export const UNREADABLE_IN_1_0: FlawKind[] = [
  ...UNREADABLE,
  "unknown-result",
  "unwrapped",
  "update-as-reply",
  "unreadable-parts",
];

/** Both Python clients hold a 0.3 reply to that version's whole schema. */
export const AGAINST_0_3_SCHEMA: FlawKind[] = [
  "unknown-result",
  "unwrapped",
  "wrapped",
  "update-as-reply",
  "missing-field",
  "unreadable-parts",
  "empty-part",
  "unknown-enum",
  "unreadable-time",
];
