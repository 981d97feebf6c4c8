// Random actions in two tabs, against a model that knows what each tab shows and which texts must still exist.
import fc from "fast-check";
import { EXAMPLES } from "../src/web/examples.ts";
import { expect, test } from "./fixtures.ts";

/** An action that writes returns the whole text that it led to. */
const ACTIONS = {
  async paste(tab, mark) {
    await tab.reader.paste(`pasted ${mark}`);
    return (tab.text = `pasted ${mark}`);
  },
  async type(tab, mark) {
    await tab.reader.type(` ${mark}`);
    return (tab.text = `${tab.text} ${mark}`);
  },
  async example(tab) {
    await tab.reader.openExample("0.3 card");
    tab.text = await tab.reader.text();
    expect(tab.text).toBe(EXAMPLES["0.3 card"]);
  },
  async undo(tab) {
    await tab.reader.lines.click({ position: { x: 200, y: 10 } });
    await tab.reader.page.keyboard.press("ControlOrMeta+z");
    tab.text = await tab.reader.text();
  },
  /** Often the other tab's document, which sets up a conflict. */
  async openLatest(tab) {
    const { page } = tab.reader;
    await tab.reader.button("Recent").click();
    await page.locator(".recent .jump").first().click();
    tab.text = await tab.reader.text();
  },
  /** The other tab may have gone on with the same document, so the text can differ. */
  async reload(tab) {
    await tab.reader.reload();
    tab.text = await tab.reader.text();
  },
};

const step = fc.tuple(fc.nat(1), fc.constantFrom("type", "type", ...Object.keys(ACTIONS)));

for (const seed of [1, 2, 3]) {
  test(`no edited text is lost in two tabs, with seed ${seed}`, async ({ reader }) => {
    await reader.open();
    await reader.paste("start");
    await expect.poll(() => reader.storedTexts()).toEqual(["start"]);
    const tabs = [reader, await reader.newTab()].map((each) => ({ reader: each, text: "start" }));
    const written = [];

    const steps = fc.sample(step, { seed, numRuns: 16, unbiased: true });
    for (const [index, [which, action]] of steps.entries()) {
      const tab = tabs[which];
      await tab.reader.page.bringToFront();
      const text = await test.step(`${action} in tab ${which}`, () => ACTIONS[action](tab, `m${index}m`));
      if (text) written.push(text);
    }

    for (const tab of tabs) await tab.reader.reload();
    const kept = (await reader.stored()).flatMap(({ text, undone = "" }) => [text, undone]);
    // Typing only appends here, so a text that was typed on is the start of a later one.
    expect(written.filter((text) => !kept.some((each) => each.startsWith(text)))).toEqual([]);
  });
}
