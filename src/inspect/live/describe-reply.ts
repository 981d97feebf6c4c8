// Says in a few plain words what came back from a call.
import { series } from "../../core/common/words.ts";
import { Place } from "../../core/json/place.ts";
import { isObject, type Json } from "../../core/json/value.ts";
import { isCard } from "../../core/text/card-marks.ts";
import { cutShort } from "../exchange.ts";
import { describeBody, isHtml } from "../resemblance.ts";

const MOST_FIELDS = 4;
const MOST_CHALLENGES = 4;

export const errorIn = (root: Place): Place => (isObject(root.at("error").value) ? root.at("error") : root);

/** An error's own message, wherever servers put it. */
export function wordsIn(root: Place): string | undefined {
  const places = [root, errorIn(root).at("message"), ...["detail", "error", "title"].map((name) => root.at(name))];
  return places.find((place) => place.hasText())?.text ?? validationErrorIn(root.at("detail").at(0));
}

/** FastAPI lists what is wrong with a request, each with its place, such as `["header", "x-token"]`. */
const validationErrorIn = (entry: Place): string | undefined =>
  entry.at("msg").hasText() ? [entry.at("msg").text, ...entry.at("loc").texts].join(" ") : undefined;

/** Puts a server's words in quotes, less the user's credentials. Absent where nothing may be quoted. */
export type Quoter = ((words: string) => string) | undefined;

/** The code or reason by which an error was judged, and its message. */
export function describeError(reply: Json = null, quote: Quoter): string | undefined {
  const root = Place.root(reply);
  const code = errorIn(root).at("code").value;
  const reason = errorIn(root).at("details").at(0).at("reason").text;
  const name = reason ?? (typeof code === "number" && code < 0 ? `error ${code}` : undefined);
  const words = wordsIn(root);
  return [name && cutShort(name, 60), words && quote?.(words)].filter(Boolean).join(" ") || undefined;
}

/** A reply that is not A2A's. A public server names its kind and quotes nothing of it. */
export function describeForeign(text: string, value: Json | undefined, quote: Quoter): string {
  if (value === undefined) {
    const words = (isHtml(text) ? /<title>([^<]{1,200})</i.exec(text)?.[1] : text)?.trim();
    if (!quote || !words) return describeBody(text);
    return `${isHtml(text) ? "an HTML page titled" : "the text"} ${quote(words)}`;
  }
  if (!isObject(value)) return Array.isArray(value) ? "a JSON list" : "a single JSON value";
  if (isCard(value)) return "an agent card";
  const fields = Object.keys(value).slice(0, MOST_FIELDS);
  if (fields.length === 0) return "an empty JSON object";
  if (!quote) return "a JSON object that is no A2A reply";
  const words = wordsIn(Place.root(value));
  return words ? `JSON that says ${quote(words)}` : `a JSON object with ${series(fields.map((field) => quote(field)))}`;
}

/** Why a token was refused, and the scope that it needs (RFC 6750 §3). */
export const reasonInChallenge = (header = ""): string =>
  [...header.matchAll(/\b(?:error|error_description|scope)="([^"]*)"/g)].map(([, value]) => value).join(", ");

/** The schemes in a `WWW-Authenticate` header (RFC 9110 §11.6.1), without their parameters. */
export function challengesIn(header = ""): string[] {
  const items = header.replace(/"(?:\\.|[^"\\])*"?/g, "").split(",");
  return items.flatMap((item) => /^\s*([\w-]{1,40})(?:\s*$|\s+[^\s=])/.exec(item)?.[1] ?? []).slice(0, MOST_CHALLENGES);
}
