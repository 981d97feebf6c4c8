import { gzipSync } from "node:zlib";
import { RULES } from "../src/core/rules/index.ts";
import { requiring } from "../src/core/rules/samples.ts";
import { CARD, cardText, olderCardText, pretty } from "../test/support/cards.ts";
import { expect, firstVisit, test } from "./fixtures.ts";

const fieldRows = (page) => page.getByRole("list", { name: /^Fields of/ }).getByRole("listitem");

test("a pasted fault gets a marker, a hover and a problem that leads to it", async ({ reader, page }) => {
  await reader.open();
  await reader.paste(cardText({ version: 14 }));
  await expect(reader.verdict).toHaveText(/^Invalid A2A 1\.0 · 1 error/);
  await expect(page.locator(".squiggly-error")).toHaveCount(1);

  const hover = await reader.hover(reader.lines.getByText("14", { exact: true }));
  await expect(hover).toContainText("is a number, read as 14");
  await expect(hover).toContainText("string · required");
  await expect(hover).toContainText("§4.4.1");

  await reader.panel.getByRole("button", { name: /is a number, read as 14/ }).click();
  expect(await reader.selection()).toBe("14");
  await reader.button("wrong-type · AgentCard.version").click();
  await reader.panel.getByRole("link", { name: "Open in Fields" }).click();
  await expect(reader.targeted).toContainText("The agent's own release");
});

test("a missing field's entry shows in the hover and opens under its finding, as does the rule's", async ({
  reader,
  page,
}) => {
  await reader.openCard(pretty({ ...requiring({ apiKeySecurityScheme: { name: "X-Key" } }), ...CARD }));
  const entry =
    /location.*string · required.*§4\.5\.\d.*Allowed: "header", "query" or "cookie".*"location":\s"header"/s;
  await page.locator(".squiggly-error").first().waitFor();
  const hover = await reader.hover(reader.lines.getByText('"apiKeySecurityScheme"'));
  await expect(hover).toContainText("missing-field");
  await expect(hover).toContainText(entry);

  const address = page.url();
  const finding = reader.panel.getByRole("listitem").first();
  const opener = reader.button("missing-field · APIKeySecurityScheme.location");
  await opener.click();
  await expect(finding.getByRole("group")).toContainText(entry);
  await expect(finding.getByRole("group")).toContainText(RULES.find(({ id }) => id === "missing-field").why);
  await opener.click();
  await expect(finding.getByRole("group")).toHaveCount(0);
  await expect(page).toHaveURL(address);
});

test("completion adds a field and then its value", async ({ reader, page }) => {
  await reader.openCard(cardText());
  await reader.lines.getByText('"capabilities"', { exact: true }).click();
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type('"str');
  await expect(page.locator(".suggest-widget")).toContainText("streaming");
  // A label that the page's styles push out of its row is still in the DOM.
  await expect(page.locator(".suggest-widget .label-name").first()).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press("Enter");
  expect(JSON.parse(await reader.text()).capabilities).toEqual({ streaming: true });
});

test("a file opens exactly, formats without changing a value, and can be undone", async ({ reader, page }) => {
  const text = '\ufeff{"name":"A","skills":[],"n":1.10}\r\n';
  const open = (buffer) => page.locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer });
  await reader.openCard(cardText());
  await open(Buffer.from(text, "utf16le"));
  await expect(reader.notice).toContainText("a.json is not UTF-8");
  await expect(reader.verdict).toHaveText(/^Not checked/);
  await expect(reader.panel).toBeEmpty();
  await reader.button("Undo").click();
  await open(Buffer.from(text));
  await expect(reader.notice).toContainText("Opened a.json");
  expect(await reader.text()).toBe(text);
  await reader.button("Format").click();
  await expect.poll(() => reader.text()).toBe('{\r\n  "name": "A",\r\n  "skills": [],\r\n  "n": 1.10\r\n}\r\n');
  await reader.button("Undo").click();
  expect(await reader.text()).toBe(text);
});

test("completion starts a card, adds a missing comma and fills a list", async ({ reader, page }) => {
  const { keyboard } = page;
  async function accept(label) {
    await expect(page.locator(".suggest-widget.visible .focused")).toContainText(label);
    await keyboard.press("Enter");
  }
  await reader.open();
  await reader.lines.click();
  for (const key of ["ControlOrMeta+a", "Delete", "Control+Space"]) await keyboard.press(key);
  await accept("Minimal 1.0 card");
  await expect(reader.verdict).toHaveText(/^Valid A2A 1\.0/);

  for (const key of ["ArrowUp", "End", "ArrowUp", "ArrowUp", "End", "Enter"]) await keyboard.press(key);
  await keyboard.type("inputM");
  await accept("inputModes");
  await keyboard.press("Control+Space");
  await accept("text/plain");
  expect(JSON.parse(await reader.text()).skills[0].inputModes).toEqual(["text/plain"]);
});

test("Enter after a value typed in full starts a line", async ({ reader, page }) => {
  await reader.open();
  await reader.paste('{"capabilities": {"streaming": ');
  await page.keyboard.press("End");
  await page.keyboard.type("fals");
  await expect(page.locator(".suggest-widget.visible")).toContainText("false");
  await page.keyboard.type("e\n");
  expect(await reader.text()).toMatch(/: false\n/);
});

test("a download has the pasted line ends, also after an edit", async ({ reader, page }) => {
  await reader.open();
  for (const lineEnd of ["\r\n", "\n"]) {
    const text = cardText().replaceAll("\n", lineEnd);
    await reader.paste(text);
    expect(await reader.text()).toBe(text);
    await reader.lines.click();
    for (const key of ["ControlOrMeta+End", "Enter"]) await page.keyboard.press(key);
    expect(await reader.text()).toBe(text + lineEnd);
  }
});

