import { CARD, cardText } from "../test/support/cards.ts";
import { expectNoViolations } from "./axe.ts";
import { expect, firstVisit, test } from "./fixtures.ts";
import { layoutFaults } from "./layout-faults.ts";

async function openTable({ page }) {
  const buffer = Buffer.from(cardText({ version: 14, skills: [] }));
  const files = Array.from({ length: 12 }, (_, index) => ({ name: `card-${index}.json`, mimeType: "", buffer }));
  await page.locator("input[type=file]").setInputFiles(files);
  await expect(page.getByRole("rowheader")).toHaveCount(files.length);
  await expect(page.getByRole("status")).toContainText("2 errors");
}

firstVisit.describe("a phone", () => {
  firstVisit.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  firstVisit("pastes and edits in a text area, without Monaco", async ({ reader, page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const text = cardText({ description: "Tides. ".repeat(2000), iconUrl: 14 }).replaceAll("\n", "\r\n");
    await page.goto(reader.url);
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await reader.button("Paste").tap();
    await expect(reader.notice).toContainText("holds no text");
    await reader.button("Dismiss").tap();
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await reader.button("Paste").tap();

    await reader.panel.getByRole("button", { name: /is a number/ }).tap();
    const area = page.getByRole("textbox", { name: "Card JSON" });
    await expect(area).toBeInViewport();
    expect(await area.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight)).toBeLessThan(60);
    await page.keyboard.insertText('"https://example.com/');
    await page.keyboard.insertText('a.png"');
    await expect(reader.verdict).toHaveText(/^Valid/);
    expect(await reader.text()).toBe(text.replace(": 14", ': "https://example.com/a.png"'));
    expect(requests.filter((url) => url.includes("Monaco"))).toEqual([]);
    await expectNoViolations(page);
  });

  firstVisit("the first problem is on the first screen", async ({ reader, page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await page.goto(reader.url);
    await reader.button("Fix all").waitFor();
    const problem = page.getByRole("list", { name: "Problems" }).getByRole("button").first();
    await expect(problem).toBeInViewport({ ratio: 1 });
  });

  firstVisit("nothing scrolls sideways", async ({ reader, page }) => {
    const faults = () => page.evaluate(layoutFaults);
    await page.goto(reader.url);
    await reader.button("Fix all").tap();
    await page.locator("dialog ins").first().waitFor();
    expect(await faults()).toEqual([]);
    await page.keyboard.press("Escape");
    await openTable(reader);
    expect(await faults()).toEqual([]);
    await reader.openExample("Full 1.0 card");
    for (const tab of ["Card", "Connection", "Signatures", "Clients"]) {
      await reader.show(tab);
      await reader.panel.locator("section").first().waitFor();
      expect(await faults()).toEqual([]);
    }
    for (const route of ["rules/oauth-flows", "fields/1.0/AgentCard/name"]) {
      await page.goto(`${reader.url}#/${route}`);
      await expect(reader.targeted).toContainText(route.split("/").at(-1));
      expect(await faults()).toEqual([]);
    }
  });

  firstVisit("a tap on the Card tab's text stays there, and code scrolls in its box", async ({ reader, page }) => {
    await reader.skipMonaco();
    await reader.openCard(cardText());
    await reader.show("Card");
    await reader.panel.getByText(CARD.description).tap();
    await expect(reader.editor).not.toBeFocused();
    await expect(reader.panel.getByText(CARD.description)).toBeInViewport();

    await reader.button("curl").tap();
    const code = reader.panel.locator("pre");
    await expect(code).toContainText("curl");
    expect(await code.evaluate((box) => (box.scrollBy(50, 0), box.scrollLeft))).toBe(50);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await expectNoViolations(page);
  });

  firstVisit("no notice covers the focused control", async ({ reader, page }) => {
    await page.goto(reader.url);
    await reader.panel.getByRole("button").last().focus();
    await expect(reader.notice).toBeVisible();
    for (let presses = 0; presses < 25; presses++) {
      await page.keyboard.press("Shift+Tab");
      const isCovered = await reader.notice.evaluate((notice) => {
        const [box, focused] = [notice, document.activeElement].map((element) => element.getBoundingClientRect());
        return !notice.contains(document.activeElement) && box.top < focused.bottom && focused.top < box.bottom;
      });
      expect(isCovered).toBe(false);
    }
  });
});

test("on a short screen a file opened from the table shows its problems", async ({ reader, page }) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await reader.open();
  await openTable(reader);
  await page.getByRole("rowheader").getByRole("button").first().click();
  const problems = page.getByRole("list", { name: "Problems" }).getByRole("listitem");
  await expect(problems.nth(1)).toBeInViewport({ ratio: 0.9 });

  await page.setViewportSize({ width: 900, height: 410 });
  await reader.panel.scrollIntoViewIfNeeded();
  await expect(problems.nth(1)).toBeInViewport({ ratio: 0.9 });
  await expect(reader.verdict).toBeInViewport();
});

test("on a phone, Compare stands beside the verdict of the user's own card", async ({ reader, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await reader.skipMonaco();
  await reader.open();
  await expect(reader.button("Compare")).not.toBeInViewport();
  await reader.openCard(cardText({ version: 14, skills: [] }));
  await expect(reader.verdict).toBeInViewport();
  await expect(reader.button("Compare")).toBeInViewport();
  await reader.button("Compare").click();
  await expect(page.getByRole("dialog")).toContainText("Compare");
});
