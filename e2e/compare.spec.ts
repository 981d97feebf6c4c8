import { generateKeyPairSync } from "node:crypto";
import { BEARER, requiring, serving } from "../src/core/rules/samples.ts";
import { startAgent } from "../test/support/agents.ts";
import { CARD, cardText, pretty, skill } from "../test/support/cards.ts";
import { closedPort, json, stall, startMock } from "../test/support/mock.ts";
import { expectNoViolations } from "./axe.ts";
import { expect, firstVisit, test } from "./fixtures.ts";

const OLD = cardText({ skills: [skill(), skill({ id: "lowest-tide", name: "Lowest tide" })] });
const NEW = cardText({ version: "2.0.0", ...serving({ url: "https://tides.example.com/v2" }), ...requiring(BEARER) });
const WELL_KNOWN = "/.well-known/agent-card.json";

const dialogOf = ({ page }) => page.getByRole("dialog", { name: "Compare" });
const changesOf = (reader) => dialogOf(reader).getByRole("list", { name: "Changes" }).getByRole("button");
const paneOf = (reader, side) => dialogOf(reader).getByRole("group", { name: new RegExp(`^${side} ·`) });
const outcomeOf = (reader) => dialogOf(reader).locator("p[aria-live]");

async function chooseFile(reader, text, name = "old.json") {
  const [chooser] = await Promise.all([
    reader.page.waitForEvent("filechooser"),
    reader.button("Choose a file").click(),
  ]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
}

async function compare(reader, oldText, newText) {
  await reader.openCard(newText);
  await reader.button("Compare").click();
  await chooseFile(reader, oldText);
}

async function fetchPublished(reader, address) {
  await dialogOf(reader).getByLabel("Published at").fill(address);
  await reader.button("Fetch and compare").click();
}

test("a file is compared by meaning, a click selects the place in both, and the editor is left alone", async ({
  reader,
  page,
}) => {
  await compare(reader, OLD, NEW);
  await expect(outcomeOf(reader)).toHaveText("Breaking · 3 breaking changes, 2 safe changes");
  await expect(paneOf(reader, "Old").locator("mark")).toHaveText('"url": "https://tides.example.com/a2a"');
  await expect(paneOf(reader, "New").locator("mark")).toHaveText('"url": "https://tides.example.com/v2"');

  await changesOf(reader).filter({ hasText: "skill-removed" }).click();
  await expect(paneOf(reader, "Old").locator("mark").nth(1)).toContainText('"id": "lowest-tide"');
  await expect(paneOf(reader, "New").locator("mark")).toHaveText('"skills"');
  await expectNoViolations(page);

  await reader.button("Copy as Markdown").click();
  await expect.poll(() => reader.clipboard()).toMatch(/^### `File: old.json` → `The card in the editor`: Breaking/);
  await reader.button("Swap").click();
  await expect(changesOf(reader).filter({ hasText: "sign-in-removed" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(reader.button("Compare")).toBeFocused();
  expect(await reader.text()).toBe(NEW);
});

firstVisit("its code loads only on use", async ({ reader, page, context }) => {
  const scripts = [];
  context.on("response", async (response) => scripts.push(await response.text().catch(() => "")));
  const hasLoaded = (words) => scripts.some((script) => script.includes(words));
  await reader.openCard(NEW);
  await expect(reader.verdict).toHaveText(/^Valid/);
  await page.waitForLoadState("networkidle");
  expect([hasLoaded("Fetch and compare"), hasLoaded("Keep it for a release")]).toEqual([false, false]);
  await reader.button("Compare").click();
  await chooseFile(reader, OLD);
  await expect.poll(() => hasLoaded("Fetch and compare") && hasLoaded("Keep it for a release")).toBe(true);
});

test("a card from Recent stays chosen, so that one click compares again after an edit", async ({ reader, page }) => {
  await reader.openCard(cardText({ name: "Published" }));
  await reader.paste(cardText({ name: "Published", version: "1.5.0" }).replace("{", "{ "));
  await expect(reader.lines).toContainText("1.5.0");
  await reader.button("Compare").click();
  const recent = dialogOf(reader).getByRole("list", { name: "Recent cards" }).getByRole("button");
  await expect(recent).toHaveText(["Published"]);
  await expectNoViolations(page);
  await recent.click();
  await expect(outcomeOf(reader)).toHaveText("Safe · 1 safe change");
  await reader.button("Close").click();

  await reader.type("oops");
  await reader.button("Compare").click();
  await expect(dialogOf(reader).getByRole("alert")).toContainText("The card in the editor cannot be compared.");
  await expect(dialogOf(reader).locator("ins").last()).toContainText("oops");
  await expect(dialogOf(reader)).not.toContainText("No changes");
});

test("the published card comes from the agent that was fetched", async ({ reader, running }) => {
  const agent = await running(startAgent({ flags: { streaming: true } }));
  await reader.open();
  await reader.fetch(agent.url);
  await expect(reader.notice).toContainText("Fetched");
  await reader.paste((await reader.text()).replace('"streaming": true', '"streaming": false'));
  await reader.button("Compare").click();
  await expect(dialogOf(reader).getByLabel("Published at")).toHaveValue(agent.url);
  await reader.button("Fetch and compare").click();
  await expect(changesOf(reader)).toHaveText([/capability-removed.*streaming/, /version-not-raised/]);
  // The agent sends one line, in which no place could be made out.
  await expect(paneOf(reader, "Old").locator("mark")).toHaveText('"streaming": true');
});

test("a card's own host is offered, and not contacted unasked", async ({ reader, running }) => {
  const host = await running(startMock());
  const card = { ...CARD, ...serving({ url: `${host.url}/a2a` }) };
  host.routes[WELL_KNOWN] = json(Object.fromEntries(Object.entries(card).toReversed()));
  await reader.skipMonaco();
  await reader.openCard(pretty(card));
  await reader.button("Compare").click();
  await expect(dialogOf(reader).getByLabel("Published at")).toHaveValue(host.url);
  expect(host.connections()).toBe(0);
  await reader.button("Fetch and compare").click();
  await expect(outcomeOf(reader)).toHaveText("No changes · at most the order, spacing or layout differs");
});

test("a slow agent can be given up on, and each input that gives no card says why", async ({ reader, running }) => {
  const slow = await running(startMock({ "*": stall }));
  await reader.skipMonaco();
  await reader.openCard(NEW);
  await reader.button("Compare").click();
  await fetchPublished(reader, slow.url);
  await reader.button("Cancel").click();
  await fetchPublished(reader, `127.0.0.1:${await closedPort()}`);
  await expect(dialogOf(reader)).toContainText(/refused/);

  const { privateKey } = generateKeyPairSync("ed25519");
  await chooseFile(reader, privateKey.export({ type: "pkcs8", format: "pem" }), "key.pem");
  await expect(dialogOf(reader)).toContainText("key.pem is a private key");
  await chooseFile(reader, pretty([CARD, CARD]), "all.json");
  await expect(dialogOf(reader)).toContainText("all.json holds several cards");
  await chooseFile(reader, "<html>", "page.html");
  await expect(dialogOf(reader).getByRole("alert")).toContainText("File: page.html cannot be compared.");
  await reader.button("Choose another").click();
  await chooseFile(reader, OLD);
  await expect(outcomeOf(reader)).toContainText("Breaking");
});

test("a change far down a long card is brought into view, and card text stays text", async ({ reader, page }) => {
  const skills = Array.from({ length: 1500 }, (_, index) => skill({ id: `tide-${index}` }));
  const last = { ...skills.at(-1), description: "<img src=x onerror=alert(1)>\u202e" };
  await page.setViewportSize({ width: 320, height: 700 });
  await compare(reader, cardText({ skills }), cardText({ skills: skills.with(-1, last) }));
  await expect(paneOf(reader, "New").locator("mark")).toHaveText(
    '"description": "<img src=x onerror=alert(1)>\\u202e"',
  );
  for (const side of ["Old", "New"]) await expect(paneOf(reader, side).locator("mark")).toBeInViewport();
  await expect(dialogOf(reader).locator("img")).toHaveCount(0);
  const body = dialogOf(reader).getByRole("group", { name: "Details" });
  expect(await body.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
