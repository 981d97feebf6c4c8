import { decode as fromBase64Url } from "jose/base64url";
import type { Card } from "../card/card.ts";
import { decodeUtf8 } from "../json/decode.ts";
import { parseWithinLimits } from "../json/parse.ts";
import type { Place } from "../json/place.ts";
import { isObject, type JsonObject } from "../json/value.ts";

export const signaturesOf = (card: Card): Place[] => card.root.field("signatures").items();

export const isBase64Url = (text: string): boolean => /^[\w-]*$/.test(text) && text.length % 4 !== 1;

/** Undefined unless the protected header is a JSON object in base64url. */
export function protectedHeaderOf(signature: Place): JsonObject | undefined {
  const encoded = signature.field("protected").text;
  const header =
    encoded && isBase64Url(encoded) ? parseWithinLimits(decodeUtf8(fromBase64Url(encoded)) ?? "") : undefined;
  return isObject(header) ? header : undefined;
}

export const VOIDS_SIGNATURE =
  "The card is signed, and changing what a signature covers voids it. Sign the card again.";
