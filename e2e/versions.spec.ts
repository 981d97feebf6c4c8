import { encodePermalink } from "../src/core/share/permalink.ts";
import { cardText, olderCardText } from "../test/support/cards.ts";
import { asFile, expect, test } from "./fixtures.ts";

const faulty = cardText({ name: "Mine", version: "7.1.0", capabilities: { streaming: "true" } });
const versionsOf = ({ page }) => page.getByRole("list", { name: "Versions" }).getByRole("listitem");

test("a tab that starts on another's card upgrades a copy, and so does a duplicate tab", async ({ reader, page }) => {
  const older = olderCardText({ name: "Mine" });
  await reader.openCard(older);
  await reader.type(" ");
  await expect.poll(() => reader.storedTexts()).toEqual([`${older} `]);
  const other = await reader.newTab();
  await expect(other.notice).toContainText("go to a copy");
  await other.button("Convert").click();
  await other.page.getByRole("radio", { name: "1.0 only" }).check();
  await other.button("Apply").click();
  await expect(other.verdict).toContainText("A2A 1.0");

  // A window that the page opens inherits its sessionStorage, as a duplicated tab does.
  const [duplicate] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open("/"))]);
  await duplicate.getByLabel("A2A version").selectOption("1.0");
  await expect.poll(() => reader.storedTexts()).toHaveLength(3);

  for (const tab of [reader, other]) await tab.reload();
  expect([await reader.text(), await page.getByLabel("A2A version").inputValue()]).toEqual([`${older} `, ""]);
  await expect(other.verdict).toContainText("A2A 1.0");
  await reader.type("!");
  await expect.poll(() => reader.storedTexts()).toContain(`${older} !`);
  expect(await reader.storedTexts()).toHaveLength(3);
});

test("Recent and Compare offer the text as opened and before each repair, also after a reload", async ({
  reader,
  page,
}) => {
  await reader.skipMonaco();
  await reader.openCard(faulty);
  await reader.button("Fix: Change to true").click();
  await reader.button("Convert").click();
  await page.getByRole("radio", { name: "Both versions" }).check();
  await reader.button("Apply").click();
  await expect(reader.notice.getByRole("paragraph")).toHaveText("Converted the card for 1.0 and 0.3 clients.");
  await reader.notice.getByText("Details").click();
  await expect(reader.notice.getByRole("listitem").first()).toBeVisible();
  await reader.reload();

  await reader.button("Compare").click();
  await expect(page.getByRole("dialog").getByRole("button").first()).toHaveText("As opened");
  await reader.button("As opened").click();
  await expect(page.getByRole("group", { name: "Old · As opened" })).toContainText('"streaming": "true"');
  await reader.button("Choose another").click();
  await page.getByLabel("Pasted text").fill(cardText({ name: "Pasted" }));
  await reader.button("Compare with it").click();
  await expect(page.getByRole("group", { name: "Old · Pasted text" })).toContainText('"name": "Pasted"');
  await page.keyboard.press("Escape");

  await reader.button("Recent").click();
  await expect(versionsOf(reader)).toHaveText([/As opened.*version 7\.1\.0.*\d:\d\d/, /Before a conversion/]);
  await reader.button("As opened").click();
  expect(await reader.text()).toBe(faulty);
});

test("the notice's Undo keeps what was typed since, and goes once the editor has undone the fix", async ({
  reader,
  page,
}) => {
  await reader.openCard(faulty);
  await reader.button("Fix: Change to true").click();
  await expect(reader.verdict).toHaveText(/^Valid/);
  await reader.type("  ");
  await reader.button("Undo").click();
  expect(await reader.text()).toBe(`${faulty}  `);

  await reader.button("Fix: Change to true").click();
  await expect(reader.verdict).toHaveText(/^Valid/);
  await reader.lines.click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(reader.verdict).toHaveText(/^Invalid/);
  await expect(reader.button("Undo")).toHaveCount(0);
});

test("answers in the repair dialog outlast Escape, and come back with an undo", async ({ reader, page }) => {
  const answer = page.getByLabel("What does the agent do?");
  await reader.skipMonaco();
  await reader.openCard(cardText({ description: undefined }));
  await reader.button("Fix all").click();
  await answer.fill("Tells the tides.");
  await page.keyboard.press("Escape");
  await reader.button("Fix all").click();
  await expect(answer).toHaveValue("Tells the tides.");
  await reader.button("Apply").click();
  await expect(reader.verdict).toHaveText(/^Valid/);
  await reader.button("Undo").click();
  await reader.button("Fix all").click();
  await expect(answer).toHaveValue("Tells the tides.");
});

