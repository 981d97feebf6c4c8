// The one table from what a call showed to whose fault that is.
import type { Advice } from "../../common/advice.ts";

/** "request" is the user's own: the credentials, the message or the options. */
export type Cause = "card" | "agent" | "network" | "request";

const SEE_LOG = "Look in the agent's log for the cause.";
const MORE_TIME = { kind: "allow-more-time" } as const;

/** A situation with no cause has none that is known. A baseline stores these names. */
const SITUATIONS = {
  "answers-elsewhere": { cause: "card" },
  "another-agent": { cause: "card", remedy: "Give this agent's own host and port." },
  "no-agent": { cause: "card" },
  "mcp-server": { cause: "card", remedy: "Give the address of an A2A endpoint." },
  "unknown-method": { cause: "card" },
  "version-refused": { cause: "card", remedy: "The server's own card must list exactly this version and binding." },
  "undeclared-extension": { cause: "card" },
  "undeclared-sign-in": { cause: "card" },
  "other-sign-in": { cause: "card" },
  "false-flag": { cause: "card" },

  "server-error": { cause: "agent", remedy: SEE_LOG },
  "takes-no-messages": { cause: "agent", remedy: SEE_LOG },
  "unreadable-reply": { cause: "agent" },
  "task-failed": { cause: "agent", remedy: SEE_LOG },
  "task-unfinished": { cause: "agent", remedy: MORE_TIME },

  "no-connection": { cause: "network", remedy: "Check that the agent is running, and that this is its address." },
  "gateway-error": { cause: "network", remedy: "Check that the agent is running behind its proxy or gateway." },
  "gateway-refuses": { cause: "network", remedy: "Look for a firewall or a gateway rule that blocks this caller." },
  "version-dropped": { cause: "network", remedy: "Make the proxy or gateway pass the `A2A-Version` header on." },

  "sign-in-needed": { cause: "request", remedy: { kind: "give-credentials" } },
  "credentials-held-back": { cause: "request" },
  "credentials-refused": { cause: "request", remedy: "Check that the credentials are current, and have the scopes." },
  "headers-refused": { cause: "request", remedy: "Correct them, or leave them out." },
  "message-rejected": { cause: "request", remedy: "Send a message that fits one of the agent's skills." },
  "stale-task": { cause: "request", remedy: "Send a new message." },
  "streaming-not-offered": { cause: "request", remedy: { kind: "send-plain" } },

  "rate-limited": { remedy: "Try again later." },
  "no-read-only-call": { remedy: "Send a test message." },
  unclear: {},
} as const satisfies Record<string, { cause?: Cause; remedy?: Advice }>;

export type Situation = keyof typeof SITUATIONS;

/** What one call shows. It is contradicted only if the card, the agent or the network is at fault. */
export interface CallVerdict {
  outcome: "confirmed" | "contradicted" | "inconclusive";
  /** Absent when the call is confirmed. */
  situation?: Situation;
  cause?: Cause;
  reason: string;
  /** What it takes to mend the fault, or to find out more. */
  remedy?: Advice;
}

export const confirmed = (reason: string): CallVerdict => ({ outcome: "confirmed", reason });

export function observed(situation: Situation, reason: string, ownRemedy?: Advice): CallVerdict {
  const { cause, remedy }: { cause?: Cause; remedy?: Advice } = SITUATIONS[situation];
  const outcome = cause === undefined || cause === "request" ? "inconclusive" : "contradicted";
  return { outcome, situation, cause, reason, remedy: ownRemedy ?? remedy };
}
