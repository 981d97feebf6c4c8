// Guesses what a scheme with an unknown `type` was meant to be.
import { kindNamed, kindShownByFields, type SchemeKind, schemeAs, WRAPPERS } from "../../card/schemes.ts";
import type { Place } from "../../json/place.ts";
import type { Draft } from "../../json/render.ts";
import { type SpecVersion, traitsOf } from "../../spec/versions.ts";
import { schemeIn } from "../reshape.ts";
import { wordsOf } from "./parts.ts";

/** The HTTP scheme that a name such as "bearer", "BasicAuth" or "JWT" stands for. */
function httpSchemeNamed(words: string[]): string | undefined {
  const named = words.find((word) => /^(bearer|basic|digest|jwt)$/.test(word));
  return named === "jwt" ? "bearer" : named;
}

/** The kind that some words of a name spell, as in "OAuth 2.0" or "apiKeyAuth". */
function kindAmong(words: string[]): SchemeKind | undefined {
  const phrases = words.flatMap((_, start) => [3, 2, 1].map((length) => words.slice(start, start + length).join("")));
  return phrases.map(kindNamed).find(Boolean);
}

/** The whole scheme in this version's shape, from an object or from a text that stands for its type. */
export function guessScheme(version: SpecVersion, place: Place): Record<string, Draft> | undefined {
  const scheme = schemeAs(version, place);
  if (scheme.form) return schemeIn(version, scheme, scheme.form);
  const type = place.hasText() ? place : place.at("type");
  const words = wordsOf(type.text ?? "");
  const httpScheme = httpSchemeNamed(words);
  const kind = httpScheme && !place.at("flows").isSet ? "http" : (kindAmong(words) ?? kindShownByFields(place));
  if (!kind) return undefined;

  const guessed = schemeIn(version, scheme, { shape: "typed", kind, body: place });
  const body = traitsOf(version).wrapsSchemes ? (guessed[WRAPPERS[kind]] as Record<string, Draft>) : guessed;
  if (kind === "http" && httpScheme) body.scheme ??= words.join() === httpScheme ? type : httpScheme;
  return guessed;
}
