// Guesses the names of security schemes that are written as a list, or with no name.
import type { Card } from "../../card/card.ts";
import { kindNamed, schemeAs } from "../../card/schemes.ts";
import { quote } from "../../common/words.ts";
import type { Place } from "../../json/place.ts";
import type { Draft } from "../../json/render.ts";
import { isObject } from "../../json/value.ts";
import { type Fix, membersOf, set } from "../fix.ts";
import { firstText, membersNamed, suggestion } from "./parts.ts";
import { guessScheme } from "./scheme-kind.ts";

export function schemesFromList(card: Card, list: Place): Fix | undefined {
  const items = list.items();
  const entries = items.map((item) => entryOf(card, item, items.length === 1)).filter((entry) => entry !== undefined);
  if (items.length === 0 || entries.length < items.length) return undefined;
  const schemes = new Map<string, Draft>();
  for (const [index, [name, scheme]] of entries.entries())
    schemes.set(schemes.has(name) ? `${name}-${index + 1}` : name, scheme);
  return suggestion("Make it an object, with a name for each scheme", set(list, Object.fromEntries(schemes)));
}

/** For `securitySchemes` that is itself a scheme. */
export function namingScheme({ version, requiredSchemes }: Card, place: Place): Fix {
  const name = requiredSchemes[0]?.name ?? firstText([place.at("scheme"), place.at("type")]) ?? "main";
  const scheme = guessScheme(version, place) ?? place;
  return suggestion(`Name the scheme ${quote(name)}`, set(place, { [name]: scheme }));
}

/** A scheme is named by its own label, or by the one name that the requirements use, or by its kind. */
function entryOf({ version, requiredSchemes }: Card, item: Place, isAlone: boolean): [string, Draft] | undefined {
  const required = isAlone ? requiredSchemes[0]?.name : undefined;
  if (item.hasText()) {
    const isHttp = /^(bearer|basic)$/i.test(item.value);
    return isHttp ? [required ?? item.value, { type: "http", scheme: item }] : undefined;
  }
  const [only, ...others] = item.members();
  if (!only) return undefined;
  if (others.length === 0 && isObject(only.value) && !only.name.endsWith("SecurityScheme")) return [only.name, only];
  const kind = schemeAs(version, item).form?.kind ?? kindNamed(item.at("type").text);
  // An API key's `name` is that of its header.
  const [label] = membersNamed(item, kind === "apiKey" ? ["id", "key"] : ["id", "key", "name"]);
  if (!label?.hasText()) return [required ?? firstText([item.at("scheme")]) ?? kind ?? "scheme", item];
  const { [label.name]: _label, ...scheme } = membersOf(item);
  return [label.value, scheme];
}
