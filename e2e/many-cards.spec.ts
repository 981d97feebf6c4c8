import { join } from "node:path";
import { CARD, CARD_0_3, cardText, FAULTY_CARD, pretty } from "../test/support/cards.ts";
import { BIN, cardlens, folderWith } from "../test/support/command.ts";
import { hostileCard } from "../test/support/hostile-card.ts";
import { asFile, expect, test } from "./fixtures.ts";

test("dropped files give a sortable table that opens each card", async ({ reader, page }) => {
  await reader.open();
  const files = { "a.json": cardText(), "c.json": cardText({ name: "Broken", version: 2, skills: [] }), "b.json": "{" };
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await reader.lines.dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("rowheader")).toHaveText(["c.json", "b.json", "a.json"]);
  await reader.button("File").click();
  await expect(page.getByRole("rowheader")).toHaveText(["a.json", "b.json", "c.json"]);
  await reader.button("c.json").click();
  await expect(reader.verdict).toContainText("2 errors");

  await reader.button("Fix: Put it in quotes").click();
  await expect(reader.verdict).toContainText("1 error");
  await reader.button("a.json").click();
  await expect(page.locator("tr[aria-current]")).toContainText("a.json");
  await reader.button("c.json").click();
  await expect(page.locator("tr[aria-current]")).toContainText("c.json edited");
  await expect(reader.verdict).toContainText("1 error");
});

test("a dropped file replaces the row of its name, whose edited text stays in Recent", async ({ reader, page }) => {
  const broken = cardText({ name: "Broken", version: 2, skills: [] });
  const [corrected, sound] = [cardText({ name: "Corrected" }), cardText()];
  const rows = page.getByRole("rowheader");
  await reader.skipMonaco();
  await reader.open();
  await reader.drop([asFile("a.json", broken), asFile("b.json", sound)]);
  await reader.button("Fix: Put it in quotes").click();
  await expect(rows).toHaveText(["a.json edited", "b.json"]);
  const edited = await reader.text();

  await reader.drop([asFile("a.json", corrected)]);
  await expect(reader.notice).toContainText("Replaced the row of a.json. Your edits are in Recent.");
  await expect(page.getByRole("heading", { name: "2 files: 2 valid" })).toBeVisible();
  expect(await reader.downloadAll()).toEqual({ "a.json": corrected, "b.json": sound });
  await reader.button("Undo").click();
  expect([await reader.text(), (await reader.downloadAll())["a.json"]]).toEqual([edited, edited]);

  await reader.drop([asFile("a.json", corrected), asFile("b.json", sound)]);
  await expect(rows).toHaveText(["a.json", "b.json"]);
  await reader.drop([asFile("c.json", sound)]);
  await expect(rows).toHaveText(["a.json", "b.json", "c.json"]);
  await reader.reload();
  await reader.openRecent("Broken");
  expect(await reader.text()).toBe(edited);
});

const LISTING = pretty({ agents: [CARD, FAULTY_CARD, CARD_0_3].map((card) => ({ card })) });

test("a listing opens as the table, which filters its rows and copies the command's Markdown", async ({
  reader,
  page,
}) => {
  const cwd = folderWith({ "all.json": LISTING });
  const rows = page.getByRole("rowheader");
  const place = (index) => `all.json#/agents/${index}/card`;
  const filter = (name, label) => page.getByLabel(`Filter by ${name}`).selectOption({ label });
  await reader.skipMonaco();
  await reader.open();
  await page.locator("input[type=file]").setInputFiles(join(cwd, "all.json"));
  await expect(rows).toHaveText([1, 0, 2].map(place));

  await reader.button("Copy as Markdown").click();
  const { stdout } = await cardlens(["check", "--each", "--format", "markdown", "all.json"], { cwd, bin: BIN });
  const withoutPositions = (markdown) => markdown.replace(/^\d+:\d+ /gm, "");
  await expect.poll(async () => withoutPositions(await reader.clipboard())).toBe(withoutPositions(stdout));

  await filter("verdict", "Valid (2)");
  await expect(rows).toHaveText([0, 2].map(place));
  await filter("client", "JS 1.x: no (1)");
  await expect(rows).toHaveText([place(2)]);
  await filter("client", "Any client");
  await filter("verdict", "Any verdict");
  await filter("rule", "empty-value (1)");
  await reader.button(place(1)).click();
  await expect(reader.verdict).toContainText("1 error");
  expect(JSON.parse(await reader.text())).toEqual(FAULTY_CARD);
});

