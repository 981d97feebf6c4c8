// Random actions in two tabs, against a model that knows what each tab shows and which texts must still exist.
import fc from "fast-check";
import { EXAMPLES } from "../src/web/examples.ts";
import { cardText } from "../test/support/cards.ts";
import { expect, test } from "./fixtures.ts";

async function selectAllBut({ page: { keyboard } }, last) {
  await keyboard.press("ControlOrMeta+End");
  for (let count = 0; count < last; count++) await keyboard.press("ArrowLeft");
  await keyboard.press("ControlOrMeta+Shift+Home");
}

/** An action that writes returns the whole texts that it led to. `isSure` means that the tab wrote its document. */
const ACTIONS = {
  async paste(tab, mark) {
    await tab.reader.paste(`pasted ${mark}`);
    tab.isSure = true;
    return (tab.text = `pasted ${mark}`);
  },
  async pasteCardOverPart(tab, mark) {
    await ACTIONS.type(tab, `${mark}a`);
    const earlier = tab.text;
    await selectAllBut(tab.reader, 1);
    await tab.reader.pasteHere((tab.text = cardText({ name: mark })));
    expect(await tab.reader.text()).toBe(tab.text);
    return [earlier, tab.text];
  },
  async pasteFragmentOverMost(tab, mark) {
    await ACTIONS.type(tab, `${mark}a`);
    const earlier = tab.text;
    await selectAllBut(tab.reader, 2);
    await tab.reader.pasteHere(`over ${mark}`);
    tab.text = `over ${mark}${earlier.slice(-2)}`;
    expect(await tab.reader.text()).toBe(tab.text);
    return [earlier, tab.text];
  },
  async pasteCardOnPage(tab, mark) {
    await tab.reader.show("Problems");
    await tab.reader.pasteHere(cardText({ name: mark }));
    tab.isSure = true;
    return (tab.text = cardText({ name: mark }));
  },
  async type(tab, mark) {
    await tab.reader.type(` ${mark}`);
    tab.isSure = true;
    return (tab.text = `${tab.text} ${mark}`);
  },
  async fixTypeAndUndo(tab, mark) {
    const { reader } = tab;
    const faulty = cardText({ name: mark, capabilities: { streaming: "true" } });
    await reader.paste(faulty);
    await reader.button("Fix: Change to true").click();
    await expect(reader.notice).toContainText("Fixed line");
    await reader.type(` ${mark}`);
    await reader.button("Undo").click();
    expect(await reader.text()).toBe(`${faulty} ${mark}`);
    tab.isSure = true;
    return (tab.text = `${faulty} ${mark}`);
  },
  /** It starts on the latest document, which is often this tab's. */
  async editInNewTab(tab, mark) {
    const third = await tab.reader.newTab();
    await third.type(` ${mark}`);
    const text = await third.text();
    await expect.poll(() => third.storedTexts()).toContain(text);
    await third.page.close();
    await ACTIONS.reload(tab);
    return text;
  },
  async example(tab) {
    tab.isSure = false;
    await tab.reader.openExample("0.3 card");
    tab.text = await tab.reader.text();
    expect(tab.text).toBe(EXAMPLES["0.3 card"]);
  },
  async undo(tab) {
    tab.isSure = false;
    await tab.reader.focusEditor();
    await tab.reader.page.keyboard.press("ControlOrMeta+z");
    tab.text = await tab.reader.text();
  },
  /** Often the other tab's document. */
  async openLatest(tab) {
    const { page } = tab.reader;
    tab.isSure = false;
    await tab.reader.button("Recent").click();
    await page.getByRole("list", { name: "Recent cards" }).getByRole("button").first().click();
    tab.text = await tab.reader.text();
  },
  /** A document that is only borrowed shows what its own tab has made of it since. */
  async reload(tab) {
    await tab.reader.reload();
    const text = await tab.reader.text();
    if (tab.isSure) expect(text).toBe(tab.text);
    tab.text = text;
  },
};

/** Every action in a random order, each in a random tab. */
const NAMES = ["type", "type", "type", "undo", ...Object.keys(ACTIONS)];
const walk = fc.tuple(
  fc.shuffledSubarray(NAMES, { minLength: NAMES.length }),
  fc.array(fc.nat(1), { minLength: NAMES.length }),
);

for (const seed of [1, 2, 3]) {
  test(`no edited text is lost in two tabs, with seed ${seed}`, async ({ reader }) => {
    await reader.open();
    await reader.paste("start");
    await expect.poll(() => reader.storedTexts()).toEqual(["start"]);
    const tabs = [reader, await reader.newTab()].map((each) => ({ reader: each, text: "start" }));
    const written = [];

    const [[actions, turns]] = fc.sample(walk, { seed, numRuns: 1, unbiased: true });
    for (const [index, action] of actions.entries()) {
      const which = turns[index];
      const tab = tabs[which];
      await tab.reader.page.bringToFront();
      const text = await test.step(`${action} in tab ${which}`, () => ACTIONS[action](tab, `m${index}m`));
      if (text) written.push(...[text].flat());
    }

    for (const tab of tabs) await ACTIONS.reload(tab);
    const kept = (await reader.stored()).flatMap(({ text, versions }) => [text, ...versions.map((each) => each.text)]);
    // Typing only appends here, so a text that was typed on is the start of a later one.
    expect(written.filter((text) => !kept.some((each) => each.startsWith(text)))).toEqual([]);
  });
}
