import { randomBytes } from "node:crypto";
import { encodePermalink } from "../src/core/share/permalink.ts";
import { cardText } from "../test/support/cards.ts";
import { startMock } from "../test/support/mock.ts";
import { expect, Reader, test } from "./fixtures.ts";

test("a shared link opens elsewhere with the same text and findings, and sends no request", async ({
  reader,
  page,
  browser,
  running,
}) => {
  const agent = await running(startMock());
  const text = cardText({ name: "Marées 🌊", version: 2, skills: [] });
  await reader.open();
  await reader.paste(text);
  await page.getByRole("textbox", { name: "Agent URL" }).fill(`${agent.url}/?token=secret`);
  await reader.button("Share").click();
  await expect(reader.notice).toContainText("Link copied");
  const link = await reader.clipboard();

  const other = new Reader(await (await browser.newContext()).newPage());
  await other.open(link);
  expect(await other.text()).toBe(text);
  await expect(other.verdict).toContainText("2 errors");
  expect(await other.panel.innerText()).toBe(await reader.panel.innerText());
  await expect(other.page.getByRole("textbox", { name: "Agent URL" })).toHaveValue(`${agent.url}/`);
  expect(agent.connections()).toBe(0);
  await other.page.context().close();
});

test("a cut link says so, shows no verdict, and keeps the earlier card", async ({ reader }) => {
  await reader.openCard(cardText({ name: "Mine" }));
  await reader.open(`${reader.url}#${(await encodePermalink({ text: cardText() })).slice(0, -9)}`);
  await expect(reader.notice).toContainText("damaged or was cut");
  await expect(reader.verdict).toHaveText(/^Not checked/);
  await reader.button("Undo").click();
  expect(await reader.text()).toContain("Mine");
});

test("another host's link opens from the address field", async ({ reader }) => {
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(`http://localhost:1/#${await encodePermalink({ text: cardText() })}`);
  await expect(reader.verdict).toHaveText(/^Valid/);
});

test("edits to a linked card survive a reload", async ({ reader, page }) => {
  await reader.openCard(cardText());
  await reader.paste(cardText({ name: "Edited" }));
  await expect(page).toHaveURL(reader.url);
  await page.reload();
  expect(await reader.text()).toContain("Edited");
});

test("Back and Forward between links show each card, with its edits, also after a reload", async ({ reader, page }) => {
  for (const name of ["First", "Second", "Third"]) {
    await reader.openCard(cardText({ name }));
    await expect(reader.lines).toContainText(name);
    if (name === "Second") await reader.type("edit");
  }
  await page.goBack();
  await expect.poll(() => reader.text()).toBe(`${cardText({ name: "Second" })}edit`);
  await expect(page).toHaveURL(reader.url);
  await reader.reload();
  await page.goBack();
  await expect(reader.lines).toContainText("First");
  await expect(page).toHaveURL(/card=/);
  await page.goForward();
  await expect.poll(() => reader.text()).toBe(`${cardText({ name: "Second" })}edit`);
  await page.goForward();
  await expect(reader.lines).toContainText("Third");
});

test("a link that is too long for chat tools gets a warning", async ({ reader }) => {
  await reader.skipMonaco();
  await reader.openCard(cardText({ description: randomBytes(2000).toString("hex") }));
  await reader.button("Share").click();
  await expect(reader.notice).toContainText("too long for some chat tools");
});

const KEY = "q7Zr2LmX9vTb4NcW8sKd3HyP";
const DISCLOSING = {
  "a client secret in a card with a missing comma": cardText({ clientSecret: KEY }).replace(",", ""),
  "a secret that a repeated key hides": cardText().replace("{", `{"vendor": {"apiKey": "${KEY}"}, "vendor": 1,`),
  "a pasted curl line with a key": `curl -H "X-API-Key: ${KEY}" https://tides.example.com\n${cardText()}`,
};

for (const [what, text] of Object.entries(DISCLOSING)) {
  test(`Share and Copy report ask first about ${what}`, async ({ reader, page }) => {
    await reader.skipMonaco();
    await reader.open();
    await reader.editor.fill(text);
    await page.evaluate(() => navigator.clipboard.writeText("untouched"));
    for (const button of ["Share", "Copy report"]) {
      await reader.button(button).click();
      await expect(page.getByRole("dialog")).toContainText("seems to hold");
      await expect(page.getByRole("dialog")).not.toContainText(KEY);
      await reader.button("Cancel").click();
    }
    expect(await reader.clipboard()).toBe("untouched");
    await expect(page).toHaveURL(reader.url);

    await reader.button("Copy report").click();
    await reader.button("Copy report anyway").click();
    await expect(reader.notice).toContainText("Report copied");
    expect(await reader.clipboard()).toMatch(/^### Agent Card check/);
    expect(await reader.clipboard()).not.toContain(KEY);
  });
}
