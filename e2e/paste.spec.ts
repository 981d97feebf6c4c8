import { generateKeyPairSync } from "node:crypto";
import { encodePermalink } from "../src/core/share/permalink.ts";
import { CARD, CARD_0_3, cardText, pretty, skill } from "../test/support/cards.ts";
import { json, startMock } from "../test/support/mock.ts";
import { asFile, expect, firstVisit, test } from "./fixtures.ts";

const [mine, theirs] = [cardText({ name: "Mine" }), cardText({ name: "Theirs" })];
const linkTo = async (text) => `https://cardlens.example/#${await encodePermalink({ text })}`;
const addressField = (page) => page.getByRole("textbox", { name: "Agent URL" });

async function pressInEditor(reader, ...keys) {
  await reader.editor.click();
  for (const key of keys) await reader.page.keyboard.press(key);
}
/** As a drag that stops short of the last line does. */
const SELECT_MOST = ["ControlOrMeta+End", "ArrowLeft", "ArrowLeft", "ControlOrMeta+Shift+Home"];

test("on arrival, Ctrl+V opens a card however faulty, and Ctrl+Z takes that back", async ({ reader, page }) => {
  await reader.open();
  const texts = [
    mine.replace(",", ""),
    mine.replaceAll('"', "'"),
    `\`\`\`json\n${mine}\n\`\`\``,
    `HTTP/1.1 200 OK\r\n\r\n${JSON.stringify(CARD)}`,
  ];
  await reader.pasteHere(mine);
  await expect(reader.verdict).toHaveText(/^Valid/);
  for (const text of texts) {
    await reader.pasteHere(text);
    expect(await reader.text()).toBe(text);
  }
  await page.keyboard.press("ControlOrMeta+z");
  expect(await reader.text()).toBe(texts.at(-2));
  await reader.pasteHere(pretty([CARD, CARD_0_3]));
  await expect(page.getByRole("rowheader")).toHaveCount(2);
});

for (const editor of ["Monaco", "the text area"]) {
  test.describe(`in ${editor}`, () => {
    test.beforeEach(async ({ reader }) => {
      if (editor !== "Monaco") await reader.skipMonaco();
      await reader.open();
    });

    test("a card opens on its own wherever the caret is, and takes no pin, name or edit", async ({ reader, page }) => {
      const pin = page.getByLabel("A2A version");
      await reader.drop([asFile("mine.json", mine)]);
      await expect(reader.notice).toContainText("Opened mine.json");
      await pin.selectOption("0.3");
      await pressInEditor(reader, "ControlOrMeta+End", "Enter");
      for (const keys of [[], ["ControlOrMeta+End"], SELECT_MOST]) {
        await pressInEditor(reader, ...keys);
        await reader.pasteHere(theirs);
        expect([await reader.text(), await pin.inputValue()]).toEqual([theirs, ""]);
        await reader.button("Undo").click();
        expect([await reader.text(), await pin.inputValue()]).toEqual([`${mine}\n`, "0.3"]);
      }
      await expect
        .poll(async () => (await reader.stored()).map(({ text, source }) => [text, source.name]))
        .toEqual([
          [`${mine}\n`, "mine.json"],
          [theirs, undefined],
        ]);
    });

    test("a fragment is inserted, and a text that mostly goes stays in Recent", async ({ reader, page }) => {
      const fragment = JSON.stringify(skill());
      await reader.pasteHere(mine);
      await pressInEditor(reader, "ControlOrMeta+End");
      await reader.pasteHere(fragment);
      expect(await reader.text()).toBe(mine + fragment);
      await pressInEditor(reader, ...SELECT_MOST);
      await reader.pasteHere("some other words");
      await pressInEditor(reader, ...SELECT_MOST, "Delete");
      await reader.reload();
      await reader.button("Recent").click();
      await expect(reader.button("Before a deletion")).toBeVisible();
      await page.keyboard.press("Escape");
      await reader.openRecent("Before a paste");
      expect(await reader.text()).toBe(mine + fragment);
    });

    test("an address is inserted in a string, and elsewhere goes to its field", async ({ reader, page }) => {
      await reader.pasteHere(cardText({ iconUrl: "" }));
      await pressInEditor(reader, "ControlOrMeta+End", "ArrowUp", "End", "ArrowLeft");
      await reader.pasteHere("https://example.com/a.png");
      await page.keyboard.press("ControlOrMeta+End");
      await reader.pasteHere("agent.example.com");
      await expect(addressField(page)).toHaveValue("agent.example.com");
      expect(await reader.text()).toBe(cardText({ iconUrl: "https://example.com/a.png" }));
    });

    test("a share link opens its card, and a cut one says so", async ({ reader }) => {
      await pressInEditor(reader);
      await reader.pasteHere(await linkTo(mine));
      await expect(reader.notice).toContainText("from the link");
      expect(await reader.text()).toBe(mine);
      await reader.pasteHere((await linkTo(theirs)).slice(0, -9));
      await expect(reader.notice).toContainText("damaged or was cut");
    });

    test("Ctrl+Z undoes Format, and nothing else", async ({ reader, page }) => {
      await reader.pasteHere(JSON.stringify(CARD));
      await reader.button("Format").click();
      await expect(reader.notice).toContainText("Formatted");
      await page.keyboard.press("ControlOrMeta+z");
      expect(await reader.text()).toBe(JSON.stringify(CARD));
    });
  });
}

