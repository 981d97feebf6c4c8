import { cardText, olderCardText } from "../test/support/cards.ts";
import { expect, test } from "./fixtures.ts";

const faulty = cardText({ capabilities: { streaming: "true" }, defaultInputModes: ["text"] });

test("a quick fix in the editor and a button in Problems each mend one finding", async ({ reader, page }) => {
  await reader.openCard(faulty);
  await reader.panel.getByRole("button", { name: /is the string "true"/ }).click();
  await page.keyboard.press("ControlOrMeta+.");
  await expect(page.locator(".action-widget").first()).toContainText("Change to true");
  await page.keyboard.press("Enter");
  await expect(reader.verdict).toHaveText(/^Valid .* 1 warning/);
  await reader.button('Fix: Change to "text/plain"').click();
  await expect(reader.verdict).not.toContainText("warning");
  expect(await reader.text()).toBe(cardText({ capabilities: { streaming: true } }));
});

test("Fix all shows its diff first, and one undo takes it all back", async ({ reader, page }) => {
  await reader.openCard(faulty);
  await reader.button("Fix all").click();
  await expect(page.locator("dialog del")).toHaveText([/"streaming": "true"/, /"text"/]);
  await expect(page.locator("dialog ins")).toHaveText([/"streaming": true/, /"text\/plain"/]);
  await reader.button("Apply").click();
  await expect(reader.verdict).toHaveText(/^Valid/);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(reader.verdict).toHaveText(/^Invalid/);
  await reader.button("Redo").click();
  await expect(reader.verdict).toHaveText(/^Valid/);
  await reader.lines.click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(reader.verdict).toHaveText(/^Invalid/);
  expect(await reader.text()).toBe(faulty);
});

test("the upgrade lists what it drops, and asks what the server speaks", async ({ reader, page }) => {
  await reader.openCard(olderCardText({ capabilities: { stateTransitionHistory: true } }));
  await reader.button("Upgrade to 1.0").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(/Dropped \(1\).*stateTransitionHistory/);
  await expect(dialog).toContainText('"protocolVersion": "0.3"');
  await dialog.getByLabel("The server already speaks A2A 1.0").check();
  await reader.button("Apply").click();
  await expect(reader.verdict).toHaveText(/^Valid A2A 1\.0/);
  expect(await reader.text()).toBe(cardText());
});

test("a finding links to its rule, whose example opens in the reader", async ({ reader, page }) => {
  await reader.openCard(faulty);
  await reader.panel.getByRole("link", { name: "media-type" }).click();
  await page.locator(".targeted").getByRole("button", { name: "Open in the reader" }).first().click();
  await expect(reader.verdict).toHaveText(/^Valid .* 1 warning/);
});

test("sharing a card with a secret asks first", async ({ reader, page }) => {
  await reader.open();
  await reader.paste(cardText({ documentationUrl: "https://me:hunter2@example.com" }));
  await reader.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("a login in an address");
  await expect(page).toHaveURL(reader.url);
  await reader.button("Share anyway").click();
  await expect(reader.notice).toContainText("Link copied");
});
