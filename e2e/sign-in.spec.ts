import { decodePermalink } from "../src/core/share/permalink.ts";
import { startAgent } from "../test/support/agents.ts";
import { CLIENT, requiringToken, startTokenServer, TOKEN } from "../test/support/token-server.ts";
import { expect, test } from "./fixtures.ts";

test("a token from the card's flow gets in once its origin is allowed, and is kept nowhere", async ({
  reader,
  page,
  running,
}) => {
  const tokens = await running(startTokenServer());
  const agent = await running(startAgent({ token: TOKEN, guarded: true, lie: requiringToken(tokens) }));
  await reader.open();
  await reader.fetch(`localhost:${agent.port}`);
  await expect(reader.verdict).toHaveText(/^Valid/);
  await reader.lines.click();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.insertText('"x-edited": true,');
  await reader.show("Connection");
  await reader.button("Run live check").click();

  await page.getByLabel("Client ID").fill(CLIENT.id);
  await page.getByLabel("Client secret").fill(CLIENT.secret);
  expect(tokens.forms).toEqual([]);
  await reader.button(`Get a token from 127.0.0.1:${tokens.port}`).click();
  await expect(page.getByLabel("Bearer token")).toHaveValue(TOKEN);
  await reader.button("Try again with these").click();
  await expect(reader.panel).toContainText(`given for http://localhost:${agent.port}, so ${agent.url} did not`);
  await reader.button(`Allow ${agent.url}`).click();
  await reader.button("Try again with these").click();
  await expect(reader.panel.getByText("Endpoint: confirmed")).toHaveCount(3);
  await expect(reader.lines).toContainText("x-edited");

  const shown = await page.locator("body").textContent();
  await reader.button("Copy report").click();
  await expect.poll(() => reader.clipboard()).toContain("Tide Tables");
  const report = await reader.clipboard();
  await reader.button("Share").click();
  await expect(reader.notice).toContainText("Link copied");
  const link = await reader.clipboard();
  const shared = await decodePermalink(new URL(link).hash.slice(1));
  expect(shared.text).toContain("x-edited");
  const stored = [
    await page.context().storageState({ indexedDB: true }),
    await page.evaluate(() => JSON.stringify(sessionStorage)),
  ];
  for (const secret of [TOKEN, CLIENT.secret])
    expect(JSON.stringify([shown, report, shared, stored, page.url()])).not.toContain(secret);
});
