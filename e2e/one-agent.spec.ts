// An agent is an address with its credentials, card, key and evidence, and they change together.
import { WELL_KNOWN } from "../src/core/agent/http.ts";
import { BEARER, requiring } from "../src/core/rules/samples.ts";
import { ANSWER, QUESTION, startAgent } from "../test/support/agents.ts";
import { CARD, cardText, pretty } from "../test/support/cards.ts";
import { current, guarded, rpc, startMockAgent, TOKEN, WORDS } from "../test/support/mock-agents.ts";
import { json, reply, stall, startMock } from "../test/support/mock.ts";
import { newSigner } from "../test/support/signing.ts";
import { requiringToken, startTokenServer } from "../test/support/token-server.ts";
import { expect, test } from "./fixtures.ts";

const addressOf = ({ page }) => page.getByRole("textbox", { name: "Agent URL" });
const messageOf = ({ page }) => page.getByRole("textbox", { name: "Message" });
const keyOf = ({ page }) => page.getByLabel(/^Public key/);
const startSound = () => startMockAgent({ card: current(), agent: rpc() });
const startGuarded = () => startMockAgent({ card: current(requiring(BEARER)), agent: guarded(rpc()) });
const asFile = (text) => ({ name: "card.json", mimeType: "application/json", buffer: Buffer.from(text) });
const openFile = ({ page }, text) => page.locator("input[type=file]").setInputFiles(asFile(text));

async function connect(reader, address) {
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(address);
  await expect(reader.notice).toContainText("Fetched");
  await reader.show("Connection");
}

async function send(reader, text) {
  await messageOf(reader).fill(text);
  await reader.page.getByRole("button", { name: /^Send (message|reply)/ }).click();
}

test("after another agent's 401, a message goes nowhere until the page names its recipient again", async ({
  reader,
  page,
  running,
}) => {
  const first = await running(startAgent({ lie: requiringToken(await running(startTokenServer())) }));
  const second = await running(startMock({ "*": reply(401) }));
  await connect(reader, first.url);
  await expect(reader.panel).toContainText(`Sends one real message to ${first.url}/rpc`);
  await reader.fetch(second.url);
  await expect(reader.verdict).toHaveText(/^No card fetched/);
  await page.getByLabel("Bearer token").fill("for-the-second");
  await messageOf(reader).fill("When?");
  await messageOf(reader).press("Enter");
  await expect(reader.button("Send message")).toBeDisabled();
  await expect(page.getByLabel("Client ID")).toBeHidden();

  await reader.button("Use that agent").click();
  await expect(addressOf(reader)).toHaveValue(first.url);
  await expect(page.getByLabel("Bearer token")).toHaveValue("");
  expect(first.activity.executions).toBe(0);
  await reader.button("Send message").click();
  await expect(reader.verdict).toHaveText(/^Works/);
  expect(first.activity.executions).toBe(1);
});

test("an address that is only typed gets neither the card's token nor its verdict", async ({
  reader,
  page,
  running,
}) => {
  const first = await running(startAgent({ lie: requiringToken(await running(startTokenServer())) }));
  const second = await running(startMock());
  await connect(reader, first.url);
  await reader.panel.getByText("Sign in", { exact: true }).click();
  await expect(page.getByLabel("Client ID")).toBeVisible();
  await addressOf(reader).fill(second.url);
  await expect(page.getByLabel(`Headers for ${second.url}`)).toBeVisible();
  await expect(page.getByLabel("Client ID")).toBeHidden();
  await expect(reader.button("Run live check")).toBeDisabled();
  await expect(page.getByText(`This is about ${first.url},`)).toBeVisible();
  await reader.button("Back to it").click();
  await expect(addressOf(reader)).toHaveValue(first.url);
});

test("an opened card keeps the address of its own agent, and takes no other's", async ({ reader, running }) => {
  const [first, second] = await Promise.all([running(startSound()), running(startSound())]);
  await connect(reader, `${first.url}/a2a`);
  await openFile(reader, pretty({ ...first.card, version: "2.0.0" }));
  await expect(reader.notice).toContainText("Opened");
  await expect(addressOf(reader)).toHaveValue(`${first.url}/a2a`);

  await openFile(reader, pretty(second.card));
  await expect(addressOf(reader)).toHaveValue("");
  await send(reader, "When?");
  await reader.button("Contact them").click();
  await expect(reader.verdict).toHaveText(/^Works/);
  await expect(addressOf(reader)).toHaveValue(second.url);
});

test("a cancelled fetch brings back neither the earlier verdict nor its notice", async ({ reader, running }) => {
  const [agent, hanging] = await Promise.all([running(startSound()), running(startMock({ "*": stall }))]);
  await connect(reader, agent.url);
  await reader.button("Run live check").click();
  await expect(reader.verdict).toHaveText(/^Works/);

  for (const [{ url }, verdictAfter] of [
    [hanging, /^Works/],
    [agent, /^Valid/],
  ]) {
    agent.routes[WELL_KNOWN] = stall;
    await reader.fetch(url);
    await expect(reader.verdict).toHaveText(/^Fetching…/);
    await reader.button("Cancel").click();
    await expect(reader.verdict).toHaveText(`No card fetched You cancelled the fetch from ${url}.`);
    await expect(reader.notice).toHaveCount(0);
    await reader.button("Back to it").click();
    await expect(addressOf(reader)).toHaveValue(agent.url);
    await expect(reader.verdict).toHaveText(verdictAfter);
  }
});