test("the box that F8 opens shows the whole message, also in a narrowed window", async ({ reader, page }) => {
  await reader.openCard(cardText({ security: [{ key: [] }] }));
  await page.setViewportSize({ width: 900, height: 860 });
  await page.locator(".squiggly-warning, .squiggly-error").first().waitFor();
  await reader.lines.click();
  await page.keyboard.press("F8");
  const message = page.locator(".marker-widget .message");
  await expect(message).toContainText("security");
  await expect(message).toBeInViewport({ ratio: 1 });
});

test("a search of the fields holds across versions", async ({ reader, page }) => {
  await page.goto(`${reader.url}#/fields/1.0/AgentCard/name`);
  await page.getByRole("searchbox").fill("skills[0].tags");
  await page.getByRole("link", { name: "0.3", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Fields of an A2A 0.3 card" })).toBeVisible();
  await expect(fieldRows(page)).toHaveText([/^tagslist of string/]);
});

test("a search of the fields or the rules starts at its first match", async ({ reader, page }) => {
  const firstMatches = { "fields/1.0/OAuthFlows": fieldRows(page), "rules/oauth-flows": page.getByRole("article") };
  for (const [route, matches] of Object.entries(firstMatches)) {
    await page.goto(`${reader.url}#/${route}`);
    await expect(page.locator("main [tabindex='-1']:focus")).toBeInViewport();
    await page.getByRole("searchbox").fill("url");
    await expect(matches.first()).toBeInViewport();
  }
});

test("Back from Fields returns the focus to the finding", async ({ reader, page }) => {
  await reader.openCard(cardText({ version: 14 }));
  await reader.button("wrong-type · AgentCard.version").click();
  const link = reader.panel.getByRole("link", { name: "Open in Fields" });
  await link.press("Enter");
  await expect(reader.targeted).toBeFocused();
  await page.goBack();
  await expect(link).toBeFocused();
});

test("the version can be pinned", async ({ reader, page }) => {
  await reader.openCard(olderCardText());
  await expect(reader.verdict).toHaveText(/^Valid A2A 0\.3/);
  await page.getByLabel("A2A version").selectOption("1.0");
  await expect(reader.verdict).toHaveText(/^Invalid A2A 1\.0 \(pinned\)/);
});

test("the Card view says sign-in in words, selects JSON, and outlasts a broken edit", async ({ reader, page }) => {
  await reader.open();
  await reader.openExample("Full 1.0 card");
  await reader.show("Card");
  await expect(reader.panel).toContainText(
    "API key in header X-Key and a client certificate, or OAuth with scope read",
  );
  await reader.panel.getByRole("button", { name: /GRPC/ }).click();
  expect(JSON.parse(await reader.selection()).protocolBinding).toBe("GRPC");
  await page.keyboard.type("oops");
  await expect(reader.panel).toContainText("last readable card");
  await expect(reader.panel).toContainText("Passage window");
});

test("the field reference is searchable, and its minimal card opens in the reader", async ({ reader, page }) => {
  await page.goto(`${reader.url}#/fields/0.3`);
  await expect(page.locator("#AgentProvider pre")).toContainText('"organization": "Harbour Data"');
  await page.getByRole("searchbox").fill("preferredtransport");
  await expect(fieldRows(page)).toHaveCount(1);
  const schema = await page.request.get(
    reader.url + (await page.getByRole("link", { name: "JSON Schema" }).getAttribute("href")),
  );
  expect((await schema.json()).title).toBe("A2A 0.3 Agent Card");
  await reader.button("Open a minimal card in the reader").click();
  await expect(reader.verdict).toHaveText(/^Valid A2A 0\.3/);
});

firstVisit("the verdict needs at most 240 KB, no eval and no Monaco", async ({ reader, page }) => {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[id^=chip-]")) return;
      performance.mark("verdict");
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await reader.skipMonaco();
  const response = await page.goto(reader.url);
  await expect(reader.verdict).toHaveText(/^Invalid/);
  expect(response.headers()["content-security-policy"]).toContain("script-src 'self';");

  // Monaco's request brings small shared chunks with it, but only once the verdict is there.
  const earlyUrls = await page.evaluate(() => {
    const [verdict] = performance.getEntriesByName("verdict");
    const files = performance.getEntriesByType("resource");
    return files.filter(({ startTime }) => startTime < verdict.startTime).map(({ name }) => name);
  });
  expect(earlyUrls).toContainEqual(expect.stringMatching(/analysis\.worker/));
  // What a worker loads is on a timeline of its own.
  const worker = page.workers().find((each) => each.url().includes("analysis"));
  earlyUrls.push(...(await worker.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name))));
  let total = 0;
  for (const url of new Set([reader.url, ...earlyUrls])) {
    total += gzipSync(await (await page.request.get(url)).body()).length;
  }
  expect(total).toBeLessThanOrEqual(240_000);

  await page.getByRole("textbox", { name: "Card JSON" }).fill(cardText());
  await expect(reader.verdict).toHaveText(/^Valid/);
});

test("the Card view shows what can be made out in a wrapped or commented card", async ({ reader }) => {
  await reader.openCard(`{"agentCard": ${cardText({ name: "Wrapped" })} // from the registry\n}`);
  await reader.show("Card");
  await expect(reader.panel).toContainText("Clients cannot read this text");
  await expect(reader.panel.getByRole("heading", { name: "Wrapped" })).toBeVisible();
});
