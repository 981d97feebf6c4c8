import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function violationsIn(page, options) {
  // The usual mode opens a second page to gather results from frames, and Cardlens has none.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"], ...options });
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export async function expectNoViolations(page) {
  expect(await violationsIn(page)).toEqual([]);
}

/** Only the colours differ in the dark, so only their rules run twice. */
export async function expectNoViolationsLightOrDark(page) {
  await expectNoViolations(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await violationsIn(page, { runOnly: COLOUR_RULES })).toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
}