test("a fixed row outlasts other files, and closing the table or the tab", async ({ reader, page }) => {
  const files = [asFile("a.json", faulty), asFile("b.json", cardText()), asFile("bad.json", [0xff, 0xfe, 0x7b])];
  const drop = (dropped) => page.locator("input[type=file]").setInputFiles(dropped);
  const rows = page.getByRole("rowheader");
  await reader.skipMonaco();
  await reader.open();
  await drop(files);
  await expect(page.getByRole("region", { name: "Card text" }).getByRole("heading")).toHaveText("a.json");
  await reader.button("Fix: Change to true").click();
  await expect(rows).toHaveText(["bad.json", "a.json edited", "b.json"]);
  await page.getByLabel("Filter by client").selectOption({ label: "JS 1.x: no (1)" });
  await expect(rows).toHaveText(["bad.json"]);
  await page.getByLabel("Filter by client").selectOption({ label: "Any client" });

  await drop([asFile("c.json", cardText()), asFile("d.json", cardText())]);
  const names = ["bad.json", "a.json edited", "b.json", "c.json", "d.json"];
  await expect(rows).toHaveText(names);
  expect((await reader.downloadAll())["a.json"]).toContain('"streaming": true');
  await expect(reader.notice).toContainText("leaves out bad.json");

  await reader.button("Close the table").click();
  await expect(reader.notice).toContainText("It is in Recent");
  await reader.openRecent("Table of 5 files");
  await expect(rows).toHaveCount(5);
  await reader.editor.press("Enter");
  await expect.poll(async () => (await reader.stored()).sort((a, b) => b.time - a.time)[0].source.name).toBe("a.json");
  const other = await reader.newTab();
  await expect(other.page.getByRole("rowheader")).toHaveText(names);
});

test("a pin stays with its card, and does not pass to one that is pasted over it", async ({ reader, page }) => {
  const pin = page.getByLabel("A2A version");
  await reader.open(`${reader.url}#${await encodePermalink({ text: olderCardText(), spec: "0.3" })}`);
  await reader.paste(cardText());
  await expect(reader.verdict).toHaveText(/^Valid A2A 1\.0 ·/);
  await pin.selectOption("1.0");
  await reader.paste(olderCardText());
  await expect(reader.verdict).toHaveText(/^Valid A2A 0\.3 ·/);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(pin).toHaveValue("1.0");
});

test("records from before there were versions open whole, and an edit loses none of them", async ({ reader, page }) => {
  const records = [
    { id: "old-1", revision: 4, writer: "old", time: 2e12, text: "mine", spec: "0.3", isEdited: true, undone: "mine!" },
    { id: "old-2", revision: 1, writer: "old", time: 1e12, text: "", fault: "b.json is not UTF-8." },
  ].map((record, index) => ({ ...record, source: { kind: "file", name: `${"ab"[index]}.json` } }));
  const unsaved = { ...records[0], id: "old-3", time: 1e12, text: "late", undone: "later" };
  await page.goto(`${reader.url}icon.svg`);
  await page.evaluate(
    async ([stored, journal]) => {
      const opening = indexedDB.open("cardlens", 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("documents", { keyPath: "id" });
        store.createIndex("time", "time");
        for (const record of stored) store.put(record);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
      sessionStorage["cardlens.tab"] = '{"current":"old-1","table":["old-1","old-2"]}';
      localStorage["cardlens.unsaved.old"] = JSON.stringify([journal]);
    },
    [records, unsaved],
  );
  await reader.skipMonaco();
  await reader.open();
  await expect(page.getByRole("row")).toContainText([/Agent/, /a\.json edited/, /b\.json is not UTF-8/]);
  expect([await reader.text(), await page.getByLabel("A2A version").inputValue()]).toEqual(["mine", "0.3"]);
  await reader.editor.press("x");
  await reader.button("Recent").click();
  const entry = page.getByRole("listitem").filter({ has: reader.button("mine") });
  await entry.getByText("1 earlier version").click();
  await entry.getByRole("button", { name: "Before an undo" }).click();
  expect(await reader.text()).toBe("mine!");
  expect(await reader.stored()).toEqual(
    expect.arrayContaining([
      ...records,
      expect.objectContaining({ text: "late", versions: [{ kind: "undo", text: "later", spec: "0.3", time: 1e12 }] }),
    ]),
  );
});
