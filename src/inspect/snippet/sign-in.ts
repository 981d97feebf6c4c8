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

/** The first way in that a program can take by itself, or else the first. */
function needsOf({ isOpen, alternatives }: Access): Need[] {
  if (isOpen) return [];
  const able = alternatives.filter(({ needs }) => needs.every(fieldOf));
  const [first = alternatives[0]] = able;
  const sameEntry = able.filter(({ place }) => place === first?.place);
  const unattended = sameEntry.find(({ needs }) => needs.some((need) => fieldOf(need)!.kind === "clientCredentials"));
  return (unattended ?? first)?.needs ?? [];
}

/** A skill's requirements add to the card's. */
export function credentialsFor(card: Card, skill?: Place): { fields: CredentialField[]; isComplete: boolean } {
  const signIn = signInOf(card);
  const needs = [signIn.ofCard, ...(skill ? [signIn.statedBy(skill)] : [])].flatMap(needsOf);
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
  return { fields: [...byPlace.values()], isComplete };
}
