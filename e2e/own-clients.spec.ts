import { spawnSync } from "node:child_process";
import { CLIENTS } from "../src/core/clients/index.ts";
import { startAgent } from "../test/support/agents.ts";
import { CARD, cardText, olderCardText } from "../test/support/cards.ts";
import { BIN } from "../test/support/command.ts";
import { json, startMock } from "../test/support/mock.ts";
import { expectNoViolationsLightOrDark } from "./axe.ts";
import { expect, firstVisit, test } from "./fixtures.ts";

const KEY = "cardlens.clients";

const rowIn = ({ page }) => page.getByRole("group", { name: "Who can use the card" });
const chipsIn = (reader) => rowIn(reader).locator("button[data-tone]");
const boxOf = ({ panel }, name) =>
  panel.getByRole("listitem").filter({ has: panel.page().getByRole("heading", { name, exact: true }) });
const programIn = ({ panel }) => panel.getByLabel("The first call");
const stored = ({ page }) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY);

async function choose(reader, ...names) {
  await reader.show("Clients");
  await reader.panel.getByText(/^Choose your clients|^Your clients/).click();
  for (const name of names) await reader.panel.getByRole("checkbox", { name, exact: true }).check();
}

test("one line names a framework that fails where its SDK works, and leads to the remedy", async ({ reader, page }) => {
  await reader.openCard(cardText());
  await expect(chipsIn(reader)).toHaveCount(CLIENTS.length);
  await expect(rowIn(reader).getByRole("button")).toHaveCount(CLIENTS.length);

  await reader.paste(olderCardText());
  await expect(rowIn(reader)).toContainText("AG2 fails although its SDK works.");
  await reader.button("What to do").press("Enter");
  const details = page.getByRole("region", { name: "Frameworks that fail" });
  await expect(details).toContainText(/^AG2.*speaks only 0\.3.*Remedy:.*built on Python 1\.x/);
  await expectNoViolationsLightOrDark(page);
  await details.press("Escape");
  await expect(details).toBeHidden();
  await expect(reader.button("What to do")).toBeFocused();
});

test("each framework's box says which address to give it, and which option passes a refusal", async ({
  reader,
  running,
}) => {
  await reader.openCard(cardText());
  await reader.show("Clients");
  await expect(boxOf(reader, "ADK for Python")).toContainText("the card's own URL");
  await expect(boxOf(reader, "AG2")).toContainText("the agent's base URL.");
  await expect(boxOf(reader, "ADK for JS")).toContainText("with a final slash");
  await expect(boxOf(reader, "Agent Framework")).toContainText("A2ACardResolver takes");

  const agent = await running(startAgent());
  const card = { ...CARD, supportedInterfaces: agent.card.supportedInterfaces.slice(0, 1) };
  const host = await running(startMock({ "/tides/.well-known/agent-card.json": json(card) }));
  await reader.fetch(`${host.url}/tides`);
  await expect(reader.notice).toContainText("Fetched");
  await reader.show("Clients");
  await expect(boxOf(reader, "ADK for Python")).toContainText(`${host.url}/tides/.well-known/agent-card.json`);
  await expect(boxOf(reader, "ADK for Python")).toContainText(/Cannot use the card.*as a file or an AgentCard/);
  await expect(boxOf(reader, "AG2")).toContainText(new RegExp(`${host.url}/tides/(?!\\.well)`));

  await reader.show("Card");
  await reader.panel.getByLabel("Another client").selectOption("ADK for Python");
  await expect(programIn(reader)).toContainText("given as an object");
  await reader.panel.getByLabel("Another client").selectOption("AG2");
  await expect(programIn(reader)).toContainText(`"${host.url}/tides/"`);
});

