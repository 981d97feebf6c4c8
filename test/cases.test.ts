import { expect, test } from "vitest";
import { check, fix } from "../src/core/index.ts";
import { tryParse } from "../src/core/json/value.ts";
import { Place } from "../src/core/json/place.ts";
import { Lines } from "../src/core/json/lines.ts";
import { RULES } from "../src/core/rules/index.ts";
import { pretty, serious } from "./support/cards.ts";
import { checkJson } from "./support/command.ts";
import { expectAsLabelled, fixturesIn } from "./support/fixtures.ts";

const cases = fixturesIn("cases");
const { results } = await checkJson(cases.map(({ path }) => path));

test.each(cases)("$name is judged as labelled", ({ path, want }) => {
  expectAsLabelled(
    results.find(({ source }) => source === path),
    want,
  );
});

test("every faulty case names the rules that it expects", () => {
  const ids = new Set(RULES.map(({ id }) => id));
  const namesRules = ({ valid, findings }) => (findings ? findings.every(({ rule }) => ids.has(rule)) : valid);
  expect(cases.filter(({ want }) => !namesRules(want)).map(({ name }) => name)).toEqual([]);
});

test.each(cases.filter(({ want }) => want.fixed))("$name is repaired", ({ text, want }) => {
  const fixed = fix(text);
  const root = Place.root(JSON.parse(fixed.text));
  for (const [pointer, value] of Object.entries(want.fixed)) {
    expect(root.atPointer(pointer).value).toEqual(value === "<absent>" ? undefined : value);
  }
  expect(serious(fixed.result)).toEqual([]);
});

const readable = cases.filter(({ name, text }) => !/^text-|duplicate-key/.test(name) && tryParse(text));
const reversed = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

/** Each finding with the first token of the text that it marks. */
function marked(text) {
  const lines = new Lines(text);
  return check(text).findings.map(({ rule, severity, pointer, line, column }) => {
    const token = /^("[^"]*"|[\w.]+|.)/.exec(text.slice(lines.offsetOf(line, column)))[0];
    return {
      rule,
      severity,
      pointer,
      token: pointer.endsWith(token.slice(1, -1)) || /[{[]/.test(token) ? "head" : token,
    };
  });
}

test.each(readable)("$name gives the same findings however it is laid out", ({ text }) => {
  const card = JSON.parse(text);
  const clean = pretty(card);
  for (const variant of [
    `\ufeff${clean.replaceAll("\n", "\r\n")}`,
    JSON.stringify(card, null, "\t"),
    `\ufeff${JSON.stringify(card)}`,
  ]) {
    expect(marked(variant)).toEqual(marked(clean));
  }
  const unordered = (source) => marked(source).map(JSON.stringify).sort();
  expect(unordered(JSON.stringify(card, reversed, 2))).toEqual(unordered(clean));
});
