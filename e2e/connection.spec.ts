import { ANSWER, startAgent } from "../test/support/agents.ts";
import { CARD, pretty } from "../test/support/cards.ts";
import { json, reply, startMock } from "../test/support/mock.ts";
import { expect, test } from "./fixtures.ts";

test("from an address to a contradicted flag, marked in the editor until it is corrected", async ({
  reader,
  page,
  running,
}) => {
  const agent = await running(startAgent({ lie: (card) => ({ ...card, capabilities: { streaming: true } }) }));
  await reader.open();
  await reader.fetch(agent.url);
  await expect(reader.verdict).toHaveText(/^Valid/);
  await reader.show("Connection");
  await reader.panel.getByText("Checklist for publishing").click();
  await expect(page.getByRole("list", { name: "Checklist for publishing" })).toContainText("not tested");
  await reader.button("Run live check").click();

  await expect(reader.verdict).toHaveText(/^Fails because of the card Invalid card .* 1 error/);
  await expect(page.getByRole("list", { name: "Checklist for publishing" })).toContainText("Contradicted: streaming");
  await reader.panel.getByText("Calls and replies").click();
  await reader.panel.getByText("Streaming on: contradicted").first().click();
  await expect(reader.panel.locator("details[open] details[open]")).toContainText(/curl .*SubscribeToTask[^]*-32004/);

  await reader.show("Problems");
  await reader.panel.getByRole("button", { name: /agent contradicts/ }).click();
  await expect(page.locator(".squiggly-error")).toHaveCount(1);
  expect(await reader.selection()).toBe("true");
  await page.keyboard.type("false");
  await expect(reader.verdict).toHaveText(/^Works Valid card/);
  expect(agent.activity.executions).toBe(0);
});

test("a pasted card's hosts are listed, and contacted only after a yes", async ({ reader, page, running }) => {
  const agent = await running(startAgent());
  await reader.skipMonaco();
  await reader.openCard(pretty(agent.card));
  await reader.show("Connection");
  await reader.button("Run live check").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText(
    [agent.port, agent.grpcPort].map((port) => `127.0.0.1:${port}`),
  );
  expect(agent.connections()).toBe(0);
  await reader.button("Contact them").click();
  await expect(reader.panel.getByText("Endpoint: confirmed")).toHaveCount(3);

  await page.getByRole("textbox", { name: "Message" }).fill("When?");
  await reader.button("Send message").click();
  await reader.button("Contact them").click();
  await expect(reader.panel).toContainText(ANSWER);
});

test("a protected card opens with a header, which stays with its origin and out of storage", async ({
  reader,
  page,
  running,
}) => {
  const locked = await running(
    startMock({ "*": (request, response) => (request.headers["x-key"] ? json(CARD) : reply(401))(request, response) }),
  );
  const other = await running(startMock());
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(locked.url);
  await page.getByLabel(/^Headers for/).fill("X-Key: hunter2");
  await reader.button("Try again with these").click();
  await expect(reader.verdict).toHaveText(/^Valid/);
  await reader.show("Problems");
  await expect(reader.panel).toContainText("Without your credentials");
  await reader.fetch(other.url);
  await expect(reader.verdict).toContainText("404");
  await page.reload();
  expect(JSON.stringify([other.requests, await page.context().storageState({ indexedDB: true })])).not.toContain(
    "hunter2",
  );
});

test("both bodies can be seen when the card depends on A2A-Version", async ({ reader, page, running }) => {
  const agent = await running(startAgent({ compat: true }));
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(agent.url);
  await reader.show("Connection");
  await expect(page.getByRole("list", { name: "Where clients look" })).toContainText("find this card");
  await reader.button("Show the difference").click();
  await expect(page.getByRole("dialog")).toContainText("preferredTransport");
  await reader.button("Open the second card").click();
  await expect(reader.verdict).toContainText("hybrid");
});

test("a second fetch notices a change under the same version", async ({ reader, running }) => {
  const agent = await running(startMock({ "*": json(CARD) }));
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(agent.url);
  await expect(reader.verdict).toHaveText(/^Valid/);
  agent.routes["*"] = json({ ...CARD, name: "Renamed" });
  await reader.button("Fetch").click();
  await expect(reader.panel).toContainText("changed between two fetches");
});
