import fc from "fast-check";
import { expect, test } from "vitest";
import { cardIn } from "../src/core/card/card.ts";
import { resolve } from "../src/core/clients/js-resolver.ts";
import { check, diff, fix } from "../src/core/index.ts";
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
/** Any edit voids a signature, which has a test of its own. */
const breaking = (before, after) =>
  diff(before, after).changes.filter(({ impact, kind }) => impact === "breaking" && kind !== "signature-stale");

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

/** The paths of all the plain values, and of the empty lists and objects. */
const leavesOf = (value, path = []) =>
  value && typeof value === "object" && Object.keys(value).length > 0
    ? Object.entries(value).flatMap(([key, member]) => leavesOf(member, [...path, key]))
    : [path];

/** A card, and the same with one value replaced or left out. */
const editedCard = fc
  .tuple(
    anyCard,
    fc.nat(),
    fc.constantFrom(undefined, "other", "https://elsewhere.example.net/a2a", true, false, 7, [], {}),
  )
  .map(([text, pick, replacement]) => {
    const card = JSON.parse(text.replace(/^\ufeff/, ""));
    const before = pretty(card);
    const leaves = leavesOf(card);
    const path = leaves[pick % leaves.length];
    path.slice(0, -1).reduce((holder, key) => holder[key], card)[path.at(-1)] = replacement;
    return [before, pretty(card), path];
  })
  .filter(([before, after]) => before !== after && cardIn(after)?.layout === cardIn(before).layout);

test("whenever two cards differ in a value, there is a change", () => {
  holds(editedCard, ([before, after]) => {
    expect(diff(before, after).changes).not.toEqual([]);
  });
});

test("a change is never safe when a client calls another address, or loses a way to sign in", () => {
  const seen = { moved: 0, signIn: 0 };
  const pairs = fc.oneof(
    editedCard,
    twoReleases.map((agents) => agents.map(cardOf)),
  );
  holds(pairs, ([before, after]) => {
    const [olds, news] = [before, after].map((text) => check(text).clients);
    const working = olds.map((old, index) => [old, news[index]]).filter((pair) => pair.every(({ usable }) => usable));
    const isMoved = working.some(
      ([old, next]) => URL.parse(old.interface.url)?.href !== URL.parse(next.interface.url)?.href,
    );
    const waysOf = ({ signIn }) => (signIn.requirements.length > 0 ? signIn.requirements : [[]]);
    const isLockedOut = working.some(([old, next]) =>
      waysOf(old).some((held) => !waysOf(next).some((way) => way.every((name) => held.includes(name)))),
    );
    seen.moved += isMoved;
    seen.signIn += isLockedOut;
    const { breaking, risky } = diff(before, after).counts;
    if (isMoved || isLockedOut) expect(breaking + risky).toBeGreaterThan(0);
  });
  expect(Math.min(seen.moved, seen.signIn)).toBeGreaterThan(5);
});
