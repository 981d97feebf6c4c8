// Fixes that restate another version's security fields in the card's own version.
import { ANONYMOUS_NAME, HTTP_SCHEME_NAME } from "../card/access.ts";
import type { Card } from "../card/card.ts";
import { type RequirementList, requirementListsOf } from "../card/requirements.ts";
import type { Place } from "../json/place.ts";
import { discarding, type Draft, type Fix, removal, remove, rename, set } from "./fixes.ts";
import { requirementIn, requirementOf } from "./reshape.ts";

export function convertRequirements({ version, traits }: Card, place: Place): Fix {
  const name = traits.requirementsField;
  const own = place.parent!.field(name);
  const lists = requirementListsOf(place.parent!, version);
  const list = lists.find((candidate) => candidate.place.key === place.key);
  const ownList = lists.find((candidate) => candidate.version === version);

  if (list?.entries.length === 0 || (list && ownList && meaningOf(list) === meaningOf(ownList)))
    return removal(place, own);
  if (own.exists && ownList?.entries.length !== 0) return discarding(place);
  const entries = list?.entries.map((entry) => requirementIn(version, entry));
  return {
    title: `Rewrite as "${name}"`,
    changes: [
      ...(own.exists ? [remove(own)] : []),
      rename(place, name),
      ...(list
        ? [
            set(
              place,
              list.entries.map((entry, index) => entries![index] ?? entry.place),
            ),
          ]
        : []),
    ],
    isSuggested: !entries || entries.includes(undefined),
  };
}

function meaningOf({ entries }: RequirementList): string {
  const described = entries.map(({ required }) =>
    required.map(({ name, scopes }) => JSON.stringify([name, scopes.map(({ value }) => value).sort()])).sort(),
  );
  return described.map(String).sort().join(";");
}

/** 0.1 gave only names. An HTTP scheme needs no more; a key or OAuth needs details that only the author has. */
export function convertAuthentication({ root, version, traits }: Card, place: Place): Fix | undefined {
  const schemes = place.at("schemes");
  const definitions = root.field("securitySchemes");
  const requirements = root.field(traits.requirementsField);
  if (!Array.isArray(schemes.value) || definitions.exists || requirements.exists) return undefined;

  const isAnonymous = (scheme: Place): boolean => ANONYMOUS_NAME.test(scheme.text ?? "");
  const named = schemes.items().filter((scheme) => !isAnonymous(scheme));
  const http = new Map(
    named
      .filter((scheme) => HTTP_SCHEME_NAME.test(scheme.text ?? ""))
      .map((scheme) => [scheme.text!.toLowerCase(), scheme]),
  );
  if (http.size === 0 && named.length > 0) return undefined;
  if (http.size === 0) return discarding(place);

  const define = (scheme: Place): Draft =>
    traits.wrapsSchemes ? { httpAuthSecurityScheme: { scheme } } : { type: "http", scheme };
  const alternatives = [...http.keys()].map((name) => requirementOf(version, [[name, []]]));
  return {
    title: "Rewrite as schemes and requirements",
    changes: [
      rename(place, "securitySchemes"),
      set(place, Object.fromEntries([...http].map(([name, scheme]) => [name, define(scheme)]))),
      set(
        requirements,
        named.length < schemes.value.length ? [...alternatives, requirementOf(version, [])] : alternatives,
      ),
    ],
    keptIn: schemes.items().filter(isAnonymous),
  };
}
