import { spawnSync } from "node:child_process";
import { cardText } from "../test/support/cards.ts";
import { BIN } from "../test/support/command.ts";
import { defaultCardOf } from "../test/support/frameworks.ts";
import { expect, test } from "./fixtures.ts";

test("a framework's card gets its cure, to copy", async ({ reader }) => {
  await reader.openCard(defaultCardOf("agno"));
  await expect(reader.panel).toContainText("Served by Agno.");
  const nulls = reader.panel.getByRole("listitem").filter({ hasText: "null-value" });
  await expect(nulls).toHaveCount(1);
  await nulls.getByText("Show the code").click();
  await expect(nulls.getByRole("insertion").first()).toHaveText("+import json");
  await nulls.getByRole("button", { name: "Copy the new lines" }).click();
  await expect.poll(() => reader.clipboard()).toMatch(/^import json\n[^…]*call_next\(request\)$/);

  await nulls.getByRole("button", { name: /^Fix/ }).click();
  await expect(nulls).toHaveCount(0);
});

test("the user names a framework that the card does not reveal, for that card only", async ({ reader }) => {
  await reader.openCard(defaultCardOf("strands-python"));
  const choice = reader.panel.getByLabel("Framework");
  await choice.waitFor();
  await expect(reader.panel).not.toContainText("Served by");
  await choice.selectOption("strands-python");
  await expect(reader.panel).toContainText("Override public_agent_card");
  await reader.show("Clients");
  await expect(reader.panel).toContainText("Strands has no setting for that");

  await reader.paste(defaultCardOf("mastra"));
  await expect(reader.panel).toContainText("The remedies are for Mastra.");
});

test("Call it gives the command's program in each language, and says when there is nothing to call", async ({
  reader,
}) => {
  const input = cardText();
  await reader.openCard(input);
  await reader.show("Card");
  for (const name of ["curl", "JS", "Python"]) {
    await reader.panel.getByRole("button", { name, exact: true }).click();
    const { stdout } = spawnSync(process.execPath, [BIN, "snippet", "--lang", name.toLowerCase(), "-"], { input });
    await expect.poll(() => reader.panel.getByLabel("The first call").textContent()).toBe(String(stdout));
  }
  await reader.panel.getByRole("button", { name: "Copy" }).click();
  await expect.poll(() => reader.clipboard()).toContain("asyncio.run(main())");

  await reader.paste(
    cardText({ supportedInterfaces: [{ url: "example.com:443", protocolBinding: "GRPC", protocolVersion: "1.0" }] }),
  );
  await reader.show("Card");
  await expect(reader.panel).toContainText("example.com:443");
  await reader.panel.getByRole("button", { name: "curl" }).click();
  await expect(reader.panel).toContainText("no JSON-RPC or HTTP+JSON interface");
});
