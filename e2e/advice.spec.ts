// The page words advice with its own buttons, lists a repeated fault once, and masks only what a server says.
import { requiring } from "../src/core/rules/samples.ts";
import { cardText, olderCardText } from "../test/support/cards.ts";
import { current, guarded, rpc, startMockAgent } from "../test/support/mock-agents.ts";
import { reply, startMock } from "../test/support/mock.ts";
import { expect, test } from "./fixtures.ts";

const COMMAND_LINE = /(^|\s)--[a-z]|cardlens [a-z]/;

test("advice names the page's controls, and no flag", async ({ reader, page, running }) => {
  const locked = await running(startMock({ "*": reply(401) }));
  const agent = await running(startMockAgent({ card: current(), agent: guarded(rpc()) }));
  async function expectAdvice(where, words) {
    await expect(where).toContainText(words);
    expect(await page.locator("main").innerText()).not.toMatch(COMMAND_LINE);
  }
  await reader.skipMonaco();
  await reader.openCard(olderCardText({ protocolVersion: "1.0" }));
  await reader.button("Fix all").click();
  await expectAdvice(page.getByRole("dialog"), 'choose "1.0 only" under Convert');
  await reader.button("Cancel").click();

  await reader.openExample("Minimal 1.0 card");
  await reader.show("Clients");
  await expectAdvice(reader.panel, 'choose "Both versions"');

  await reader.fetch(locked.url);
  await expectAdvice(reader.verdict, "Use Sign in, in the Connection tab.");

  await reader.fetch(agent.url);
  await expect(reader.notice).toContainText("Fetched");
  await reader.button("Run live check").click();
  await expectAdvice(page.getByRole("group", { name: "Conclusion" }), "Use Sign in, in the Connection tab.");
  await reader.show("Problems");
  await expectAdvice(reader.panel, "Use Sign in, in the Connection tab.");
});

test("a repeated fault is listed once, marked at each place, and fixed by one button", async ({ reader, page }) => {
  const withMode = (mode) => cardText({ defaultInputModes: [mode], defaultOutputModes: [mode] });
  await reader.openCard(withMode("text"));
  const listed = reader.panel.getByRole("listitem").filter({ hasText: "media-type" });
  await expect(listed).toHaveText([/and 1 more place/]);
  await expect(page.locator(".squiggly-warning")).toHaveCount(2);

  await listed.getByRole("button", { name: /^Fix/ }).click();
  await expect(page.locator(".squiggly-warning")).toHaveCount(0);
  expect(await reader.text()).toBe(withMode("text/plain"));
});

test("the password agent is masked in the server's words, and nowhere else", async ({ reader, page, running }) => {
  const basic = requiring({ httpAuthSecurityScheme: { scheme: "Basic" } });
  const { url } = await running(
    startMockAgent({
      card: (origin) => current(basic, { url: `${origin}/agent` })(origin),
      agent: reply(500, "Bad password agent"),
    }),
  );
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(url);
  await expect(reader.notice).toContainText("Fetched");
  await reader.show("Connection");
  await reader.panel.getByText("Sign in", { exact: true }).click();
  await page.getByLabel("User name").fill("me");
  await page.getByLabel("Password").fill("agent");
  // The card must also arrive whole from a fetch that carries the password.
  await reader.button("Dismiss").click();
  await reader.button("Fetch").click();
  await expect(reader.notice).toContainText(`Fetched ${url}/.well-known/agent-card.json`);
  await reader.button("Run live check").click();

  const conclusion = page.getByRole("group", { name: "Conclusion" });
  await expect(conclusion).toContainText("Bad password …");
  await expect(conclusion).toContainText("Look in the agent's log");
  await expect(page.locator("main")).not.toContainText("Bad password agent");
  await reader.show("Card");
  await expect(reader.panel).toContainText(`${url}/agent`);
  await reader.button("curl").click();
  await expect(reader.panel.getByLabel("The first call")).toContainText(`'${url}/agent'`);
});