test("the chips show the user's clients, on the next visit and in a second tab too", async ({ reader, page }) => {
  await reader.openCard(olderCardText());
  const other = await reader.newTab();
  await page.bringToFront();
  await choose(reader, "CrewAI", "Go");
  await expect(chipsIn(reader)).toHaveText([/^Go/, /^CrewAI: yes/]);
  await expect(rowIn(reader)).not.toContainText("AG2");
  await expect(chipsIn(other)).toHaveText([/^Go/, /^CrewAI/]);
  expect(await stored(reader)).toEqual({ v: 1, ids: ["crewai", "go"] });
  await reader.button("Share").click();
  await expect.poll(() => reader.clipboard()).toMatch(/#v=1&card=[\w-]+$/);

  await reader.reload();
  await chipsIn(reader).last().click();
  await expect(page.getByRole("region", { name: "CrewAI" })).toContainText("A2AClientConfig");

  await reader.button("Reset to official clients").press("Enter");
  await expect(chipsIn(reader).first()).toBeFocused();
  for (const each of [reader, other]) await expect(chipsIn(each)).toHaveCount(CLIENTS.length);
  expect(await stored(reader)).toBeNull();
});

test("the choice is made by keyboard, and fits 320 px", async ({ reader, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await reader.openCard(olderCardText());
  await reader.show("Clients");
  await reader.panel.getByText("Choose your clients").press("Enter");
  for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
  await expect(chipsIn(reader)).toHaveText([/^JS 0\.3/]);
  await expectNoViolationsLightOrDark(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await reader.button("Clear the choice").press("Enter");
  await expect(chipsIn(reader)).toHaveCount(CLIENTS.length);
});

test("a stored choice that this release cannot read gives the default, and unknown ids are kept", async ({
  reader,
  page,
}) => {
  await reader.open();
  async function visitWith(text) {
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
    await reader.reload();
  }
  for (const text of ["{", "null", '{"v":1,"ids":"go"}', '{"v":2,"ids":["go"]}', '{"v":1,"ids":["cobol"]}']) {
    await visitWith(text);
    await expect(chipsIn(reader)).toHaveCount(CLIENTS.length);
  }
  await visitWith('{"v":1,"ids":["cobol",7,"go"]}');
  await choose(reader, "AG2");
  await expect(chipsIn(reader)).toHaveText([/^Go/, /^AG2/]);
  expect((await stored(reader)).ids).toEqual(["cobol", "go", "ag2"]);
});

firstVisit("without storage, the choice holds for the visit", async ({ reader, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await reader.open();
  await choose(reader, "AG2");
  await expect(chipsIn(reader)).toHaveText([/^AG2/]);
});

test("Call it starts at the user's own client, and gives the command's program or its refusal", async ({
  reader,
  page,
}) => {
  const input = olderCardText();
  const command = (id) =>
    spawnSync(process.execPath, [BIN, "snippet", "--client", id, "-"], { input, encoding: "utf8" });
  await reader.openCard(input);
  await reader.show("Card");
  const menu = reader.panel.getByLabel("Another client");
  await expect(menu).toHaveValue("none");

  // Go has no program, and AG2 cannot use this card.
  await choose(reader, "Go", "AG2", "CrewAI");
  await reader.show("Card");
  await expect(menu).toHaveValue("crewai");
  await expect.poll(() => programIn(reader).textContent()).toBe(command("crewai").stdout);
  await expectNoViolationsLightOrDark(page);

  await menu.selectOption("AG2");
  await expect(reader.panel).toContainText("AG2 cannot use this card. It refuses an agent that speaks only 0.3.");
  await expect(programIn(reader)).toBeHidden();
  await reader.button("Python").click();
  await expect(menu).toHaveValue("none");
  await expect.poll(() => programIn(reader).textContent()).toBe(command("python-1").stdout);
});

test("Call it warns of a failure that only a call shows", async ({ reader, page, running }) => {
  const agent = await running(startAgent({ behaviour: "asks back" }));
  await reader.open();
  await reader.fetch(agent.url);
  await reader.show("Connection");
  await page.getByRole("textbox", { name: "Message" }).fill("When?");
  await reader.button("Send message").click();
  await expect(rowIn(reader)).toContainText("AG2");
  await reader.show("Card");
  await reader.panel.getByLabel("Another client").selectOption("AG2");
  await expect(reader.panel).toContainText(/AG2 fails at its default settings.*hitl_hook/);
  await expect(programIn(reader)).toContainText("A2AConfig");
});
