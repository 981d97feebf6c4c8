import { CARD, cardText } from "../test/support/cards.ts";
import { expectNoViolations } from "./axe.ts";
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
  await expect(reader.panel).toContainText("2 safe fixes.");
  await reader.button("Fix all").click();
  await expect(page.getByRole("dialog")).toContainText("Safe fixes (2)");
  await expect(page.locator("dialog del")).toHaveText([/"streaming": "true"/, /"text"/]);
  await expect(page.locator("dialog ins")).toHaveText([/"streaming": true/, /"text\/plain"/]);
  await reader.button("Apply").click();
  await expect(reader.notice).toContainText("Repaired the card with 2 safe fixes.");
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

test("a card that lacks modes, tags and an endpoint reaches Valid through the dialog", async ({ reader, page }) => {
  const lacking = cardText({
    supportedInterfaces: undefined,
    defaultInputModes: undefined,
    defaultOutputModes: undefined,
    skills: [{ ...CARD.skills[0], tags: undefined }],
  });
  await reader.openCard(lacking);
  await expect(reader.panel).toContainText("3 suggestions and 1 question.");
  await reader.button("Fix all").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox", { name: "skills[0].tags" }).fill("sea, harbours");

  const endpoint = dialog.getByLabel("Where does the agent answer?");
  await endpoint.pressSequentially("/a2a");
  await expect(endpoint).toHaveAccessibleDescription(/"\/a2a", a relative address/);
  await expect(endpoint).toBeFocused();
  await expect(dialog).toContainText("Afterwards: Invalid");
  await expectNoViolations(page);
  await endpoint.fill("https://tides.example.com/a2a");
  await expect(dialog).toContainText("Afterwards: Valid");

  await reader.button("Apply").click();
  await expect(reader.verdict).toHaveText(/^Valid/);
  expect(JSON.parse(await reader.text()).skills[0].tags).toEqual(["sea", "harbours"]);
  await reader.button("Undo").click();
  await expect(reader.verdict).toHaveText(/^Invalid/);
  expect(await reader.text()).toBe(lacking);
});

for (const [name, text, width] of [
  ["an empty editor", "", 1360],
  ["{} on a narrow screen", "{}", 320],
]) {
  test(`${name} becomes a valid card by keyboard, and one undo takes it back`, async ({ reader, page }) => {
    await reader.openCard("{}");
    if (text === "") {
      await reader.lines.click();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.press("Delete");
      await expect(reader.panel).toContainText("empty");
    }
    await page.setViewportSize({ width, height: 860 });
    await reader.button("Start a card").press("Enter");
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("What is the agent called?").focus();
    for (const answer of [
      "Tides",
      "Tells the times of tides.",
      "https://tides.example.com/a2a",
      "Tide times",
      "Lists a day's tides.",
    ]) {
      await page.keyboard.insertText(answer);
      await page.keyboard.press("Tab");
    }
    await expect(dialog).toContainText("Afterwards: Valid");
    expect(
      await dialog.getByRole("group", { name: "Details" }).evaluate((body) => body.scrollWidth - body.clientWidth),
    ).toBe(0);
    await expect(reader.button("Apply")).toBeEnabled();
    await reader.button("Apply").press("Enter");
    await expect(reader.verdict).toHaveText(/^Valid A2A 1\.0/);
    await expect(reader.notice).toContainText(/Started a card with .*5 answers/);
    await page.keyboard.press("ControlOrMeta+z");
    await expect(reader.button("Start a card")).toBeVisible();
    await expect(reader.lines).toHaveText(text);
  });
}

test("the diff of one-line text marks what changes", async ({ reader, page }) => {
  await reader.skipMonaco();
  await reader.openCard(JSON.stringify(CARD).replace(/}$/, ",}"));
  await reader.button("Fix all").click();
  await expect(page.locator("dialog del mark")).toHaveText([","]);
  await expect(page.locator("dialog ins")).toHaveCount(1);
});

test("a finding links to its rule, whose example opens in the reader", async ({ reader }) => {
  await reader.skipMonaco();
  await reader.openCard(faulty);
  await reader.panel.getByRole("button", { name: /^media-type · / }).click();
  await reader.panel.getByRole("link", { name: "Open in Rules" }).click();
  await reader.targeted.getByRole("button", { name: "Open in the reader" }).first().click();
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
