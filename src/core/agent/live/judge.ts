// What one call shows by itself. `weigh.ts` sets it beside the rest of the run.
import type { Card } from "../../card/card.ts";
import type { Advice } from "../../common/advice.ts";
import { meetsChallenge } from "../../security/credentials.ts";
import { signInOf } from "../../security/sign-in.ts";
import type { Call, HeldBack, Target } from "../evidence.ts";
import { versionOf } from "./targets.ts";

/** Whether evidence bears the card out. */
export interface Ruling {
  outcome: "confirmed" | "contradicted" | "inconclusive";
  reason: string;
  /** What it takes to mend that, or to find out. */
  remedy?: Advice;
}

/** A ruling, with the request and the reply. */
export interface CallResult extends Omit<Ruling, "remedy"> {
  remedy?: string;
  request?: string;
  curl?: string;
  reply?: string;
}

export const confirmed = (reason: string): Ruling => ({ outcome: "confirmed", reason });
export const contradicted = (reason: string, remedy?: Advice): Ruling => ({ outcome: "contradicted", reason, remedy });
export const inconclusive = (reason: string, remedy?: Advice): Ruling => ({ outcome: "inconclusive", reason, remedy });

export const SEE_LOG = "Look in the agent's log for the cause.";
const GIVE_CREDENTIALS = { kind: "give-credentials" } as const;

export const protocolOf = (target: Target): string => `${target.binding} and A2A ${versionOf(target)}`;

/** Whether the reply is an error. A rate limit says nothing about the agent. */
export const errs = ({ signal, status = 0 }: Call): boolean =>
  signal === "other-error" || (signal === "unclear" && status >= 400 && status !== 429);

export function judgeCall(card: Card, target: Target, call: Call): Ruling {
  const { signal, summary } = call;
  const version = versionOf(target);
  switch (signal) {
    case "task-not-found":
    case "result":
      return confirmed(`It answers in ${protocolOf(target)}.`);
    case "no-connection":
      return contradicted(summary);
    case "not-a2a":
      return contradicted(`It gives no ${target.binding} reply in A2A ${version} (${summary}).`);
    case "mcp":
      return contradicted(
        `It is an MCP server (${summary}), and A2A clients do not speak MCP.`,
        "Give the address of an A2A endpoint.",
      );
    case "no-such-method":
      return contradicted(`It does not know the methods of A2A ${version} (${summary}).`);
    case "version-refused":
      return contradicted(
        `It refuses A2A ${version} (${summary}).`,
        "The server's own card must list exactly this version and binding.",
      );
    case "extension-required":
      return contradicted(`It demands an extension that the card does not mark as required (${summary}).`);
    case "sign-in":
      return judgeDemand(card, call);
    case "not-tried":
      return inconclusive(summary);
    default:
      return errs(call)
        ? contradicted(`It answers with an error (${summary}).`, SEE_LOG)
        : inconclusive(`It answered with ${summary}.`);
  }
}

function judgeDemand(card: Card, call: Call): Ruling {
  const { summary, wasSignedIn, heldBack } = call;
  const aside = heldBack ? ` ${explainHeldBack(heldBack)}` : "";
  const remedy: Advice = heldBack ? { kind: "allow-origin", origin: heldBack.origin } : GIVE_CREDENTIALS;
  if (wasSignedIn)
    return contradicted(`It did not accept the credentials that were sent (${summary}).`, "Give ones that it takes.");
  if (signInOf(card).ofCard.isOpen)
    return contradicted(
      `It demands sign-in (${summary}), and the card declares none, so clients call without it.${aside}`,
      ["State it in `securitySchemes`, and require it.", remedy],
    );
  if (asksForOtherSignIn(card, call)) return contradicted(`It asks for another sign-in than the card's (${summary}).`);
  return inconclusive(`Sign-in is needed (${summary}).${aside}`, remedy);
}

/** An API key has no registered scheme, so servers make up a name for it, which proves nothing. */
const REGISTERED = /^(basic|bearer|digest|dpop|negotiate|ntlm)$/i;

/** Whether `WWW-Authenticate` names only schemes that the card's requirements do not. */
export function asksForOtherSignIn(card: Card, { challenges = [] }: Call): boolean {
  const { isOpen, alternatives } = signInOf(card).ofCard;
  const needs = alternatives.flatMap((alternative) => alternative.needs);
  const isForeign = (challenge: string): boolean =>
    REGISTERED.test(challenge) && !needs.some(({ credential }) => meetsChallenge(credential, challenge));
  return !isOpen && challenges.length > 0 && challenges.every(isForeign);
}

export function explainHeldBack({ givenFor, origin }: HeldBack): string {
  return `Your credentials were given for ${givenFor}, so ${origin} did not get them.`;
}
