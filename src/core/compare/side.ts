// One side of a comparison: a card, and what clients make of it.
import { type Finding, type Report, withRemedy } from "../report/report.ts";
import type { Refetch } from "../agent/evidence.ts";
import { isRefusal } from "../agent/http.ts";
import { analyzeInput } from "../analyze.ts";
import { type Card, cardIn, readCard } from "../card/card.ts";
import type { UnknownKey } from "../card/fields.ts";
import { withUnversionedReply } from "../clients/delivery.ts";
import type { Wording } from "../common/advice.ts";
import { Place } from "../json/place.ts";
import type { JsonObject } from "../json/value.ts";
import { readInput } from "../rules/run.ts";
import { Mask } from "../secrets/mask.ts";
import { snakeCase } from "../spec/spelling.ts";

export class NotACardError extends Error {
  constructor(
    readonly side: "old" | "new",
    readonly reason: string,
  ) {
    super(`The ${side} text cannot be compared. ${reason}`);
  }
}

export interface CheckedCard {
  card: Card;
  /** It only counts its findings, since listing them means trying out their fixes. */
  report: Report;
  firstError: () => Finding;
  mask: Mask;
}

export interface Side extends CheckedCard {
  /** The result for clients that send no `A2A-Version`, if they get another card or a refusal. */
  unversioned?: CheckedCard;
}

/** What a fetch adds to a card's text: the reply without `A2A-Version`, and any credentials that the card echoes. */
export interface FetchEvidence {
  unversioned?: Refetch;
  echoes?: string[];
}

/** Each card is judged by its text alone, so that a fetched card and a file stand on equal terms. */
export function checkSide(
  text: string,
  name: NotACardError["side"],
  served: FetchEvidence = {},
  wording?: Wording,
): Side {
  const { unversioned, echoes } = served;
  const input = readInput(text);
  const report = analyzeInput(input, { listed: [], wording });
  const firstError = (): Finding => analyzeInput(input, { listed: ["error"], wording }).findings[0]!;
  if (!input.card) throw new NotACardError(name, withRemedy(firstError()));
  const side = { card: input.card, report, firstError, mask: Mask.ofCard(text, echoes) };
  if (unversioned?.differingText !== undefined && cardIn(unversioned.differingText))
    return { ...side, unversioned: checkSide(unversioned.differingText, name, { echoes }, wording) };
  if (!unversioned || !isRefusal(unversioned)) return side;
  const clients = withUnversionedReply(report.clients, unversioned);
  const frameworkClients = withUnversionedReply(report.frameworkClients, unversioned);
  return { ...side, unversioned: { ...side, report: { ...report, clients, frameworkClients } } };
}

/** The keys that only the new card misspells. Clients skip those keys. */
export function newMisspellings(old: Card, next: Card): Place[] {
  const nameOf = ({ table, place }: UnknownKey): string => `${table.name} ${place.name}`;
  const earlier = new Set(old.unknownKeys.map(nameOf));
  return next.unknownKeys
    .filter(
      (key) =>
        "field" in key.meaning && key.place.name !== snakeCase(key.meaning.field.name) && !earlier.has(nameOf(key)),
    )
    .map(({ place }) => place);
}

/** The card as if it lacked these members. Every other place keeps its path, and so its position in the text. */
export function withoutMembers(card: Card, members: Place[]): Card {
  if (members.length === 0) return card;
  const root = Place.root(structuredClone(card.root.value!));
  for (const { parent, name } of members) delete (root.atPath(parent!.path).value as JsonObject | undefined)?.[name];
  return readCard(card.json, root.value as JsonObject, card.shadowed, { hasBom: card.hasBom });
}
