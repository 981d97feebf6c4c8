import type { Origin } from "../card/card.ts";
import type { Found, LiveEvidence, Sent } from "../agent/evidence.ts";
import type { Verification } from "../signatures/result.ts";

/** All that can be learnt about a card outside its text. It is plain data, and only the rules judge it. */
export interface Evidence {
  /** The fetch that gave the card. */
  found?: Found;
  /** The fetch before that one, from the same address. */
  previous?: Found;
  /** Where the card came from, when there is no more to say about the fetch. */
  origin?: Origin;
  live?: LiveEvidence;
  sent?: Sent;
  /** The same message again, by the other call. */
  alsoSent?: Sent;
  /** A message was asked for, and the card has no interface to send it to. */
  isUnsent?: boolean;
  verification?: Verification;
}
