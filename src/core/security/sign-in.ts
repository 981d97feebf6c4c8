// Reads the security requirements as the card's author meant them. clients/ models how each SDK reads them.
import type { Credential } from "./credentials.ts";
import { type Card, perCard } from "../card/card.ts";
import { readRequirement, type RequiredScheme, type Requirement, scopeListOf } from "../card/requirements.ts";
import type { Scheme } from "../card/schemes.ts";
import { Place, type TextPlace } from "../json/place.ts";
import { isObject } from "../json/value.ts";
import { fold } from "../spec/spelling.ts";
import { counterpartOf, traitsOf } from "../spec/versions.ts";
import { Access, type Alternative, type Need } from "./access.ts";
import { credentialsOf, httpCredential, offeringScopes, unreadableCredential, unreadableId } from "./credentials.ts";

/** Each OAuth scheme with several flows multiplies the alternatives. Past this many, the flows count as one. */
const MOST_ALTERNATIVES = 100_000;

/** The lists that were read with the card. */
const entriesByListOf = perCard(
  ({ requirementLists }) => new Map(requirementLists.map(({ place, entries }) => [place.value, entries])),
);

/** The requirements of a card and its skills. To use a skill, a caller must meet both the card's and the skill's. */
export class DeclaredAccess {
  readonly ofCard: Access;
  private readonly credentials = new Map<Scheme, Credential[]>();
  private readonly byFoldedName = new Map<string, Scheme | undefined>();
  private remainingAlternatives = MOST_ALTERNATIVES;

  /** `version` chooses which half of a hybrid card is read. */
  constructor(
    private readonly card: Card,
    private readonly version = card.version,
  ) {
    for (const scheme of card.schemes) {
      const name = fold(scheme.name);
      this.byFoldedName.set(name, this.byFoldedName.has(name) ? undefined : scheme);
      this.credentials.set(scheme, credentialsOf(scheme));
    }
    const authentication = card.root.field("authentication");
    const hasOnlyAuthentication = authentication.isSet && !this.listOf(card.root);
    this.ofCard = hasOnlyAuthentication ? accessByAuthentication(authentication) : this.statedBy(card.root);
  }

  /** The requirements that the card or one skill lists itself. With no list, access is open. */
  statedBy(owner: Place): Access {
    const list = this.listOf(owner);
    return list ? this.inList(list) : Access.open(owner.field(traitsOf(this.version).requirementsField));
  }

  /** The owner's list of requirements. The other version's field is used only if this version's is absent or empty. */
  listOf(owner: Place): Place | undefined {
    return [this.version, counterpartOf(this.version)]
      .map((version) => owner.field(traitsOf(version).requirementsField))
      .find((list) => (typeof list.value === "object" ? list.children().length > 0 : Boolean(list.value)));
  }

  /** As if any one of the card's schemes were enough. */
  byAnyScheme(): Access {
    const alternatives = this.card.schemes.flatMap(({ name, place }) =>
      this.optionsFor(name, []).map((need) => ({ place, needs: [need] })),
    );
    return new Access(this.card.root.field("securitySchemes"), alternatives);
  }

  inList(list: Place): Access {
    const entries =
      entriesByListOf(this.card).get(list.value) ??
      (Array.isArray(list.value) ? list.items() : [list]).map(readRequirement);
    const alternatives: Alternative[] = [];
    for (const entry of entries)
      for (const needs of this.alternativesOf(entry)) alternatives.push({ place: entry.place, needs });
    return new Access(list, alternatives);
  }

  private alternativesOf(requirement: Requirement): Need[][] {
    const { place, required } = requirement;
    const options = place.hasText()
      ? [this.optionsFor(place.value, [])]
      : required.map((scheme) => this.optionsFor(scheme.name, scopesOf(scheme)));
    for (const { value } of unreadablePartsOf(requirement))
      options.push([{ credential: unreadableCredential(value), scopes: [] }]);

    const count = options.reduce((product, { length }) => product * length, 1);
    if (count === 1 || count * options.length > this.remainingAlternatives) return [options.map(asOneNeed)];
    this.remainingAlternatives -= count * options.length;
    return options.reduce<Need[][]>(
      (all, needs) => all.flatMap((before) => needs.map((need) => [...before, need])),
      [[]],
    );
  }

  private optionsFor(name: string, scopes: string[]): Need[] {
    const scheme = this.card.schemesByName.get(name) ?? this.byFoldedName.get(fold(name));
    if (!scheme) return [{ credential: unreadableCredential(name), scopes }];
    return offeringScopes(this.credentials.get(scheme)!, scopes).map((credential) => ({ credential, scopes, scheme }));
  }
}

export const signInOf = perCard((card) => new DeclaredAccess(card));

function asOneNeed(needs: Need[]): Need {
  if (needs.length === 1) return needs[0]!;
  const id = needs.map(({ credential }) => credential.id).join(" or ");
  return { ...needs[0]!, credential: { ...needs[0]!.credential, id } };
}

/** Splits scopes that are written as one string, with spaces as in OAuth or with commas. */
export const scopesInText = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

function scopesOf({ name, place }: RequiredScheme): string[] {
  // A requirement written as `schemes: ["name"]` has no scopes.
  if (place.key !== name) return [];
  const list = scopeListOf(place);
  const items = Array.isArray(list.value) ? list.items() : list.isSet && !list.hasText() ? [list] : [];
  const unknownMembers = place.members().filter(({ key, isSet }) => isSet && key !== list.key);
  const scopes = [
    ...scopesInText(list.text ?? ""),
    ...items.map(({ value }) =>
      typeof value === "string" || typeof value === "number" ? String(value) : unreadableId(value),
    ),
    ...unknownMembers.map(({ value }) => unreadableId(value)),
  ];
  return [...new Set(scopes)].sort();
}

/** The malformed parts of a requirement. They must count as needs, or the requirement would seem to admit anyone. */
function unreadablePartsOf({ place, holder }: Requirement): Place[] {
  if (!isObject(place.value)) return place.hasText() ? [] : [place];
  if (!holder) return [];
  const isRead =
    !holder.isSet ||
    isObject(holder.value) ||
    holder.hasText() ||
    (holder.texts.length > 0 && holder.texts.length === holder.items().length);
  return place.members().filter(({ key, isSet }) => isSet && !(key === holder.key && isRead));
}

/** Sorts the scheme names in 0.1's `authentication`. Only for an HTTP scheme is the name enough to sign in. */
export function readAuthentication(authentication: Place): Record<"http" | "anonymous" | "others", TextPlace[]> {
  const names = [authentication, ...authentication.at("schemes").items()].filter((name) => name.hasText());
  const http = names.filter(({ value }) => /^(bearer|basic|digest)$/i.test(value));
  const anonymous = names.filter(({ value }) => /^(none|public|anonymous)$/i.test(value));
  const known = new Set([...http, ...anonymous]);
  return { http, anonymous, others: names.filter((name) => !known.has(name)) };
}

function accessByAuthentication(place: Place): Access {
  const { http, anonymous, others } = readAuthentication(place);
  const credentials =
    http.length > 0
      ? http.map(({ value }) => httpCredential(value))
      : others.map(({ value }) => unreadableCredential(value));
  const alternatives = credentials.map((credential): Alternative => ({ place, needs: [{ credential, scopes: [] }] }));
  if (alternatives.length === 0 || anonymous.length > 0) alternatives.push({ place, needs: [] });
  return new Access(place, alternatives);
}
