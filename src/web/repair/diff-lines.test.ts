import { expect, test } from "vitest";
import { diffLines } from "./diff-lines.ts";

const shown = (before, after) =>
  diffLines(before, after).map(
    ({ sign, parts }) => sign + parts.map(({ text, isChanged }) => (isChanged ? `«${text}»` : text)).join(""),
  );

test("one-line text is compared as it is written", () => {
  expect(shown('{"a":1,"b":2,}', '{"a":1,"b":2}')).toEqual(["@line 1", '-{"a":1,"b":2«,»}', '+{"a":1,"b":2}']);
});

test("a change deep in a long line is shown, with little around it", () => {
  const padding = "word ".repeat(2000);
  const [, removed, added] = shown(`${padding}old ${padding}`, `${padding}new ${padding}`);
  expect(removed).toMatch(/^-.{1,130}«old».{1,130}$/);
  expect(added).toMatch(/^\+.{1,130}«new».{1,130}$/);
});

test("added lines need no marks", () => {
  expect(shown("a\nc\n", "a\nb\nc\n")).toEqual(["@line 1", " a", "+b", " c"]);
});
