import { readFileSync } from "node:fs";
import { CLIENT_CREDENTIALS, oauth, requiring } from "../src/core/rules/samples.ts";
import { CARD, cardText, olderCardText } from "../test/support/cards.ts";
import { expect, test } from "./fixtures.ts";

test("the Card tab shows each address of a flow, and a drag selects it", async ({ reader, page }) => {
  await reader.openCard(readFileSync("test/fixtures/cases/cards/ok-full.json", "utf8"));
  await reader.show("Card");
  await expect(reader.panel).toContainText("Authorization URLhttps://auth.example.com/authorize");
  await expect(reader.panel).toContainText("Token URLhttps://auth.example.com/token");
  await expect(reader.panel).toContainText("read Read tide tables");

  const address = reader.panel.getByText("https://auth.example.com/authorize");
  for (const value of [address, reader.panel.getByText("https://example.com", { exact: true })]) {
    await value.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const { x, y, width, height } = await value.boundingBox();
    await page.mouse.move(x + 1, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width - 1, y + height / 2, { steps: 4 });
    await page.mouse.up();
    expect(await reader.selection()).toBe(await value.textContent());
  }
  await reader.button("https://auth.example.com/authorize").press("Enter");
  expect(await reader.selection()).toBe('"authorizationUrl": "https://auth.example.com/authorize"');
});

test("the Card tab says what clients skip", async ({ reader }) => {
  await reader.openCard(cardText({ authentication: { schemes: ["bearer"], credentials: "opensesame" } }));
  await reader.show("Card");
  await expect(reader.panel).toContainText(/authentication in a form that today's clients skip.*Schemesbearer/);
  await expect(reader.panel).not.toContainText(/opensesame|asks for none/);
  await reader.paste(cardText({ securitySchemes: { main: oauth({}) }, security: [{ main: [] }] }));
  await expect(reader.panel).toContainText(/security is a field of A2A 0\.3.*JS 1\.x.* instead: no sign-in/);
});

test("the Card tab shows an address in a field that clients skip, and no other link", async ({ reader }) => {
  const section = reader.panel
    .locator("section")
    .filter({ has: reader.page.getByRole("heading", { name: "Address" }) });
  const interfaces = [{ baseUrl: "https://tides.example.com/rpc", docs: "https://example.com/docs" }];
  await reader.openCard(olderCardText({ interfaces, logo: "https://example.com/logo.png" }));
  await reader.show("Card");
  await expect(section.getByRole("listitem")).toHaveText([
    /JSONRPC/,
    "https://tides.example.com/rpcClients skip this address: they do not read interfaces[0].baseUrl.",
  ]);
  await reader.paste('{"name": "Tides", "capabilities": [], "endpoint": "http://localhost:8001/call", # for now\n}');
  await expect(section).toContainText("None that clients read.http://localhost:8001/callClients skip this address");
});

test("100,000 scopes are shown a page at a time", async ({ reader }) => {
  const names = Array.from({ length: 100_000 }, (_, index) => `s${index}`);
  const scopes = Object.fromEntries(names.map((name) => [name, ""]));
  const security = requiring(oauth({ clientCredentials: { ...CLIENT_CREDENTIALS, scopes } }), names.slice(0, 20));
  await reader.skipMonaco();
  await reader.openCard(JSON.stringify({ ...CARD, ...security }));
  await reader.show("Card");
  await reader.button("Show more (99950 left)").click();
  await expect(reader.button("s199")).toBeVisible();
  await reader.panel.getByText("Required schemes and scopes").click();
  await expect(reader.panel.locator("details")).toContainText("s19");
});

test("the Card tab leads with purpose and skills, and marks a bare skill and a misspelt flag", async ({ reader }) => {
  await reader.skipMonaco();
  await reader.openCard(cardText({ skills: ["Moon phases", ...CARD.skills], capabilities: { streeming: true } }));
  await reader.show("Card");
  const headings = [CARD.name, "Skills", "Address", "Sign-in", "Call it", "Capabilities", "About"];
  await expect(reader.panel.getByRole("heading")).toHaveText(headings);
  await expect(reader.panel).toContainText(/Moon phasesOnly a string.*Streaming: misnamed.*Clients skip streeming/);
});
