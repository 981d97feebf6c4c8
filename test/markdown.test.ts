import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../src/core/index.ts";
import { ManyCards, partOf } from "../src/core/report/markdown/many-cards.ts";
import { Summary } from "../src/core/report/summary.ts";
import { cardText, FAULTY_CARD, pretty } from "./support/cards.ts";
import { cardlens, folderWith } from "./support/command.ts";
import { hostileCard } from "./support/hostile-card.ts";
import { markupOf, rendered, troublesomeText } from "./support/markdown.ts";

function markdownOf(cards) {
  const [many, summary] = [new ManyCards(), new Summary()];
  for (const [source, report] of cards) {
    many.add(partOf(source, report));
    summary.add(report);
  }
  return many.toMarkdown(summary);
}

test("the report has a row and a section for each card, those that need attention first", async () => {
  const cwd = folderWith({ "a.json": cardText(), "b.json": pretty(FAULTY_CARD) });
  const { stdout, code } = await cardlens(["check", "--format", "markdown", ".", "gone.json"], { cwd });
  const html = rendered(stdout);
  const inOrder = ["b.json", "gone.json", "a.json"];
  expect([code, html.match(/(?<=<tr>\n<td><code>)[^<]+/g), html.match(/(?<=<h3><code>)[^<]+/g)]).toEqual([
    2,
    inOrder,
    inOrder,
  ]);
  expect(html.split("<h3>")[1]).toContain("(empty-value)");
});

test("a card's text and its file's name add no markup, in a cell or anywhere else", () => {
  const markupWith = (text) =>
    markupOf(markdownOf([[`a${text}`, check(cardText({ name: `a${text}`, defaultInputModes: [`a ${text}`] }))]]));
  const plain = markupWith("");
  fc.assert(
    fc.property(troublesomeText, (text) => {
      expect(markupWith(text)).toEqual(plain);
    }),
  );
  expect(markupOf(markdownOf([["a", check(hostileCard())]]))).toEqual(plain);
});

test("a long report fits a job summary, says what it leaves out, and keeps the invalid card", () => {
  const sound = check(cardText());
  const markdown = markdownOf([
    ...Array.from({ length: 3000 }, (_, index) => [`${index}.json`, sound]),
    ["last.json", check(pretty(FAULTY_CARD))],
  ]);
  expect(Buffer.byteLength(markdown)).toBeLessThan(2 ** 20);
  expect(markdown).toMatch(/has 1000 of the 3,?001 cards[^]*### `last\.json`/);
});
