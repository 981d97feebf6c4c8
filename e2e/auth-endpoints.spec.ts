import { oauth, requiring } from "../src/core/rules/samples.ts";
import { startAgent } from "../test/support/agents.ts";
import { pretty } from "../test/support/cards.ts";
import { startMock } from "../test/support/mock.ts";
import { expect, test } from "./fixtures.ts";

test("a token address is listed among the hosts, and looked at only after a yes", async ({ reader, page, running }) => {
  const [agent, tokens] = await Promise.all([running(startAgent({ guarded: true })), running(startMock())]);
  const scheme = oauth({ clientCredentials: { tokenUrl: `${tokens.url}/token`, scopes: {} } });
  await reader.skipMonaco();
  await reader.openCard(pretty({ ...agent.card, ...requiring(scheme) }));
  await reader.show("Connection");
  await reader.button("Run live check").click();
  await expect(page.getByRole("dialog")).toContainText(`127.0.0.1:${tokens.port}`);
  expect(tokens.connections()).toBe(0);

  await reader.button("Contact them").click();
  await reader.show("Problems");
  await expect(reader.panel).toContainText(/Clients cannot sign in through .* HTTP 404/);
});
