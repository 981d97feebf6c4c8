// The card resolver that both JS releases share. It takes the JSON as it is, unless the card's security looks like
// protobuf JSON; then it builds a model, reads snake_case and coerces every value.
import { type Card, faultsOfKind, perCard } from "../card/card.ts";
import { isObject, type JsonObject } from "../json/value.ts";
import type { SpecVersion } from "../spec/versions.ts";
import { type Candidate, type InterfaceChoice, MOST_DROPS, type PlacedReason, type Reading } from "./client.ts";
import { Parser, type ParserSettings } from "./parser.ts";
import { CAMEL_OR_SNAKE, EXACT } from "./spelling.ts";

export const JS_TRANSPORTS = { bindings: ["JSONRPC", "HTTP+JSON"], ignoresCase: true };

export function resolve(card: Card): Pick<Reading, "buildsModel" | "field" | "misreadings"> {
  const buildsModel = looksLikeProtobuf(card);
  return { buildsModel, field: (buildsModel ? CAMEL_OR_SNAKE : EXACT).field, misreadings: () => falseAsText(card) };
}

/** It looks only at the first scheme and the first requirement. */
const looksLikeProtobuf = perCard(({ root }) => {
  const isWrapped = (owner: unknown): boolean =>
    isObject(owner) && Array.isArray(owner.security) && isObject(owner.security[0]) && "schemes" in owner.security[0];
  const { securitySchemes, skills } = root.value as JsonObject;
  const [first] = typeof securitySchemes === "object" ? Object.values(securitySchemes ?? {}) : [];
  const isUntyped = typeof first === "object" && first !== null && !("type" in first);
  return isUntyped || isWrapped(root.value) || (Array.isArray(skills) && skills.some(isWrapped));
});

/** The parser of the model. It coerces every value, and throws only on a null in place of an object in a list or a map. */
export const modelParser = (reads: SpecVersion, readers?: ParserSettings["readers"]): Parser =>
  new Parser({
    reads,
    spelling: CAMEL_OR_SNAKE,
    takesNull: ({ shape, name }, isEntry) => !isEntry || !shape.entry?.table || name === "schemes",
    coerces: () => true,
    readers,
  });

/** Without a model, nothing fills in a missing binding before the client reads it. */
export function throwOnMissingBinding(candidates: Candidate[]): InterfaceChoice | undefined {
  const nameless = candidates.find(({ binding, bindingName }) => bindingName === undefined && binding.value !== "");
  if (!nameless) return undefined;
  return {
    obstacle: {
      code: "throws-on-no-binding",
      at: nameless.binding,
      message: `It throws on ${nameless.place.label}, in which it finds no binding.`,
      remedy: "Name the binding of every interface.",
    },
  };
}

function falseAsText(card: Card): PlacedReason[] {
  return faultsOfKind(card, "type")
    .filter(({ type, place }) => type === "boolean" && place.value === "false")
    .slice(0, MOST_DROPS)
    .map(({ place }) => ({
      code: "string-for-true",
      at: place,
      message: `It takes the string in ${place.label} for true.`,
      remedy: "Write `false` without quotes.",
    }));
}
