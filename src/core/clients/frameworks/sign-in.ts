// For a client that checks its caller's credential against the card's first security requirement, and no other.
import type { Call } from "../../agent/evidence.ts";
import { travelsAs } from "../../agent/live/judge-sign-in.ts";
import type { Card } from "../../card/card.ts";
import type { Scheme } from "../../card/schemes.ts";
import { quote } from "../../common/words.ts";
import type { Place } from "../../json/place.ts";
import { credentialsOf } from "../../security/credentials.ts";
import type { PlacedReason, Reading } from "../client.ts";

const KNOWN_KINDS: unknown[] = ["apiKey", "http", "oauth2"];

interface FirstRequirement {
  place: Place;
  /** The first of its schemes whose kind the client knows. */
  scheme?: Scheme;
  hasOthers: boolean;
}

function firstRequirementOf(card: Card, reading: Reading): FirstRequirement | undefined {
  const [place, second] = reading.requirementsOf(card.root).items(2);
  if (!place || card.schemes.length === 0) return undefined;
  const scheme = place
    .members()
    .map(({ name }) => card.schemesByName.get(name))
    .find((each) => each && KNOWN_KINDS.includes(each.form?.kind) && reading.readsScheme(each));
  return { place, scheme, hasOthers: second !== undefined };
}

export function refusedSignIn(card: Card, reading: Reading): PlacedReason | undefined {
  const first = firstRequirementOf(card, reading);
  if (!first || first.scheme) return undefined;
  return {
    at: first.place,
    message: "It refuses every caller unless the first security requirement names an API key, HTTP or OAuth scheme.",
    remedy: first.hasOthers
      ? "List a requirement with such a scheme first."
      : "If callers sign in with a token, list a bearer scheme as an alternative, and list it first.",
  };
}

/** What the client loses of a card that offers several ways to sign in. */
export function lostAlternatives(card: Card, reading: Reading): PlacedReason[] {
  const first = firstRequirementOf(card, reading);
  if (!first?.scheme || !first.hasOthers) return [];
  return [
    {
      code: "first-sign-in-only",
      at: first.place,
      message: `It reads only the first way to sign in, and refuses a caller who has no credential for ${quote(first.scheme.name)}.`,
      remedy: "List first the way in which its callers sign in.",
    },
  ];
}

/** Why the client would refuse the credentials that this call carried. */
export function refusedCredentials(card: Card, reading: Reading, call?: Call): PlacedReason | undefined {
  const [lost] = lostAlternatives(card, reading);
  const forms = call?.credentials ?? [];
  if (!lost || forms.length === 0) return undefined;
  const wanted = credentialsOf(firstRequirementOf(card, reading)!.scheme!);
  return forms.some((form) => wanted.some((credential) => travelsAs(credential, form))) ? undefined : lost;
}