test("the host's own card is not passed off as the card of a path", async ({ reader, running }) => {
  const host = await running(startMockAgent({ card: current(), agent: reply(404) }));
  await connect(reader, `${host.url}/billing`);
  await expect(reader.verdict).toContainText("may be another agent's");
  await expect(reader.verdict).toHaveAttribute("data-tone", "warning");
  await reader.show("Problems");
  await expect(reader.panel).toContainText('No card was found under "/billing"');
  await reader.fetch(host.url);
  await expect(reader.verdict).toHaveAttribute("data-tone", "good");
  await expect(reader.panel).not.toContainText("/billing");
});

test("evidence goes when the credentials change", async ({ reader, page, running }) => {
  await connect(reader, (await running(startGuarded())).url);
  await reader.button("Run live check").click();
  await expect(page.getByRole("group", { name: "Conclusion" })).toContainText("asks for the sign-in");
  await page.getByLabel("Bearer token").fill(TOKEN);
  await expect(reader.verdict).toHaveText(/^Valid/);
  await send(reader, "When?");
  await expect(reader.panel).toContainText(WORDS);
  await expect(reader.verdict).toHaveText(/^Works/);
  await reader.show("Problems");
  await expect(reader.panel).not.toContainText(/401|wrong error/);

  await reader.show("Connection");
  await reader.panel.getByText("Sign in", { exact: true }).click();
  await page.getByLabel("Bearer token").fill("another");
  await expect(reader.verdict).toHaveText(/^Valid/);
  await expect(reader.panel).not.toContainText(WORDS);
});

test("a key stays with its agent", async ({ reader, page, running }) => {
  const { sign, pem } = await newSigner();
  const signed = await running(startMock({ "*": json(await sign(CARD)) }));
  const unsigned = await running(startMock({ "*": json(CARD) }));
  await connect(reader, signed.url);
  await reader.show("Signatures");
  await keyOf(reader).fill(pem);
  await expect(reader.panel).toContainText("Verified");

  await reader.fetch(unsigned.url);
  await expect(page.getByText("Checked with no key")).toBeVisible();
  await expect(reader.verdict).toHaveText(/^Valid/);
  await expect(keyOf(reader)).toHaveValue("");
  await reader.button("Use the last key").click();
  await expect(reader.verdict).toHaveText(/^Invalid/);

  signed.routes["*"] = json({ ...CARD, version: "2.0.0" });
  await reader.fetch(signed.url);
  await expect(reader.notice).toContainText(`Fetched ${signed.url}`);
  await expect(keyOf(reader)).toHaveValue(pem);
  await expect(reader.verdict).toHaveText(/^Invalid/);

  await openFile(reader, cardText({ name: "Another agent" }));
  await expect(reader.verdict).toHaveText(/^Valid/);
});

test("a key that cannot be read is not followed by a green verdict or report", async ({ reader }) => {
  await reader.skipMonaco();
  await reader.openCard(cardText());
  await reader.show("Signatures");
  await keyOf(reader).fill('{"kty": "EC", "crv"');
  await expect(reader.verdict).toHaveText(/^Not verified The key cannot be used/);
  await expect(reader.verdict).toHaveAttribute("data-tone", "warning");
  await reader.button("Copy report").click();
  await expect(reader.notice).toContainText("Nothing was copied. The key cannot be used");
  await keyOf(reader).clear();
  await expect(reader.verdict).toHaveText(/^Valid/);
});

test("a protected card offers a bearer token, and a password if it asks for that", async ({
  reader,
  page,
  running,
}) => {
  const byToken = await running(startMock({ "*": guarded(json(CARD)) }));
  const byPassword = await running(startMock({ "*": reply(401, "", { "www-authenticate": 'Basic realm="tides"' }) }));
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(byPassword.url);
  await expect(page.getByLabel("Password")).toBeVisible();
  await reader.fetch(byToken.url);
  await expect(reader.verdict).toContainText(byToken.url);
  await expect(page.getByLabel("Password")).toBeHidden();
  await page.getByLabel("Bearer token").fill(TOKEN);
  await reader.button("Try again with these").click();
  await expect(reader.verdict).toHaveText(/^Valid/);
});

test("after a cancelled reply that finished its task, the next message starts a new task", async ({
  reader,
  page,
  running,
}) => {
  const agent = await running(startAgent({ behaviour: "asks back" }));
  await connect(reader, agent.url);
  await send(reader, "When?");
  await expect(reader.panel).toContainText(QUESTION);
  // The agent gets the reply, and the page never gets the answer.
  await page.route(/api\/send/, (route) => route.fetch(), { times: 1 });
  await send(reader, "Brest");
  await expect.poll(() => agent.activity.executions).toBe(2);
  await reader.button("Cancel").click();

  await reader.button("Send message").click();
  await expect(reader.panel).toContainText(QUESTION);
  await send(reader, "Cork");
  await expect(reader.panel).toContainText(`Cork: ${ANSWER}`);
});
