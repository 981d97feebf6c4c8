// What the library's functions take for a card.
import { exceedsCardSize } from "../common/limits.ts";

/** A card's text, or a parsed card. The positions in a report on a parsed card are those of its JSON, indented by two. */
export type CardInput = string | object;

/** Throws a `TypeError` for a value that no JSON text could have given. */
export function textOfCard(card: CardInput): string {
  if (typeof card === "string") return card;
  const kind = Object.prototype.toString.call(card).slice("[object ".length, -1);
  if (kind !== "Object" && kind !== "Array")
    throw new TypeError(`Pass the card as a string or as a parsed object. ${describeMistake(card, kind)}`);
  try {
    const indented = JSON.stringify(card, null, 2);
    return exceedsCardSize(indented) ? JSON.stringify(card) : indented;
  } catch (cause) {
    const reason = cause instanceof RangeError ? "It is nested too deeply, or too large" : String(cause).split("\n")[0];
    throw new TypeError(`The card cannot be written as JSON. ${reason}.`, { cause });
  }
}

function describeMistake(card: unknown, kind: string): string {
  if (ArrayBuffer.isView(card) || kind === "ArrayBuffer")
    return 'This is a Buffer or other bytes: decode them first, as readFileSync(path, "utf8") does.';
  if (kind === "Promise") return "This is a Promise: await it first.";
  return card == null ? `This is ${String(card)}.` : `This is of the type ${kind}.`;
}
