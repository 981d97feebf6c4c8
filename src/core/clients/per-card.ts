import type { Card } from "../card/card.ts";

/** For work that is the same for several clients. */
export function perCard<Result extends object>(work: (card: Card) => Result): (card: Card) => Result {
  const results = new WeakMap<Card, Result>();
  return (card) => results.get(card) ?? results.set(card, work(card)).get(card)!;
}
