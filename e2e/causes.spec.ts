import { BEARER, requiring } from "../src/core/rules/samples.ts";
import { inspect } from "../src/node/index.ts";
import {
  current,
  error,
  guarded,
  jsonRpc,
  rpc,
  startMockAgent,
  STREAMS,
  TOKEN,
  WORDS,
} from "../test/support/mock-agents.ts";
import { reply, startMock } from "../test/support/mock.ts";
import { expect, test } from "./fixtures.ts";

async function connect(reader, url) {
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(url);
  await expect(reader.notice).toContainText("Fetched");
  await reader.show("Connection");
}

const CAUSES = {
  "Fails because of the card Invalid card": { agent: guarded(rpc()), header: `Authorization: Bearer ${TOKEN}` },
  "Fails because of the agent Valid card": { agent: jsonRpc(() => error(-32603, "No database"), 500) },
  "Fails because of the network Valid card": { agent: reply(502) },
  "Could not be tried because of your request Valid card": {
    agent: guarded(rpc()),
    card: current(requiring(BEARER)),
    header: "Authorization: Bearer mistyped",
  },
  "Could not be tried Valid card": { agent: jsonRpc(() => error(-32601)) },
};

for (const [headline, { agent, card = current(), header }] of Object.entries(CAUSES))
  test(`the page and the command agree on "${headline}"`, async ({ reader, page, running }) => {
    const { url } = await running(startMockAgent({ card, agent }));
    const { conclusion, clients } = await inspect(url, { live: true, headers: header && [header] });
    await connect(reader, url);
    if (header) {
      await reader.panel.getByText("Sign in", { exact: true }).click();
      await page.getByLabel("Headers for").fill(header);
    }
    await reader.button("Run live check").click();
    await expect(reader.verdict).toHaveText(new RegExp(`^${headline}`));
    await expect(reader.verdict).toContainText(conclusion.reason);
    for (const { client, usable } of clients)
      await expect(page.locator(`[id="chip-${client}"]`)).toHaveAttribute("data-tone", usable ? "good" : "error");
  });

test("a refused stream is sent again plain, and the fix of the flag needs no second message", async ({
  reader,
  page,
  running,
}) => {
  const { url } = await running(startMockAgent({ card: current(STREAMS), agent: rpc() }));
  await connect(reader, url);
  await page.getByRole("textbox", { name: "Message" }).fill("When?");
  await reader.button("Send message").click();
  await expect(reader.verdict).toHaveText(/^Fails because of the card/);
  await expect(reader.panel).toContainText(WORDS);
  await page.locator('[id="chip-python-1"]').click();
  await expect(page.getByRole("region", { name: "Python 1.x" })).toContainText(/Shown by a call.*It streams/);
  await reader.show("Problems");
  await reader.panel.getByRole("button", { name: /streaming to false/ }).click();
  await expect(reader.verdict).toHaveText(/^Works Valid card/);
});

test("an address with no card says that an agent answers there", async ({ reader, running }) => {
  const { url } = await running(startMock({ "/": rpc() }));
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(url);
  await expect(reader.verdict).toContainText(`An agent answers at ${url}/`);
});