test("a pasted address is fetched only on Enter", async ({ reader, page, running }) => {
  const agent = await running(startMock({ "*": json(CARD) }));
  await reader.open();
  await reader.pasteHere(`${agent.url}\n`);
  await expect(addressField(page)).toBeFocused();
  expect(agent.connections()).toBe(0);
  await page.keyboard.press("Enter");
  await expect(reader.notice).toContainText("Fetched");
});

test("outside the editor a fragment opens only on request, and a text field keeps its paste", async ({
  reader,
  page,
}) => {
  await reader.openCard(mine);
  await reader.show("Signatures");
  await page.getByLabel(/^Public key/).focus();
  await reader.pasteHere(theirs);
  await expect(page.getByLabel(/^Public key/)).toHaveValue(theirs);
  await pressInEditor(reader, "ControlOrMeta+f");
  await reader.pasteHere("example.com");
  await expect(page.getByRole("textbox", { name: "Find" })).toHaveValue("example.com");

  await reader.show("Problems");
  await reader.pasteHere(pretty(skill()));
  await expect(reader.notice).toContainText("not a whole card");
  expect(await reader.text()).toBe(mine);
  await reader.button("Open it").click();
  expect(await reader.text()).toBe(pretty(skill()));
});

test("a card that is pasted on a dialog or a reference opens in the reader", async ({ reader, page }) => {
  await reader.open();
  await reader.button("Fix all").click();
  await page.getByRole("dialog").waitFor();
  await reader.pasteHere(mine);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await reader.text()).toBe(mine);
  await page.getByRole("link", { name: "Fields", exact: true }).click();
  await page.getByRole("searchbox").waitFor();
  await reader.pasteHere(theirs);
  expect(await reader.text()).toBe(theirs);
});

test("Compare takes a pasted card, link or address, and a dropped file", async ({ reader, page }) => {
  const old = (title) => page.getByRole("group", { name: `Old · ${title}` });
  await reader.skipMonaco();
  await reader.openCard(mine);
  await reader.button("Compare").click();
  await page.getByLabel("Pasted text").fill(await linkTo(cardText({ name: "In the field" })));
  await reader.button("Compare with it").click();
  await expect(old("Link")).toContainText("In the field");
  await reader.pasteHere(theirs);
  await expect(old("Pasted text")).toContainText("Theirs");
  await reader.pasteHere(await linkTo(cardText({ name: "Linked" })));
  await expect(old("Link")).toContainText("Linked");
  await reader.drop([asFile("old.json", theirs)]);
  await expect(old("File: old.json")).toContainText("Theirs");
  await reader.drop([asFile("a.json", theirs), asFile("b.json", theirs)]);
  await expect(page.getByRole("dialog")).toContainText("Only one file");
  await reader.pasteHere("agent.example.com");
  await expect(page.getByLabel("Published at")).toHaveValue("agent.example.com");

  await reader.button("Close").click();
  expect(await reader.text()).toBe(mine);
  await reader.pasteHere(theirs);
  expect(await reader.text()).toBe(theirs);
});

firstVisit.describe("on a phone", () => {
  firstVisit.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  firstVisit("Paste leaves a row alone until asked, and knows links, addresses and keys", async ({ reader, page }) => {
    async function tapPaste(text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      // Two quick taps would make a double tap, which counts once.
      await reader.button("Paste").click();
    }
    const rows = page.locator("tbody tr");
    await reader.skipMonaco();
    await reader.open();
    await reader.drop([asFile("a.json", mine), asFile("b.json", mine)]);
    await expect(rows).toHaveCount(2);
    await tapPaste(theirs);
    await expect(reader.notice).toContainText("a.json is unchanged");
    await expect(rows).toContainText([/Mine.*a\.json/, /Mine.*b\.json/]);
    await reader.button("Replace a.json in the table with this card").tap();
    await expect(rows).toContainText([/Theirs.*a\.json/, /Mine.*b\.json/]);
    await reader.button("Undo").tap();
    await expect(rows).toContainText([/Mine.*a\.json/, /Mine.*b\.json/]);

    await tapPaste(await linkTo(theirs));
    await expect(reader.notice).toContainText("from the link");
    await tapPaste('"version": "2",');
    await expect(reader.notice).toContainText("touch and hold");
    await tapPaste("localhost:9999");
    await expect(addressField(page)).toHaveValue("localhost:9999");
    await tapPaste(generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }));
    await expect(reader.notice).toContainText("That is a private key");
    expect(await reader.text()).toBe(theirs);
  });
});

test("an address is not pasted into a word, and a cut link leaves the editor alone", async ({ reader, page }) => {
  await reader.skipMonaco();
  await reader.openCard(mine);
  await page.locator("#editor textarea").evaluate((area) => {
    const inWord = area.value.indexOf("Mine") + 2;
    area.focus();
    area.setSelectionRange(inWord, inWord);
  });
  await reader.pasteHere("localhost:9999");
  await expect(addressField(page)).toHaveValue("localhost:9999");
  await addressField(page).blur();
  await reader.pasteHere((await linkTo(theirs)).slice(0, -30));
  await expect(reader.notice.getByRole("alert")).toBeVisible();
  expect(await reader.text()).toBe(mine);
});
