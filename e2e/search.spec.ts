import { startAgent } from "../test/support/agents.ts";
import { expect, test } from "./fixtures.ts";

test.use({ viewport: { width: 1280, height: 800 } });

test("a wrong version, path and flag go from Fetch to a confirmed card by the offered fixes", async ({
  reader,
  page,
  running,
}) => {
  const lie = ({ supportedInterfaces: [rpc], ...card }) => ({
    ...card,
    supportedInterfaces: [{ ...rpc, url: `${rpc.url}/v1`, protocolVersion: "0.3" }],
    capabilities: { streaming: true },
  });
  const agent = await running(startAgent({ lie }));
  const conclusion = page.getByRole("group", { name: "Conclusion" });
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(agent.url);
  await expect(reader.verdict).toHaveText(/^Valid/);
  await reader.show("Connection");
  await reader.button("Run live check").click();

  await expect(conclusion).toContainText("Fails because of the card: The address gives no JSONRPC reply");
  await expect(conclusion).toContainText(`The agent speaks 1.0 over JSONRPC at ${agent.url}/rpc.`);
  await expect(conclusion).toBeInViewport({ ratio: 1 });
  await reader.button(`Change the version to 1.0 and the url to ${agent.url}/rpc`).click();
  await expect(conclusion).toContainText("Fails because of the card: The agent contradicts its card on streaming.");
  await conclusion.getByRole("button", { name: /false/ }).click();

  await expect(conclusion).toHaveText(/^Works: The agent answers in JSONRPC and A2A 1\.0\.$/);
  await expect(reader.verdict).toHaveText(/^Works Valid card/);
  expect(agent.activity.executions).toBe(0);
});
