import type { Card } from "../card/card.ts";

/** For work that is the same for several clients. */
export function perCard<Result extends object | boolean>(work: (card: Card) => Result): (card: Card) => Result {
  return (card) => (card.derived.get(work) ?? card.derived.set(work, work(card)).get(work)) as Result;
}
