// What a card's security means: which credentials and scopes get in. Names, shapes and order are no part of that.
import { Place } from "../json/place.ts";
import { isObject } from "../json/value.ts";
import { counterpartOf, traitsOf } from "../spec/versions.ts";
import type { Card } from "./card.ts";
import { Credentials, httpCredential, unreadable } from "./credentials.ts";
import { readRequirement, type RequiredScheme, type Requirement, scopeListOf } from "./requirements.ts";

/** One credential that a caller presents, with its scopes in order. */
export interface Need {
  credential: string;
  scopes: string[];
  /** The name under which the card defines the credential. */
  scheme?: string;
}

/** One way in, and the part of the card that states it. */
export interface Alternative {
  place: Place;
  needs: Need[];
}

/** The alternatives that get in, each under a key that is equal for equal ones. No needs at all is anonymous access. */
export type Access = Map<string, Need[]>;

/** Each OAuth scheme with several flows multiplies the alternatives. Past this, its flows count as one credential. */
const MOST_ALTERNATIVES = 100_000;

export class AccessReader {
  private readonly credentials: Credentials;
  private room = MOST_ALTERNATIVES;

  constructor(
    private readonly card: Card,
    private readonly version = card.version,
  ) {
    this.credentials = new Credentials(card);
  }

  ofCard(): Access {
    return accessFrom(this.alternativesOfCard());
  }

  /** Undefined when the owner states nothing. */
  statedBy(owner: Place): Access | undefined {
    const list = this.listOf(owner);
    return list && accessFrom(this.alternativesIn(list));
  }

  alternativesOfCard(): Alternative[] {
    const { root } = this.card;
    const list = this.listOf(root);
    if (list) return this.alternativesIn(list);
    const authentication = root.field("authentication");
    const place = authentication.isSet ? authentication : root.field(traitsOf(this.version).requirementsField);
    return alternativesOfAuthentication(authentication).map((needs) => ({ place, needs }));
  }

  /** The other version's field counts only when the owner's own is absent or empty. */
  listOf(owner: Place): Place | undefined {
    return [this.version, counterpartOf(this.version)]
      .map((version) => owner.field(traitsOf(version).requirementsField))
      .find(isStated);
  }

  alternativesIn(list: Place): Alternative[] {
    const entries = Array.isArray(list.value) ? list.items() : [list];
    return entries.flatMap((place) => this.alternativesOf(readRequirement(place)).map((needs) => ({ place, needs })));
  }

  private alternativesOf(requirement: Requirement): Need[][] {
    const { place, required } = requirement;
    const named = place.hasText()
      ? [{ name: place.value, scopes: [] }]
      : required.map((scheme) => ({ name: scheme.name, scopes: scopesOf(scheme) }));
    const choices = named.map(({ name, scopes }): Need[] => {
      const scheme = this.credentials.schemeNamed(name)?.name;
      return this.credentials.offering(name, scopes).map((credential) => ({ credential, scopes, scheme }));
    });
    for (const part of unreadablePartsOf(requirement))
      choices.push([{ credential: unreadable(part.value), scopes: [] }]);

    const count = choices.reduce((product, { length }) => product * length, 1);
    if (count === 1 || count * choices.length > this.room) {
      return [
        choices.map((needs) => ({
          ...needs[0]!,
          credential: needs.map(({ credential }) => credential).join(" or "),
        })),
      ];
    }
    this.room -= count * choices.length;
    return choices.reduce<Need[][]>(
      (all, needs) => all.flatMap((before) => needs.map((need) => [...before, need])),
      [[]],
    );
  }
}

const isStated = (list: Place): boolean =>
  typeof list.value === "object" ? list.children().length > 0 : Boolean(list.value);

function accessFrom(alternatives: Alternative[]): Access {
  return new Map(
    alternatives.map(({ needs }) => [
      needs
        .map(({ credential, scopes }) => JSON.stringify([credential, scopes]))
        .sort()
        .join(),
      needs,
    ]),
  );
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
      typeof value === "string" || typeof value === "number" ? String(value) : unreadable(value),
    ),
    ...strays.map(({ value }) => unreadable(value)),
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

export const HTTP_SCHEME_NAME = /^(bearer|basic|digest)$/i;
export const ANONYMOUS_NAME = /^(none|public|anonymous)$/i;

/** 0.1 gave only names, which tell a client enough for an HTTP scheme and for no other. */
function alternativesOfAuthentication(authentication: Place): Need[][] {
  const names = authentication.at("schemes").texts;
  const http = names.filter((name) => HTTP_SCHEME_NAME.test(name)).map(httpCredential);
  const others = names.filter((name) => !ANONYMOUS_NAME.test(name)).map(unreadable);
  const alternatives = (http.length > 0 ? http : others).map((credential) => [{ credential, scopes: [] }]);
  return names.length === 0 || others.length < names.length ? [...alternatives, []] : alternatives;
}
