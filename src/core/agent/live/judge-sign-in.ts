// Whether a demand for sign-in is the card's fault, a gateway's or the user's.
import type { Card } from "../../card/card.ts";
import type { Advice } from "../../common/advice.ts";
import { type Credential, credentialsOf, meetsChallenge } from "../../security/credentials.ts";
import { signInOf } from "../../security/sign-in.ts";
import type { Call, CredentialForm, HeldBack } from "../evidence.ts";
import { type CallVerdict, observed } from "./causes.ts";

/** The call that shows what the agent demands of a caller with no credentials, if it demands anything. */
export const demandIn = (call: Call, anonymousCall?: Call): Call | undefined =>
  [anonymousCall, call].find((each) => each?.signal === "sign-in" && !each.wasSignedIn);

/**
 * Undefined when neither call shows a problem with sign-in. Only the anonymous call shows whether the card is right, so
 * even a call that succeeded with credentials can get a verdict here.
 */
export function judgeSignIn(card: Card, call: Call, anonymousCall?: Call): CallVerdict | undefined {
  const { signal, summary, wasSignedIn, heldBack } = call;
  const isRefused = signal === "sign-in";
  const demand = demandIn(call, anonymousCall);
  if (demand && signInOf(card).ofCard.isOpen && skillsWithSignIn(card).length === 0) {
    if (demand.bareRefusal && isRefused)
      return observed("gateway-refuses", `The call is forbidden, and no sign-in is asked for (${demand.summary}).`);
    const missesAgent = wasSignedIn && signal === "not-a2a";
    const aside = heldBack
      ? ` ${explainHeldBack(heldBack)}`
      : missesAgent
        ? ` With your credentials, the call got ${summary}, so check the address too.`
        : "";
    return observed(
      "undeclared-sign-in",
      `The agent demands sign-in (${demand.summary}), and the card ${card.schemes.length > 0 ? "requires" : "declares"} none, so clients call without it.${aside}`,
      wasSignedIn ? undefined : howToSignIn(call),
    );
  }
  // A server that takes several schemes may name only one in its challenge, so getting in by another clears the card.
  const gotInByOtherScheme = !isRefused && !usesChallengedScheme(call, demand);
  if (demand && asksForOtherSignIn(card, demand) && !gotInByOtherScheme)
    return observed("other-sign-in", `The agent asks for a different sign-in from the card's (${demand.summary}).`);

  // A proxy's own page, a redirect or another client error may be how the server asks for the card's sign-in.
  const mayDemand = call.bareRefusal === "page" || (signal === "unclear" && isRedirectOrClientError(call));
  if (mayDemand && !wasSignedIn && !signInOf(card).ofCard.isOpen)
    return observed(
      "sign-in-may-be-needed",
      `The call went without the sign-in that the card requires, and got ${summary}.`,
      howToSignIn(call),
    );
  if (!isRefused) return undefined;
  if (wasSignedIn) return observed("credentials-refused", `Your credentials were not accepted (${summary}).`);
  if (!heldBack) return observed("sign-in-needed", `Sign-in is needed (${summary}).`);
  const reason = `Sign-in is needed (${summary}). ${explainHeldBack(heldBack)}`;
  return observed("credentials-held-back", reason, howToSignIn(call));
}

/** A 429 is a rate limit, whoever asks. */
const isRedirectOrClientError = ({ status = 0, redirectedTo }: Call): boolean =>
  status !== 429 && status < 500 && (status >= 300 || redirectedTo !== undefined);

const howToSignIn = ({ heldBack }: Call): Advice =>
  heldBack ? { kind: "allow-origin", origin: heldBack.origin } : { kind: "give-credentials" };

/** Whether the verdict's finding stands at the card's security requirements, and not at an interface. */
export const blamesSecurityFields = ({ situation }: CallVerdict): boolean =>
  situation === "undeclared-sign-in" || situation === "other-sign-in";

export const skillsWithSignIn = (card: Card): Card["skills"] =>
  card.skills.filter((skill) => !signInOf(card).statedBy(skill).isOpen);

function usesChallengedScheme({ credentials = [] }: Call, demand?: Call): boolean {
  const schemes = credentials.flatMap((form) => ("httpScheme" in form ? form.httpScheme.toLowerCase() : []));
  return demand?.challenges?.some((challenge) => schemes.includes(challenge.toLowerCase())) === true;
}

/** Whether the call got past a demand for sign-in only by credentials that no scheme of the card describes. */
export function gotInByOtherCredentials(card: Card, call: Call, anonymousCall?: Call): boolean {
  const { signal, credentials: forms = [] } = call;
  if (signal === "sign-in" || forms.length === 0 || !demandIn(call, anonymousCall)) return false;
  const declared = card.schemes.flatMap(credentialsOf);
  return declared.length > 0 && !forms.some((form) => declared.some((credential) => travelsAs(credential, form)));
}

/** Whether a client that holds the card's credential could send it in this form. */
export function travelsAs(credential: Credential, form: CredentialForm): boolean {
  const { kind, keyLocation, keyName } = credential;
  // It is not known which headers go with a client certificate or an unreadable scheme, so any header may be right.
  if (kind === undefined || kind === "mutualTLS") return true;
  if ("httpScheme" in form) return meetsChallenge(credential, form.httpScheme);
  const header = kind !== "apiKey" ? "authorization" : keyLocation === "cookie" ? "cookie" : keyName?.toLowerCase();
  return keyLocation === "query" ? form.location === "query" && form.name === keyName : form.name === header;
}

/** Only a challenge for one of these counts. For an API key, servers make up a name.  */
const STANDARD_SCHEMES = /^(basic|bearer|digest|dpop|negotiate|ntlm)$/i;

/** Whether `WWW-Authenticate` names only schemes that the card's requirements do not. */
function asksForOtherSignIn(card: Card, { challenges = [] }: Call): boolean {
  const { isOpen, alternatives } = signInOf(card).ofCard;
  const needs = alternatives.flatMap((alternative) => alternative.needs);
  const isForeign = (challenge: string): boolean =>
    STANDARD_SCHEMES.test(challenge) && !needs.some(({ credential }) => meetsChallenge(credential, challenge));
  return !isOpen && challenges.length > 0 && challenges.every(isForeign);
}

export function explainHeldBack({ givenFor, origin }: HeldBack): string {
  return `Your credentials were given for ${givenFor}, so ${origin} did not get them.`;
}
