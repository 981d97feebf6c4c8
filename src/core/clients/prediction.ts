// What a report says of each client.
import type { SpecVersion } from "../spec/versions.ts";

export interface ClientPrediction {
  client: string;
  /** As a person reads it, such as "JS 1.x". */
  name: string;
  release: string;
  /** For a framework's client: the id of the SDK that it builds on. */
  sdk?: string;
  /** `tested`: the tests run the real client. `recorded`: they hold this row to what it once did. `read`: neither. */
  basis: "tested" | "recorded" | "read";
  /** Set when it is judged by the other card, which the server gives to callers that send no `A2A-Version`. */
  card?: "unversioned";
  usable: boolean;
  /** When the agent was called: whether `usable` rests on a call like this client's own. */
  proof?: "shown" | "predicted";
  /** Its own call got as far as the sign-in that the card announces. */
  metSignIn?: true;
  /** The address to give this client, when the card was fetched from somewhere other than its host's well-known path. */
  address?: string;
  /** Set when the client reads no card itself: one sentence on how its caller hands the card over. */
  howToConnect?: string;
  /** One sentence on a recent release that fails where this one does not, with the release that mends it. */
  olderRelease?: string;
  /** The one that it picks, even when calls to that will fail. */
  interface?: { pointer: string; url?: string; binding: string };
  signIn?: SeenSecurity;
  /** Why it cannot use the card. */
  reasons: Reason[];
  /** What it loses or misreads silently. */
  drops: Reason[];
}

export interface Reason {
  /** Equal for the clients that stumble on the same thing and have the same remedy. */
  id: string;
  message: string;
  pointer?: string;
  /** The index in `findings` of the finding that causes it. */
  finding?: number;
  /** What the card's author can do about it. */
  remedy?: string;
  /** Code that carries out the remedy, for the framework that made the card. */
  remedyCode?: string;
  /** Set when the card offers the client no interface in this version. Only the server can cure that. */
  needsVersion?: SpecVersion;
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
