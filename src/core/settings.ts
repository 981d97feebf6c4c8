import type { SpecVersion } from "./spec/versions.ts";

/** How to judge, and what to show. Only `spec` changes the facts; the rest apply after them. */
export interface Settings {
  /** Judge the card by this version, whatever its shape. */
  spec?: SpecVersion;
  /** Ids of rules to leave out. A text that cannot be read as a card is reported regardless. */
  ignore?: readonly string[];
  /** Answer the six questions even for a card that was neither fetched nor called. */
  questions?: boolean;
}
