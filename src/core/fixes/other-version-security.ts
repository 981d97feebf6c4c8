// Fixes that restate another version's security fields in the card's own version.
import type { Card } from "../card/card.ts";
import { requirementListsOf } from "../card/requirements.ts";
import type { Place } from "../json/place.ts";
import type { Draft } from "../json/render.ts";
import { readAuthentication, signInOf } from "../security/sign-in.ts";
import { discarding, type Fix, removal, remove, rename, set } from "./fix.ts";
import { requirementIn, requirementOf } from "./reshape.ts";

export function convertRequirements(card: Card, place: Place): Fix {
  const { version, traits } = card;
  const signIn = signInOf(card);
  const name = traits.requirementsField;
  const own = place.parent!.field(name);
  const lists = requirementListsOf(place.parent!, version);
  const list = lists.find((candidate) => candidate.place.key === place.key);
  const ownList = lists.find((candidate) => candidate.version === version);

  if (list?.entries.length === 0 || (list && ownList && signIn.inList(place).equals(signIn.inList(own))))
    return removal(place, own);
  if (own.exists && ownList?.entries.length !== 0) return discarding(place);
  const entries = list?.entries.map((entry) => requirementIn(version, entry));
  const restated = list?.entries.map((entry, index) => entries![index] ?? entry.place);
  return {
    title: `Rewrite as "${name}"`,
    changes: [...(own.exists ? [remove(own)] : []), rename(place, name), ...(restated ? [set(place, restated)] : [])],
    isSuggested: !entries || entries.includes(undefined),
  };
}

/** 0.1 lists only the names of schemes. That is enough for HTTP, but an API key or OAuth needs the author's details. */
export function convertAuthentication({ root, version, traits }: Card, place: Place): Fix | undefined {
  const schemes = place.at("schemes");
  const definitions = root.field("securitySchemes");
  const requirements = root.field(traits.requirementsField);
  if (!Array.isArray(schemes.value) || definitions.exists || requirements.exists) return undefined;

  const { anonymous, ...names } = readAuthentication(place);
  const http = new Map(names.http.map((scheme) => [scheme.value.toLowerCase(), scheme]));
  if (http.size === 0) return anonymous.length < schemes.value.length ? undefined : discarding(place);

  const define = (scheme: Place): Draft =>
    traits.wrapsSchemes ? { httpAuthSecurityScheme: { scheme } } : { type: "http", scheme };
  const alternatives = [...http.keys()].map((name) => requirementOf(version, [[name, []]]));
  return {
    title: "Rewrite as schemes and requirements",
    changes: [
      rename(place, "securitySchemes"),
      set(place, Object.fromEntries([...http].map(([name, scheme]) => [name, define(scheme)]))),
      set(requirements, anonymous.length > 0 ? [...alternatives, requirementOf(version, [])] : alternatives),
    ],
    keptIn: anonymous,
  };
}
