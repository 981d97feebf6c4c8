import { startAgent } from "../test/support/agents.ts";
import { cardText } from "../test/support/cards.ts";
import { closedPort, reply, stall, startMock } from "../test/support/mock.ts";
import { expect, test } from "./fixtures.ts";

for (const version of ["1.0", "0.3"]) {
  test(`fetches from a real ${version} agent that sends no CORS headers`, async ({ reader, running }) => {
    const agent = await running(startAgent({ version }));
    const direct = await fetch(`${agent.url}/.well-known/agent-card.json`);
    expect(direct.headers.has("access-control-allow-origin")).toBe(false);

    await reader.skipMonaco();
    await reader.open();
    await reader.fetch(`127.0.0.1:${agent.port}`);
    await expect(reader.notice).toContainText(`Fetched ${direct.url}`);
    await expect(reader.verdict).toContainText(`Valid A2A ${version}`);
    expect(JSON.parse(await reader.text())).toEqual(await direct.json());
  });
}

test("a failed fetch says why and leaves the text alone", async ({ reader, running }) => {
  const site = await running(startMock({ "/page.json": reply(200, "<html>"), "/locked.json": reply(401) }));
  await reader.skipMonaco();
  await reader.openCard(cardText());
  for (const [address, cause] of [
    [`127.0.0.1:${await closedPort()}`, "refused the connection"],
    [site.url, "answered 404"],
    [`${site.url}/page.json`, "HTML page"],
    [`${site.url}/locked.json`, "protected"],
    ["two words", "is not an address"],
  ]) {
    await reader.fetch(address);
    await expect(reader.verdict).toContainText(cause);
  }
  expect(await reader.text()).toBe(cardText());
});

test("a slow fetch shows what it is trying, and can be cancelled", async ({ reader, running }) => {
  const agent = await running(startMock({ "*": stall }));
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(agent.url);
  await expect(reader.notice).toContainText(`Trying ${agent.url}/.well-known/agent-card.json`);
  await reader.button("Cancel").click();
  await expect(reader.button("Cancel")).toBeHidden();
});
