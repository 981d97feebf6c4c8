import fc from "fast-check";
import { expect, test } from "vitest";
import { cardIn } from "../src/core/card/card.ts";
import { resolve } from "../src/core/clients/js-resolver.ts";
import { diff, fix } from "../src/core/index.ts";
import { mangledCard, olderCard } from "./support/arbitraries.ts";
import { callersOf, canUse, cardOf, twoReleases } from "./support/callers.ts";
import { pretty } from "./support/cards.ts";
import { securedCard } from "./support/secured-cards.ts";

const soundCard = fc.oneof(
  olderCard.map(pretty),
  twoReleases.map(([agent]) => cardOf(agent)),
);
const anyCard = fc.oneof(mangledCard, securedCard, soundCard).filter((text) => cardIn(text) !== undefined);
const holds = (...parts) => fc.assert(fc.property(...parts), { numRuns: fc.readConfigureGlobal().numRuns * 4 });
const breaking = (before, after) => diff(before, after).changes.filter(({ impact }) => impact === "breaking");

/** Backwards, in every object and in every list but those whose first entry is the preferred one. */
const reordered = (text) =>
  JSON.stringify(JSON.parse(text.replace(/^\ufeff/, "")), (key, value) => {
    if (Array.isArray(value)) return /interfaces|versions/i.test(key) ? value : value.toReversed();
    return value && typeof value === "object" ? Object.fromEntries(Object.entries(value).toReversed()) : value;
  });

/** The JS SDK guesses a card's shape from its first scheme and first requirement, so to it order can matter. */
const isGuessedAlike = (text) => resolve(cardIn(text)).buildsModel === resolve(cardIn(reordered(text))).buildsModel;

test("a card against itself has no change", () => {
  holds(anyCard, (text) => {
    expect(diff(text, text).changes).toEqual([]);
  });
});

test("a card against its safe fix has no breaking change", () => {
  holds(anyCard, (text) => {
    expect(breaking(text, fix(text).text)).toEqual([]);
  });
});

test("a card against its reordered text has no breaking change", () => {
  holds(anyCard.filter(isGuessedAlike), (text) => {
    expect(breaking(text, reordered(text))).toEqual([]);
  });
});

test("a sound card against its reordered text has no change at all", () => {
  holds(soundCard.filter(isGuessedAlike), (text) => {
    expect(diff(text, reordered(text)).changes).toEqual([]);
  });
});

test("any two cards compare, in whole sentences", () => {
  holds(anyCard, anyCard, (before, after) => {
    for (const { message } of diff(before, after).changes) expect(message).not.toMatch(/undefined|\[object | {2}so /);
  });
});

test("whenever a caller can use the old card and not the new, a change is breaking", () => {
  const seen = { broken: 0, whole: 0 };
  holds(twoReleases, ([old, next]) => {
    const isBroken = callersOf(old).some((caller) => !canUse(caller, next));
    seen[isBroken ? "broken" : "whole"]++;
    // A lost client would hide a miss.
    const found = breaking(cardOf(old), cardOf(next)).filter(({ kind }) => kind !== "client-lost");
    expect(isBroken && found.length === 0).toBe(false);
  });
  expect(Math.min(seen.broken, seen.whole)).toBeGreaterThan(50);
});
