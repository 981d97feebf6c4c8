import { encodePermalink } from "../src/core/share/permalink.ts";
import { ANSWER, startAgent } from "../test/support/agents.ts";
import { CARD, cardText } from "../test/support/cards.ts";
import { json, reply, startMock } from "../test/support/mock.ts";
import { expectNoViolationsLightOrDark } from "./axe.ts";
import { expect, firstVisit, test } from "./fixtures.ts";

const [mine, theirs] = [cardText({ name: "Mine" }), cardText({ name: "Theirs" })];
const DRAFT =
  '{"v":1,"text":"latest","spec":"0.3","isEdited":true,"earlier":[{"text":"oldest","spec":"1.0","isEdited":true},{"text":"opened"}]}';

test("each tab comes back to its own card", async ({ reader }) => {
  await reader.open();
  await reader.paste(mine);
  const other = await reader.newTab();
  await other.paste(theirs);
  for (const tab of [reader, other]) await tab.reload();
  expect([await reader.text(), await other.text()]).toEqual([mine, theirs]);
});

test("a card that an example replaced outlasts typing in another tab", async ({ reader }) => {
  await reader.open();
  const other = await reader.newTab();
  await reader.paste(mine);
  await reader.openExample("0.3 card");
  await other.type("x");
  await reader.reload();
  await expect(reader.verdict).toContainText("A2A 0.3");
  await reader.openRecent("Mine");
  expect(await reader.text()).toBe(mine);
});

test("when two tabs edit one card, both texts survive", async ({ reader }) => {
  await reader.open();
  await reader.paste(mine);
  await expect.poll(() => reader.storedTexts()).toEqual([mine]);
  const other = await reader.newTab();
  await reader.type("a");
  await expect.poll(() => reader.storedTexts()).toEqual([`${mine}a`]);
  await other.type("b");
  for (const tab of [reader, other]) await tab.reload();
  expect([await reader.text(), await other.text()]).toEqual([`${mine}a`, `${mine}b`]);
});

test("no undo, and no paste over a card, loses it", async ({ reader, page }) => {
  await reader.open();
  await reader.paste(mine);
  await reader.openExample("0.3 card");
  await reader.button("Undo").click();
  await reader.lines.click();
  await page.keyboard.press("ControlOrMeta+z");
  await reader.reload();
  expect(await reader.text()).toBe(mine);

  await reader.paste(theirs);
  await page.keyboard.press("ControlOrMeta+z");
  expect(await reader.text()).toBe(mine);
  await reader.type("typed");
  await page.keyboard.press("ControlOrMeta+z");
  await reader.reload();
  expect(await reader.text()).toBe(mine);
  await reader.openRecent("Before an undo");
  expect(await reader.text()).toBe(`${mine}typed`);
  await reader.openRecent("Theirs");
  expect(await reader.text()).toBe(theirs);
});

test("typing over the whole text goes on in a new document, and each has its own undo", async ({ reader, page }) => {
  await reader.openCard(mine);
  await reader.type("!");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("12345");
  expect(await reader.text()).toBe("12345");
  await reader.openRecent(/Mine/);
  await reader.lines.click();
  await page.keyboard.press("ControlOrMeta+z");
  expect(await reader.text()).toBe(mine);
});

test("thirty files keep their fixes, a pasted correction and an undo, and download together", async ({
  reader,
  page,
}) => {
  test.slow();
  const names = Array.from({ length: 30 }, (_, index) => `${index}.json`);
  const card = (name, streaming) => cardText({ name, capabilities: { streaming } });
  const row = (name) => page.locator("tr", { has: page.getByText(name, { exact: true }) });
  await reader.open();
  await page
    .locator("input[type=file]")
    .setInputFiles(names.map((name) => ({ name, mimeType: "", buffer: Buffer.from(card(name, "true")) })));
  for (const name of names) {
    await row(name).getByRole("button").click();
    await reader.panel.getByRole("button", { name: "Fix all" }).click();
    await page.locator("dialog").getByRole("button", { name: "Apply" }).click();
    await expect(row(name)).toContainText(/edited\s*Valid/);
  }
  await reader.button("Undo").click();
  await reader.button("3.json").click();
  await reader.paste(mine);
  await reader.button("Replace 3.json in the table with this card").click();
  await expect(row("3.json")).toContainText("Mine");

  await reader.reload();
  await expect(page.getByRole("heading", { name: "30 files: 29 valid" })).toBeVisible();
  const files = await reader.downloadAll();
  const changed = { "3.json": mine, "29.json": card("29.json", "true") };
  expect(names.map((name) => files[name])).toEqual(names.map((name) => changed[name] ?? card(name, true)));
});

