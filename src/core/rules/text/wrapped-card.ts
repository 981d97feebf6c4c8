import { findCard } from "../../card/find-in-text.ts";
import { isCard } from "../../card/layout.ts";
import { cardsInside } from "../../card/salvage.ts";
import { tryParse } from "../../json/value.ts";
import { Place } from "../../json/place.ts";
import { set } from "../../repair/fixes.ts";
import { locate } from "../../json/locate.ts";
import { plural } from "../../words.ts";
import type { Problem, Rule } from "../rule.ts";
import { keepOnlyCard } from "./surroundings.ts";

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
    const cards = cardsInside(root);
    if (cards.length > 0) return report(describe(json, root, cards));
    const card = findCard(json);
    if (!card?.isEscaped) return;
    report({
      message: "The card is escaped inside a string of other JSON, as in a log line. Keep only the card.",
      span: { start: card.start, end: card.start + 1 },
      fix: () => keepOnlyCard(json, card),
    });
  },
};

function hasNeighbours(place: Place): boolean {
  return place.parent !== undefined && (place.parent.children().length > 1 || hasNeighbours(place.parent));
}

function describe(json: string, root: Place, cards: Place[]): Problem {
  const card = cards[0]!;
  const { key, value } = locate(json, [card.path])[0]!;
  const count = plural(cards.length, "card");
  let message = `The card is wrapped in ${card.label}, and clients look for its fields at the top level. Serve the inner object alone.`;
  if (card.parent === root && Array.isArray(root.value)) {
    message = `This is a list (a JSON array) of ${count}, and clients expect a single object. Check and serve one card at a time.`;
  } else if (cards.length > 1) {
    message = `This is a list of ${count} under ${card.parent!.label}, and clients expect a single one. Check and serve one card at a time.`;
  }
  const fix = { title: "Unwrap the card", changes: [set(root, card)], isSuggested: hasNeighbours(card) };
  return {
    message,
    span: key ?? { start: value.start, end: value.start + 1 },
    fix: () => (cards.length === 1 ? fix : undefined),
  };
}
