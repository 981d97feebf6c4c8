// A result belongs to the text, the address and the run that gave it.
import { encodePermalink } from "../src/core/share/permalink.ts";
import { ANSWER, QUESTION, startAgent } from "../test/support/agents.ts";
import { cardText } from "../test/support/cards.ts";
import { CLIENT, requiringToken, startTokenServer, TOKEN } from "../test/support/token-server.ts";
import { expect, test } from "./fixtures.ts";

const conclusionOf = ({ page }) => page.getByRole("group", { name: "Conclusion" });
const addressOf = ({ page }) => page.getByRole("textbox", { name: "Agent URL" });

async function connect(reader, agent) {
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(agent.url);
  await expect(reader.notice).toContainText("Fetched");
  await reader.show("Connection");
}

async function send({ page }, text) {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.getByRole("button", { name: /^Send (message|reply)/ }).click();
}

test("when a checked agent has stopped, the verdict leads with the failed fetch", async ({ reader, page }) => {
  const agent = await startAgent();
  const chips = page.getByRole("group", { name: "Who can use the card" });
  try {
    await connect(reader, agent);
    await reader.button("Run live check").click();
    await expect(conclusionOf(reader).locator("svg").first()).toHaveAttribute("data-tone", "good");
  } finally {
    await agent.close();
  }
  await reader.button("Fetch").click();
  await expect(reader.verdict).toHaveText(/^No card fetched .*refused the connection/);
  await expect(page.getByText(/still holds the earlier text: Valid/)).toBeVisible();
  await expect(chips.or(conclusionOf(reader))).toHaveCount(0);

  await reader.button("Back to it").click();
  await expect(reader.verdict).toHaveText(/^Valid/);
  await expect(reader.button("Run live check")).toBeVisible();
  await expect(conclusionOf(reader)).toHaveCount(0);
});

test("a cancelled run does not show the result of the one before it", async ({ reader, page, running }) => {
  await connect(reader, await running(startAgent()));
  await reader.button("Run live check").click();
  await expect(conclusionOf(reader)).toBeVisible();
  await send(reader, "When?");
  await expect(reader.panel).toContainText(ANSWER);

  await page.route(/api\/(send|live)/, () => {});
  await send(reader, "And tomorrow?");
  await reader.button("Cancel").click();
  await expect(reader.button("Send message")).toBeVisible();
  await expect(reader.panel).not.toContainText(ANSWER);
  await reader.button("Run live check again").click();
  await reader.button("Cancel").click();
  await expect(conclusionOf(reader)).toHaveCount(0);
});

test("a reply that is refused keeps its task", async ({ reader, page, running }) => {
  await connect(reader, await running(startAgent({ token: TOKEN, guarded: true, behaviour: "asks back" })));
  const headers = page.getByLabel(/^Headers for/);
  await reader.panel.getByText("Sign in", { exact: true }).click();
  await headers.fill(`Authorization: Bearer ${TOKEN}`);
  await send(reader, "When?");
  await expect(reader.panel).toContainText(QUESTION);

  await headers.fill("Authorization: Bearer expired");
  await send(reader, "Brest");
  await expect(reader.panel).toContainText("401");
  await expect(reader.verdict).not.toContainText("--");
  await headers.fill(`Authorization: Bearer ${TOKEN}`);
  await reader.button("Send reply").click();
  await expect(reader.panel).toContainText(`Brest: ${ANSWER}`);
});

test("a failed message takes the green from the live check", async ({ reader, running }) => {
  await connect(reader, await running(startAgent({ behaviour: "fails late" })));
  await reader.button("Run live check").click();
  const mark = conclusionOf(reader).locator("svg").first();
  await expect(mark).toHaveAttribute("data-tone", "good");
  await send(reader, "When?");
  await expect(mark).not.toHaveAttribute("data-tone", "good");
});

test("a message's error goes with its fix, which the agent must then serve", async ({ reader, page, running }) => {
  await connect(reader, await running(startAgent({ lie: (card) => ({ ...card, capabilities: { streaming: true } }) })));
  await reader.button("Run live check").click();
  await expect(reader.verdict).toContainText("1 error");
  await send(reader, "When?");
  await expect(reader.panel.getByText("Raw exchange")).toHaveCount(2);
  await expect(page.getByText("must now serve this card")).toHaveCount(0);

  await conclusionOf(reader).getByRole("button").first().click();
  await expect(reader.verdict).toHaveText(/^Works .* a plain message/);
  await expect(reader.panel.getByText("Raw exchange")).toHaveCount(1);
  await expect(page.getByText("must now serve this card")).toBeVisible();
});

test("a token's message and the address stay with their agent", async ({ reader, page, running }) => {
  const lie = requiringToken(await running(startTokenServer()));
  const [first, second] = await Promise.all([1, 2].map(() => running(startAgent({ lie }))));
  await connect(reader, first);
  await reader.panel.getByText("Sign in", { exact: true }).click();
  await page.getByLabel("Client ID").fill(CLIENT.id);
  await page.getByLabel("Client secret").fill(CLIENT.secret);
  await page.getByRole("button", { name: /^Get a token/ }).click();
  await expect(reader.panel).toContainText("The token is filled in.");

  await reader.fetch(second.url);
  await expect(reader.notice).toContainText(`Fetched ${second.url}`);
  await expect(reader.panel).not.toContainText("The token is filled in.");
  await reader.button("Undo").click();
  await expect(addressOf(reader)).toHaveValue(first.url);

  await reader.openExample("0.3 card");
  await reader.fetch(second.url);
  await expect(reader.notice).toContainText(`Fetched ${second.url}`);
  await reader.button("Undo").click();
  await expect(addressOf(reader)).toHaveValue("");
});

test("a cut link is not handed on as an empty card", async ({ reader }) => {
  await reader.skipMonaco();
  await reader.open(`${reader.url}#${(await encodePermalink({ text: cardText() })).slice(0, -9)}`);
  for (const name of ["Share", "Copy report"]) {
    await reader.button("Dismiss").click();
    await reader.button(name).click();
    await expect(reader.notice).toContainText("Nothing was copied. This link is damaged");
  }
  expect(await reader.clipboard()).toBe("");
});
