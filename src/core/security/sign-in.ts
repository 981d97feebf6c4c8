// Reads what a card's author means callers to present. What each client makes of it is the business of clients/.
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

/** Each OAuth scheme with several flows multiplies the alternatives. Past this, its flows count as one credential. */
const MOST_ALTERNATIVES = 100_000;

/** A caller must pass the card's access, and for a skill that skill's too. */
export class SignIn {
  readonly ofCard: Access;
  private readonly credentials = new Map<Scheme, Credential[]>();
  private readonly byFoldedName = new Map<string, Scheme | undefined>();
  private room = MOST_ALTERNATIVES;

  /** `version` picks the half of a hybrid. */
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
    const isOnlyStatement = authentication.isSet && !this.listOf(card.root);
    this.ofCard = isOnlyStatement ? accessByAuthentication(authentication) : this.statedBy(card.root);
  }

  /** What the card or a skill asks by its own list. With no list, that is nothing. */
  statedBy(owner: Place): Access {
    const list = this.listOf(owner);
    return list ? this.inList(list) : Access.open(owner.field(traitsOf(this.version).requirementsField));
  }

  /** The other version's field counts only when the owner's own is absent or empty. */
  listOf(owner: Place): Place | undefined {
    return [this.version, counterpartOf(this.version)]
      .map((version) => owner.field(traitsOf(version).requirementsField))
      .find((list) => (typeof list.value === "object" ? list.children().length > 0 : Boolean(list.value)));
  }

  inList(list: Place): Access {
    const entries = Array.isArray(list.value) ? list.items() : [list];
    return new Access(
      list,
      entries.flatMap((place) => this.alternativesOf(readRequirement(place)).map((needs) => ({ place, needs }))),
    );
  }

  private alternativesOf(requirement: Requirement): Need[][] {
    const { place, required } = requirement;
    const options = place.hasText()
      ? [this.waysToSatisfy(place.value, [])]
      : required.map((scheme) => this.waysToSatisfy(scheme.name, scopesOf(scheme)));
    for (const { value } of unreadablePartsOf(requirement))
      options.push([{ credential: unreadableCredential(value), scopes: [] }]);

    const count = options.reduce((product, { length }) => product * length, 1);
    if (count === 1 || count * options.length > this.room) return [options.map(asOneNeed)];
    this.room -= count * options.length;
    return options.reduce<Need[][]>(
      (all, needs) => all.flatMap((before) => needs.map((need) => [...before, need])),
      [[]],
    );
  }

  private waysToSatisfy(name: string, scopes: string[]): Need[] {
    const scheme = this.card.schemesByName.get(name) ?? this.byFoldedName.get(fold(name));
    if (!scheme) return [{ credential: unreadableCredential(name), scopes }];
    return offeringScopes(this.credentials.get(scheme)!, scopes).map((credential) => ({ credential, scopes, scheme }));
  }
}

export const signInOf = perCard((card) => new SignIn(card));

function asOneNeed(needs: Need[]): Need {
  const id = needs.map(({ credential }) => credential.id).join(" or ");
  return { ...needs[0]!, credential: { ...needs[0]!.credential, id } };
}

/** A string where a list belongs holds scopes as OAuth writes them, or with commas. */
export const scopesInText = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

function scopesOf({ name, place }: RequiredScheme): string[] {
  // Under `schemes: ["name"]` there is no room for scopes.
  if (place.key !== name) return [];
  const list = scopeListOf(place);
  const items = Array.isArray(list.value) ? list.items() : list.isSet && !list.hasText() ? [list] : [];
  const strays = place.members().filter(({ key, isSet }) => isSet && key !== list.key);
  const scopes = [
    ...scopesInText(list.text ?? ""),
    ...items.map(({ value }) =>
      typeof value === "string" || typeof value === "number" ? String(value) : unreadableId(value),
    ),
    ...strays.map(({ value }) => unreadableId(value)),
  ];
  return [...new Set(scopes)].sort();
}

/** What cannot be read must never pass for "asks for nothing". */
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

/** The names in 0.1's `authentication`. A name tells a client enough for an HTTP scheme, and for no other. */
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
