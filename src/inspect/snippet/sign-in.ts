// Which credentials a first call presents.
import type { Card } from "../../core/card/card.ts";
import type { Place } from "../../core/json/place.ts";
import type { Access, Need } from "../../core/security/access.ts";
import { type CredentialField, fieldFor, idOfField } from "../../core/security/credential-fields.ts";
import { signInOf } from "../../core/security/sign-in.ts";
import { faultInTokenUrl } from "../token.ts";

function fieldOf({ credential, scopes }: Need): CredentialField | undefined {
  const field = fieldFor(credential, scopes);
  const wouldLeak = field?.kind === "clientCredentials" && faultInTokenUrl(field.tokenUrl) !== undefined;
  // The other flows need a person, who then has a token to give.
  const takesToken = credential.kind === "oauth2" || credential.kind === "openIdConnect";
  return field && !wouldLeak ? field : takesToken ? { kind: "bearer" } : undefined;
}

type WaysIn = Pick<Access, "isOpen" | "alternatives">;

/** The first way in that a program can take by itself, or else the first. */
function needsOf({ isOpen, alternatives }: WaysIn): Need[] {
  if (isOpen) return [];
  const able = alternatives.filter(({ needs }) => needs.every(fieldOf));
  const [first = alternatives[0]] = able;
  const sameEntry = able.filter(({ place }) => place === first?.place);
  const unattended = sameEntry.find(({ needs }) => needs.some((need) => fieldOf(need)!.kind === "clientCredentials"));
  return (unattended ?? first)?.needs ?? [];
}

/** Only the first requirement, even where a later one lets anyone in. */
const firstRequirementIn = ({ alternatives }: Access): WaysIn => ({
  isOpen: false,
  alternatives: alternatives.filter(({ place }) => place === alternatives[0]!.place),
});

/** A card that states no requirement of its own often has a server that demands one: a skill's, or any of its schemes. */
function likelyNeedsOf(card: Card): Need[] {
  const signIn = signInOf(card);
  if (signIn.listOf(card.root)) return [];
  const ofSkill = card.skills.map((skill) => signIn.statedBy(skill)).find(({ isOpen }) => !isOpen);
  return needsOf(ofSkill ?? signIn.byAnyScheme());
}

interface SnippetCredentials {
  fields: CredentialField[];
  /** A program can present all that is asked for. */
  isComplete: boolean;
  /** The card or the skill requires these credentials in so many words. */
  isRequired: boolean;
}

/** A skill's requirements add to the card's. */
export function credentialsFor(card: Card, skill: Place | undefined, readsFirstOnly = false): SnippetCredentials {
  const signIn = signInOf(card);
  const ofCard = readsFirstOnly ? firstRequirementIn(signIn.ofCard) : signIn.ofCard;
  const required = [ofCard, ...(skill ? [signIn.statedBy(skill)] : [])].flatMap(needsOf);
  const needs = required.length > 0 ? required : likelyNeedsOf(card);
  const byPlace = new Map<string, CredentialField>();
  let isComplete = true;
  for (const field of needs.map(fieldOf)) {
    // A request has one Authorization header, and one for cookies.
    const where =
      field?.kind !== "apiKey" ? "authorization" : field.location === "cookie" ? "cookie" : idOfField(field);
    const earlier = byPlace.get(where);
    if (!field || (earlier && idOfField(earlier) !== idOfField(field))) isComplete = false;
    else if (earlier?.kind === "clientCredentials" && field.kind === "clientCredentials")
      earlier.scopes = [...new Set([...earlier.scopes, ...field.scopes])];
    else byPlace.set(where, field);
  }
  return { fields: [...byPlace.values()], isComplete, isRequired: required.length > 0 };
}