test("a pasted listing opens as the table and stays in the editor", async ({ reader, page }) => {
  await reader.open();
  await reader.paste(LISTING);
  await expect(page.getByRole("rowheader")).toHaveCount(3);
  expect(await reader.text()).toBe(LISTING);
  await reader.button("Close the table").click();
  await expect(page.getByRole("rowheader")).toHaveCount(0);
  await reader.button("Open its 3 cards").click();
  await expect(page.getByRole("rowheader")).toHaveCount(3);
});

test("a hostile card stays text on every tab, in a hover, a dialog and the Markdown report", async ({
  reader,
  page,
}) => {
  const expectPlain = async () => {
    await expect(
      page.locator('main img, .monaco-hover img, a[href^="javascript"], a[href="b"], a[data-href="b"]'),
    ).toHaveCount(0);
    expect(await reader.panel.innerText()).not.toMatch(/[\u001b\u009b\u202e]/);
  };
  await reader.openCard(hostileCard());
  await reader.hover(reader.lines.getByText("javascript:alert").first());
  await expectPlain();
  for (const tab of ["Problems", "Card", "Signatures"]) {
    await reader.show(tab);
    await expect(reader.panel).toContainText("<img src=x>");
    await expectPlain();
  }
  await reader.show("Connection");
  await reader.panel.getByText("Checklist for publishing").click();
  await reader.panel.getByRole("listitem").first().waitFor();
  await expectPlain();
  await reader.show("Clients");
  await expect(reader.panel).toContainText("Rust");
  await expectPlain();

  await reader.button("Copy report").click();
  await reader.button("Copy report anyway").click();
  await expect(reader.notice).toContainText("Report copied");
  const parts = (await reader.clipboard()).split(/^ {0,3}```.*$/m);
  const outsideFences = parts.filter((_part, index) => index % 2 === 0).join("");
  expect([parts.length, parts[1].includes("<img"), outsideFences.includes("<img")]).toEqual([5, true, false]);
  await reader.paste("{}");
  await reader.open(/\((http.*)\)/.exec(outsideFences)[1]);
  await expect(reader.notice).toContainText("from the link");
  expect(await reader.text()).toBe(hostileCard());
});

test("the table says what a listing skipped, and that it is one page of more", async ({ reader, page }) => {
  const entries = [{ card: CARD }, { card: CARD_0_3 }, { mediaType: "application/mcp-server+json", data: {} }];
  await reader.skipMonaco();
  await reader.openCard(pretty({ entries, total: 40, offset: 0 }));
  const table = page.getByRole("region", { name: "Files" });
  await expect(table).toContainText(/1 skipped entry.*one page of more/);
  await reader.reload();
  await expect(table).toContainText(/1 skipped entry.*one page of more/);
});

test("another agent's agent-card.json gets a row of its own", async ({ reader, page }) => {
  const file = (name, agent) => ({ name, mimeType: "", buffer: Buffer.from(cardText({ name: agent })) });
  await reader.skipMonaco();
  await reader.open();
  await reader.drop([file("agent-card.json", "Billing"), file("other.json", "Other")]);
  await expect(page.locator("tbody tr")).toHaveCount(2);
  await reader.drop([file("agent-card.json", "Shipping")]);
  await expect(page.locator("tbody tr")).toContainText(["Billing", "Other", "Shipping"]);
});
