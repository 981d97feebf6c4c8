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
    const { root } = this.card;
    return this.statedBy(root) ?? accessFrom(alternativesOfAuthentication(root.field("authentication")));
  }

  /** Undefined when the owner states nothing. The other version's field counts only when its own is absent or empty. */
  statedBy(owner: Place): Access | undefined {
    const list = [this.version, counterpartOf(this.version)]
      .map((version) => owner.field(traitsOf(version).requirementsField))
      .find(isStated);
    if (!list) return undefined;
    const entries = Array.isArray(list.value) ? list.items() : [list];
    return accessFrom(entries.flatMap((entry) => this.alternativesOf(readRequirement(entry))));
  }

  private alternativesOf(requirement: Requirement): Need[][] {
    const { place, required } = requirement;
    const named = place.hasText()
      ? [{ name: place.value, scopes: [] }]
      : required.map((scheme) => ({ name: scheme.name, scopes: scopesOf(scheme) }));
    const choices = named.map(({ name, scopes }) =>
      this.credentials.offering(name, scopes).map((credential) => ({ credential, scopes })),
    );
    for (const part of unreadablePartsOf(requirement))
      choices.push([{ credential: unreadable(part.value), scopes: [] }]);

    const count = choices.reduce((product, { length }) => product * length, 1);
    if (count === 1 || count * choices.length > this.room) {
      return [
        choices.map((needs) => ({
          credential: needs.map(({ credential }) => credential).join(" or "),
          scopes: needs[0]!.scopes,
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

function accessFrom(alternatives: Need[][]): Access {
  return new Map(
    alternatives.map((needs) => [
      needs
        .map((need) => JSON.stringify(need))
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
