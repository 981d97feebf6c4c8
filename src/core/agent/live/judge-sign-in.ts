// Whether a demand for sign-in is the card's fault, a gateway's or the user's.
import type { Card } from "../../card/card.ts";
import type { Advice } from "../../common/advice.ts";
import { meetsChallenge } from "../../security/credentials.ts";
import { signInOf } from "../../security/sign-in.ts";
import type { Call, HeldBack } from "../evidence.ts";
import { type CallVerdict, observed } from "./causes.ts";

/** The call that shows what the agent demands of a caller with no credentials, if it demands anything. */
export const demandIn = (call: Call, anonymousCall?: Call): Call | undefined =>
  [anonymousCall, call].find((each) => each?.signal === "sign-in" && !each.wasSignedIn);

/** Undefined when sign-in is not what the call ran into. The card is judged by the call without credentials. */
export function judgeSignIn(card: Card, call: Call, anonymousCall?: Call): CallVerdict | undefined {
  const { signal, summary, wasSignedIn, heldBack } = call;
  const isRefused = signal === "sign-in";
  const demand = demandIn(call, anonymousCall);
  if (demand && signInOf(card).ofCard.isOpen && skillsWithSignIn(card).length === 0) {
    if (demand.isBareRefusal && isRefused)
      return observed("gateway-refuses", `The call is forbidden, and no sign-in is asked for (${demand.summary}).`);
    const aside = heldBack ? ` ${explainHeldBack(heldBack)}` : "";
    return observed(
      "undeclared-sign-in",
      `The agent demands sign-in (${demand.summary}), and the card declares none, so clients call without it.${aside}`,
      wasSignedIn ? undefined : howToSignIn(call),
    );
  }
  // A server that takes several schemes may name only one in its challenge.
  const wasAdmittedByCard = !isRefused && !answersChallengeOf(demand, call);
  if (demand && asksForOtherSignIn(card, demand) && !wasAdmittedByCard)
    return observed("other-sign-in", `The agent asks for another sign-in than the card's (${demand.summary}).`);

  if (!isRefused) return undefined;
  if (wasSignedIn) return observed("credentials-refused", `Your credentials were not accepted (${summary}).`);
  if (!heldBack) return observed("sign-in-needed", `Sign-in is needed (${summary}).`);
  const reason = `Sign-in is needed (${summary}). ${explainHeldBack(heldBack)}`;
  return observed("credentials-held-back", reason, howToSignIn(call));
}

const howToSignIn = ({ heldBack }: Call): Advice =>
  heldBack ? { kind: "allow-origin", origin: heldBack.origin } : { kind: "give-credentials" };

/** These faults lie in the card's security fields, whichever interface showed them. */
export const isCardsSignInFault = ({ situation }: CallVerdict): boolean =>
  situation === "undeclared-sign-in" || situation === "other-sign-in";

export const skillsWithSignIn = (card: Card): Card["skills"] =>
  card.skills.filter((skill) => !signInOf(card).statedBy(skill).isOpen);

function answersChallengeOf(demand: Call | undefined, { credential }: Call): boolean {
  const scheme = credential && "httpScheme" in credential ? credential.httpScheme.toLowerCase() : undefined;
  return demand?.challenges?.some((challenge) => challenge.toLowerCase() === scheme) === true;
}

/** An API key has no registered scheme, so servers make up a name for it, which proves nothing. */
const REGISTERED = /^(basic|bearer|digest|dpop|negotiate|ntlm)$/i;

/** Whether `WWW-Authenticate` names only schemes that the card's requirements do not. */
function asksForOtherSignIn(card: Card, { challenges = [] }: Call): boolean {
  const { isOpen, alternatives } = signInOf(card).ofCard;
  const needs = alternatives.flatMap((alternative) => alternative.needs);
  const isForeign = (challenge: string): boolean =>
    REGISTERED.test(challenge) && !needs.some(({ credential }) => meetsChallenge(credential, challenge));
  return !isOpen && challenges.length > 0 && challenges.every(isForeign);
}

export function explainHeldBack({ givenFor, origin }: HeldBack): string {
  return `Your credentials were given for ${givenFor}, so ${origin} did not get them.`;
}
