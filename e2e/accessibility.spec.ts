import { startAgent } from "../test/support/agents.ts";
import { cardText } from "../test/support/cards.ts";
import { newSigner } from "../test/support/signing.ts";
import { expectNoViolations, expectNoViolationsLightOrDark } from "./axe.ts";
import { expect, test } from "./fixtures.ts";

test("axe finds nothing on any tab, in a dialog or in the table of files", async ({ reader, page, running }) => {
  test.slow();
  await reader.open();
  await reader.button("wrong-type · AgentCapabilities.streaming").click();
  await expect(reader.panel.getByRole("link")).toHaveCount(2);
  await expectNoViolationsLightOrDark(page);
  await reader.button("Fix all").click();
  await page.locator("dialog ins").first().waitFor();
  await expectNoViolationsLightOrDark(page);
  await page.keyboard.press("Escape");

  const { sign, pem } = await newSigner();
  const agent = await running(
    startAgent({ lie: (card) => sign({ ...card, capabilities: { streaming: true }, vendor: 1 }) }),
  );
  await reader.fetch(agent.url);
  await expect(reader.notice).toContainText("Fetched");
  await reader.show("Connection");
  await reader.button("Run live check").click();
  await reader.panel.getByText("Calls and replies").click();
  await reader.panel.getByText("Streaming on: contradicted").first().click();
  await expectNoViolationsLightOrDark(page);
  await reader.show("Signatures");
  await page.getByLabel(/^Public key/).fill(pem);
  await expect(reader.panel).toContainText("Verified");
  await expectNoViolationsLightOrDark(page);

  await page
    .locator("input[type=file]")
    .setInputFiles(["ok-full", "empty-tags"].map((name) => `test/fixtures/cases/cards/${name}.json`));
  await reader.button("ok-full.json").click();
  for (const tab of ["Card", "Clients"]) {
    await reader.show(tab);
    await reader.panel.getByRole("listitem").first().waitFor();
    await expectNoViolationsLightOrDark(page);
  }
});

test("axe finds nothing on the reference pages", async ({ reader, page }) => {
  test.slow();
  for (const route of ["fields/1.0/AgentCard/name", "fields/0.3/AgentCard/url", "rules/scheme-shape"]) {
    await page.goto(`${reader.url}#/${route}`);
    await expect(reader.targeted).toContainText(route.split("/").at(-1));
    await expectNoViolationsLightOrDark(page);
  }
});

test("paste, fetch and share work by keyboard alone", async ({ reader, page, running }) => {
  const { keyboard } = page;
  async function tabTo(target, key = "Tab") {
    for (
      let presses = 0;
      presses < 40 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await keyboard.press(key);
    await expect(target).toBeFocused();
  }
  const agent = await running(startAgent());
  await reader.open();

  await page.evaluate((text) => navigator.clipboard.writeText(text), cardText({ version: 14 }));
  await tabTo(page.getByRole("textbox", { name: /^Card JSON/ }));
  for (const key of ["ControlOrMeta+a", "ControlOrMeta+v", "Escape"]) await keyboard.press(key);
  await expect(reader.verdict).toContainText("1 error");
  await tabTo(reader.button("Fix: Put it in quotes"));
  await keyboard.press("Enter");
  await expect(reader.verdict).toHaveText(/^Valid/);
  await tabTo(page.getByRole("tab", { name: "Problems" }), "Shift+Tab");
  await keyboard.press("ArrowRight");
  await expect(reader.panel).toContainText("Skills");

  await tabTo(page.getByRole("textbox", { name: "Agent URL" }), "Shift+Tab");
  await keyboard.type(`${agent.url}\n`);
  await expect(reader.notice).toContainText("Fetched");
  await tabTo(reader.button("Share"));
  await keyboard.press("Enter");
  await expect.poll(() => reader.clipboard()).toMatch(/#v=1&url=.*&card=/);
});

test("arrow keys move through the examples, and only Enter opens one", async ({ reader, page }) => {
  await reader.openCard(cardText({ name: "Mine" }));
  await reader.button("Examples").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(reader.button("0.3 card")).toBeFocused();
  await expectNoViolations(page);
  await page.keyboard.press("Escape");
  await expect(reader.button("Examples")).toBeFocused();
  await expect(reader.lines).toContainText("Mine");
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(reader.verdict).toContainText("A2A 0.3");
});

test("the editor says how to leave it, and that works", async ({ reader, page }) => {
  await reader.open();
  await reader.lines.click();
  await expect(page.getByText("Esc, then Tab leaves the editor")).toBeInViewport();
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: /^JS 1\.x/ })).toBeFocused();
});
