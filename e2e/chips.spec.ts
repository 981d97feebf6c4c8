import { CLIENTS } from "../src/core/clients/index.ts";
import { FOR_NOBODY, SKIPPED_SECURITY } from "../test/support/standing-cards.ts";
import { expectNoViolations } from "./axe.ts";
import { expect, test } from "./fixtures.ts";

test("the chips say who can use the card, and lead to the cause", async ({ reader, page }) => {
  await reader.openCard(SKIPPED_SECURITY);
  const row = page.getByRole("group", { name: "Who can use the card" });
  await expect(row.getByRole("button")).toHaveCount(CLIENTS.length);
  await expect(row.getByRole("button", { name: /^JS 0\.3 ?: no$/ })).toBeVisible();

  const chip = row.getByRole("button", { name: /^JS 1\.x ?: with losses$/ });
  await chip.click();
  const details = row.getByRole("region", { name: "JS 1.x" });
  await expect(details).toContainText(/No sign-in.*@a2a-js\/sdk.*tested against the real SDK/);
  await expectNoViolations(page);
  await details.getByRole("button", { name: /other-version-field/ }).click();
  expect(await reader.selection()).toBe('"security"');
  await details.press("Escape");
  await expect(details).toBeHidden();
  await expect(chip).toBeFocused();

  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(FOR_NOBODY) });
  await expect(reader.verdict).toHaveText(/^Valid .* no official client can use it$/);
  await expect(reader.verdict).toHaveAttribute("data-tone", "warning");
  await reader.button("Recent").click();
  await expect(page.getByRole("dialog")).toContainText("Valid, but no client can use it");
});
