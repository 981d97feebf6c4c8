import type { ReactNode } from "react";
import { type Card, perCard } from "../../../core/card/card.ts";
import type { UnknownKey } from "../../../core/card/fields.ts";
import { code } from "../../../core/common/words.ts";
import type { Place } from "../../../core/json/place.ts";
import { Paged } from "../../ui/Paged.tsx";
import { Caveat } from "./parts.tsx";

const misnamedKeysOf = perCard(
  ({ unknownKeys }) =>
    new Map(unknownKeys.filter(({ meaning }) => meaning.kind !== "unknown").map((key) => [key.place.pointer, key])),
);

/** Whether the card gives this field under a name that not every client reads. */
export const isMisnamed = (card: Card, { pointer }: Place): boolean => misnamedKeysOf(card).has(pointer);

/** The tab shows what the author meant, so it marks each of these places that clients do not read that way. */
export function Misnamed({ card, places }: { card: Card; places: Place[] }): ReactNode {
  return (
    <Paged items={places.flatMap(({ pointer }) => misnamedKeysOf(card).get(pointer) ?? [])}>
      {(key) => (
        <li>
          <Caveat>{describe(key, card)}</Caveat>
        </li>
      )}
    </Paged>
  );
}

function describe({ place, meaning }: UnknownKey, { version }: Card): string {
  const key = code(place.name);
  if (!("field" in meaning)) return `${key} is not a field of A2A ${version}, so clients may skip it.`;
  return `Clients ${meaning.kind === "respelt" ? "may skip" : "skip"} ${key}: the field is ${code(meaning.field.name)}.`;
}