test("going back to a shared link keeps later edits and what was fetched", async ({ reader, page, running }) => {
  const agent = await running(startMock({ "*": json(CARD) }));
  await reader.open();
  await reader.fetch(agent.url);
  await expect(reader.notice).toContainText("Fetched");
  await reader.button("Share").click();
  await expect(page).toHaveURL(/card=/);
  const findings = await reader.panel.innerText();
  await page.getByRole("link", { name: "Rules", exact: true }).click();
  await page.goBack();
  await expect(reader.panel).toHaveText(findings, { useInnerText: true });

  await page.goForward();
  await page.getByRole("link", { name: "Reader", exact: true }).click();
  await reader.type("edit");
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(reader.url);
  expect(await reader.text()).toMatch(/edit$/);
});

test("a reply that is no card, or that comes after typing, leaves the text alone", async ({ reader, running }) => {
  let answer;
  const asked = new Promise((resolve) => (answer = resolve));
  const site = await running(
    startMock({
      "/ok.json": reply(200, "OK"),
      "/empty.json": reply(200),
      "/other.json": json({ status: "up" }),
      "/slow.json": (...exchange) => void asked.then(() => json(CARD)(...exchange)),
    }),
  );
  await reader.openCard(mine);
  for (const [path, says] of Object.entries({ ok: "not JSON", empty: "an empty body", other: "another kind" })) {
    await reader.fetch(`${site.url}/${path}.json`);
    await expect(reader.verdict).toContainText(says);
  }
  await reader.fetch(`${site.url}/slow.json`);
  await reader.type("typed");
  answer();
  await expect(reader.notice).toContainText("left as it is");
  expect(await reader.text()).toBe(`${mine}typed`);
  await reader.button("Open it").click();
  expect(JSON.parse(await reader.text())).toEqual(CARD);
});

test("results stay with their document and address, and no secret is stored", async ({ reader, page, running }) => {
  const [agent, nothing] = await Promise.all([running(startAgent()), running(startMock())]);
  await reader.open();
  await reader.fetch(`me:hunter2@127.0.0.1:${agent.port}/?token=hunter2`);
  await expect(reader.notice).toContainText("Fetched");
  await reader.show("Connection");
  await page.getByRole("textbox", { name: "Message" }).fill("When?");
  await reader.button("Send message").click();
  await expect(reader.panel).toContainText(ANSWER);
  await reader.fetch(nothing.url);
  await expect(reader.panel).toContainText("Discovery: no card");
  await reader.paste(mine);
  await expect(reader.panel).toContainText("Checklist for publishing");
  await expect(reader.panel).not.toContainText(new RegExp(`Discovery: no card|${ANSWER}`));
  await expect.poll(() => reader.storedTexts()).toHaveLength(2);
  expect(JSON.stringify(await reader.stored())).not.toContain("hunter2");
});

test("a cut link shows no verdict on a first visit, and a fetch from there can sign in", async ({
  reader,
  page,
  running,
}) => {
  await reader.skipMonaco();
  await reader.open(`${reader.url}#${(await encodePermalink({ text: mine })).slice(0, -9)}`);
  await expect(reader.notice).toContainText("damaged or was cut");
  await expect(reader.verdict).toHaveText(/^Not checked This link is damaged/);
  await reader.fetch((await running(startMock({ "*": reply(401) }))).url);
  await expect(page.getByLabel(/^Headers for/)).toBeVisible();
});

firstVisit("a format 1 draft moves into the database whole, and only then goes", async ({ reader, page }) => {
  const draft = () => page.evaluate(() => localStorage.getItem("cardlens.draft"));
  await page.addInitScript(() => {
    if (localStorage["full"])
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full.", "QuotaExceededError");
      };
  });
  await page.goto(`${reader.url}icon.svg`);
  await page.evaluate((stored) => Object.assign(localStorage, { "cardlens.draft": stored, full: "yes" }) && 0, DRAFT);
  await reader.skipMonaco();
  await reader.open();
  await expect(reader.notice).toContainText("not being saved");
  expect([await reader.text(), await draft()]).toEqual(["latest", DRAFT]);

  await page.evaluate(() => localStorage.removeItem("full"));
  page.on("dialog", (dialog) => void dialog.accept());
  await reader.reload();
  expect([await reader.text(), await draft()]).toEqual(["latest", null]);
  expect(await reader.stored()).toMatchObject([
    { text: "latest", spec: "0.3", isEdited: true },
    { text: "opened" },
    { text: "oldest", spec: "1.0", isEdited: true },
  ]);
});

