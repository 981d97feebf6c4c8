import { plural } from "../../common/words.ts";
import { set } from "../../fixes/fix.ts";
import type { Span } from "../../json/edits.ts";
import { locate } from "../../json/locate.ts";
import { Place } from "../../json/place.ts";
import { type Step, tryParse } from "../../json/value.ts";
import { isCard } from "../../text/card-marks.ts";
import { hasSiblings } from "../../text/contents.ts";
import { findCards } from "../../text/find-cards.ts";
import { findCard } from "../../text/find-in-text.ts";
import { cardsInside } from "../../text/salvage.ts";
import type { Problem, Rule } from "../rule.ts";
import { keepOnlyCard } from "./surroundings.ts";

const remedy = { kind: "check-each" } as const;

export const wrappedCard: Rule<"text"> = {
  id: "wrapped-card",
  needs: "text",
  severity: "error",
  summary: "The card is inside a list, an envelope or a string.",
  why: "Registries and APIs return cards inside their own JSON. A client expects the card to be the whole document, and finds none of its fields.",
  fixes: "safe",
  bad: { text: '{ "agentCard": { "name": "Tide Tables", "skills": [] } }' },
  good: { card: {}, when: "The text is the card alone, as strict JSON in UTF-8." },
  check({ parsed }, report) {
    if (parsed.state !== "parsed") return;
    const { json, value } = parsed;
    if (typeof value === "string" && isCard(tryParse(value))) {
      return report({
        message: "The card was serialised twice, so clients get one long string. Encode it once.",
        fix: () => ({ title: "Decode the string", edits: [{ start: 0, end: json.length, text: value }] }),
      });
    }
    const root = Place.root(value);
    const listed = findCards(value).cards;
    if (listed.length > 1) return report(describeListing(json, root, listed));
    const cards = cardsInside(root);
    if (cards.length > 1) return report(describeListing(json, root, cards));
    if (cards[0]) return report(describeWrapping(json, root, cards[0]));
    const card = findCard(json);
    if (card?.isEscaped) {
      return report({
        message: "The card is escaped inside a string of other JSON, as in a log line. Keep only the card.",
        remedy,
        span: { start: card.start, end: card.start + 1 },
        fix: () => keepOnlyCard(json, card),
      });
    }
    if (listed[0]) report(describeWrapping(json, root, root.atPath(listed[0].path)));
  },
};

function spanOf(json: string, path: Step[]): Span {
  const { key, value } = locate(json, [{ path }])[0]!;
  return key ?? { start: value.start, end: value.start + 1 };
}

function describeListing(json: string, root: Place, cards: { path: Step[] }[]): Problem {
  const { path } = cards[0]!;
  const list = root.atPath(
    path.slice(
      0,
      path.findIndex((step, index) => step !== cards[1]?.path[index]),
    ),
  );
  const count = plural(cards.length, "card");
  const what = list.parent
    ? `a list of ${count} under ${list.label}`
    : `a list${Array.isArray(root.value) ? " (a JSON array)" : ""} of ${count}`;
  return { message: `This is ${what}, and clients expect a single one.`, remedy, span: spanOf(json, path) };
}

function describeWrapping(json: string, root: Place, card: Place): Problem {
  const message =
    card.parent === root && Array.isArray(root.value)
      ? "This is a list (a JSON array) of 1 card, and clients expect a single object. Serve the card alone."
      : `The card is wrapped in ${card.label}, and clients look for its fields at the top level. Serve the inner object alone.`;
  return {
    message,
    remedy,
    span: spanOf(json, card.path),
    fix: () => ({ title: "Unwrap the card", changes: [set(root, card)], isSuggested: hasSiblings(card) }),
  };
}
