// Readers for the objects that hold exactly one member, which several parsers share.
import type { Place } from "../json/place.ts";
import { Parser, type Refusal } from "./parser.ts";
import { severalOf, unwrappedScheme } from "./refusals.ts";

export function readOneKind(place: Place, parser: Parser): Refusal {
  const kinds = parser.choicesIn(place, "SecurityScheme");
  if (kinds === 0) return unwrappedScheme(place);
  return kinds > 1 ? severalOf(place, "kind") : parser.object(place, "SecurityScheme");
}

export function readAtMostOneFlow(place: Place, parser: Parser): Refusal {
  const flows = parser.choicesIn(place, "OAuthFlows");
  return flows > 1 ? severalOf(place, "flow") : parser.object(place, "OAuthFlows");
}