firstVisit(
  "blocked storage keeps a warning on screen, and Recent still has this page's cards",
  async ({ reader, page }) => {
    await page.addInitScript(() => {
      for (const name of ["indexedDB", "localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Blocked.", "SecurityError");
          },
        });
    });
    await reader.open();
    await reader.paste(mine);
    await reader.openExample("0.3 card");
    await reader.button("Dismiss").click();
    await expect(reader.notice).toContainText("not being saved");
    await reader.openRecent("Mine");
    expect(await reader.text()).toBe(mine);
  },
);

test("old cards that were only opened go, past the latest 200, and edited ones stay", async ({ reader, page }) => {
  await reader.skipMonaco();
  await reader.open();
  await page.evaluate(() => {
    const records = Array.from({ length: 203 }, (_, time) => {
      return {
        id: `old-${time}`,
        revision: 1,
        writer: "old",
        time,
        text: `${time}`,
        source: { kind: "file" },
        isEdited: time === 1,
      };
    });
    localStorage["cardlens.unsaved.old"] = JSON.stringify(records);
  });
  await reader.reload();
  await expect.poll(() => reader.storedTexts()).toHaveLength(201);
  expect(await reader.storedTexts()).toEqual(expect.arrayContaining(["1", "3"]));
});

test("Recent lists verdicts, passes axe, and asks before it deletes an edited card", async ({ reader, page }) => {
  await reader.open();
  await reader.paste(cardText({ name: "Mine", version: 2 }));
  for (const name of ["0.3 card", "Full 1.0 card"]) await reader.openExample(name);
  await reader.button("Recent").click();
  const entries = page.getByRole("list", { name: "Recent cards" }).getByRole("listitem");
  await expect(entries).toHaveText([/Valid.*Full 1.0/, /Valid.*0\.3 card/, /Mine.*Invalid.*edited/]);
  await expectNoViolationsLightOrDark(page);

  await reader.button("Delete").nth(1).click();
  await reader.button("Delete").last().click();
  await reader.button("Cancel").click();
  await expect.poll(() => reader.storedTexts()).toHaveLength(2);
  await reader.button("Clear all").click();
  await expect(page.getByRole("dialog").last()).toContainText("edits to 1 card");
  await reader.button("Delete for good").click();
  await expect(entries).toHaveCount(0);
  await expect.poll(() => reader.storedTexts()).toEqual([]);
});

test("Recent lists no empty text, and no text twice", async ({ reader, page }) => {
  await reader.open();
  for (let round = 0; round < 2; round++) {
    await reader.paste(mine);
    for (const key of ["ControlOrMeta+a", "Delete"]) await page.keyboard.press(key);
    await reader.openExample("0.3 card");
    await reader.reload();
  }
  await reader.button("Recent").click();
  const entries = page.getByRole("list", { name: "Recent cards" }).getByRole("listitem");
  await expect(entries).toHaveText([/0\.3 card/, /^Mine/]);
  await reader.button("Delete").last().click();
  await reader.button("Delete for good").click();
  await expect.poll(() => reader.storedTexts()).not.toContain(mine);
});

test("deleting a card in Recent takes it from no tab that has it open", async ({ reader }) => {
  await reader.open();
  await reader.paste(mine);
  await expect.poll(() => reader.storedTexts()).toEqual([mine]);
  const other = await reader.newTab();
  await other.paste(theirs);
  await other.button("Recent").click();
  for (const name of ["Clear all", "Delete for good", "Close"]) await other.button(name).click();
  await expect.poll(() => reader.storedTexts()).toEqual([mine]);
  await reader.reload();
  expect([await reader.text(), await other.text()]).toEqual([mine, theirs]);
});

firstVisit("the browser is asked once to keep the storage, and only after an edit", async ({ reader, page }) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests > 0;
  });
  const requests = () => page.evaluate(() => window.requests);
  await reader.openCard(mine);
  await expect.poll(() => reader.storedTexts()).toEqual([mine]);
  expect(await requests()).toBe(0);
  for (const text of [`${mine}!`, `${mine}!!`]) {
    await reader.type("!");
    await expect.poll(() => reader.storedTexts()).toEqual([text]);
  }
  expect(await requests()).toBe(1);
});
