// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
import { launch } from "puppeteer-core";
import { findFirefox } from "../scripts/find-browser.js";
import { startAgent } from "../test/support/agents.ts";
import { cardText } from "../test/support/cards.ts";
import { expect, firstVisit, test } from "./fixtures.ts";

const executablePath = findFirefox();
test.skip(!executablePath, "Firefox is not installed.");

/** Lets a script use the clipboard without a prompt. */
const extraPrefsFirefox = { "dom.events.testing.asyncClipboard": true };
const MODIFIER = process.platform === "darwin" ? "Meta" : "Control";

const textOf = (page, selector) =>
  expect.poll(() => page.evaluate((css) => document.querySelector(css)?.textContent ?? "", selector));
const press = (page, name) => page.locator(`button::-p-text(${name})`).click();

firstVisit("paste, share and fetch work in Firefox, also after a time offline", async ({ server, running }) => {
  const browser = await running(
    launch({ browser: "firefox", executablePath, extraPrefsFirefox, defaultViewport: { width: 1360, height: 860 } }),
  );
  const agent = await running(startAgent({ version: "0.3" }));
  const page = await browser.newPage();
  await page.goto(server.url);

  await test.step("paste on arrival", async () => {
    await page.locator(".view-line").wait();
    await page.evaluate((text) => navigator.clipboard.writeText(text), cardText());
    await page.keyboard.down(MODIFIER);
    await page.keyboard.press("v");
    await page.keyboard.up(MODIFIER);
    await textOf(page, "main [role=status]").toMatch(/^Valid/);
  });

  await test.step("paste", async () => {
    await page.locator(".view-line").click();
    await page.evaluate((text) => navigator.clipboard.writeText(text), cardText({ name: "Marées 🌊", version: 2 }));
    await page.keyboard.down(MODIFIER);
    for (const key of ["a", "v"]) await page.keyboard.press(key);
    await page.keyboard.up(MODIFIER);
    await textOf(page, "main [role=status]").toMatch(/^Invalid A2A 1\.0 · 1 error/);
  });

  await test.step("retry what failed offline", async () => {
    await page.setOfflineMode(true);
    await press(page, "Share");
    await textOf(page, "#notices").toContain("Nothing was copied");
    await page.locator("[role=tab]::-p-text(Card)").click();
    await textOf(page, "#panel").toContain("could not be loaded");
    await page.setOfflineMode(false);
    await press(page, "Try again");
    await textOf(page, "#panel h2").toBe("Marées 🌊");
  });

  await test.step("share", async () => {
    await press(page, "Share");
    await textOf(page, "#notices").toContain("Link copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const other = await (await browser.createBrowserContext()).newPage();
    await other.goto(link);
    await textOf(other, ".view-lines").toContain("Marées");
    await textOf(other, "main [role=status]").toMatch(/^Invalid A2A 1\.0 · 1 error/);
    await other.close();
  });

  await test.step("fetch", async () => {
    await page.bringToFront();
    await page.type("#address", agent.url);
    await press(page, "Fetch");
    await textOf(page, "main [role=status]").toMatch(/^Valid A2A 0\.3/);
  });
});
