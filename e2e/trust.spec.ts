import { exportJWK, exportPKCS8 } from "jose";
import { BEARER, serving } from "../src/core/rules/samples.ts";
import { CARD, CARD_0_3, cardText, pretty } from "../test/support/cards.ts";
import { json, startMock } from "../test/support/mock.ts";
import { newSigner } from "../test/support/signing.ts";
import { expect, firstVisit, test } from "./fixtures.ts";

firstVisit(
  "a pasted key verifies a card, loads the code for it only then, and exposes a tampered card",
  async ({ reader, page }) => {
    const scripts = [];
    page.on("response", async (response) => scripts.push(await response.text().catch(() => "")));
    const hasCryptography = () => scripts.some((script) => script.includes("subtle.verify"));
    const { sign, pem } = await newSigner();
    const signed = { ...(await sign({ ...CARD, capabilities: { streaming: true } })), vendor: "added later" };
    await reader.openCard(pretty(signed));
    await reader.show("Signatures");
    await expect(reader.panel).toContainText(/Unchecked.*algES256/);
    expect(hasCryptography()).toBe(false);

    await page.getByLabel(/^Public key/).fill("hello");
    await expect(reader.panel).toContainText("not a JWK");
    await page.getByLabel(/^Public key/).fill(pem);
    await expect(reader.panel).toContainText(/Verified in the spec's form.*Not coveredvendor/);
    await expect.poll(hasCryptography).toBe(true);
    await reader.panel.getByText("Signed bytes").click();
    await expect(reader.panel.locator("pre")).toContainText('{"capabilities":{"streaming":true},"defaultInputModes"');

    await reader.paste(pretty({ ...signed, ...serving({ url: "https://attacker.example.com/a2a" }) }));
    await expect(reader.panel).toContainText("Failed");
    await expect(reader.verdict).toHaveText(/^Invalid/);
  },
);

test("the key set at jku is fetched only when asked, and leaves a pasted key alone", async ({
  reader,
  page,
  running,
}) => {
  const host = await running(startMock());
  const { sign, jwk, pem } = await newSigner("EdDSA", { jku: `${host.url}/keys` });
  host.routes["/keys"] = json({ keys: [jwk] });
  await reader.skipMonaco();
  await reader.openCard(pretty(await sign(CARD)));
  await reader.show("Signatures");
  await page.getByLabel(/^Public key/).fill(pem);
  await reader.button("Fetch the keys at jku").click();
  expect(host.connections()).toBe(0);
  await reader.button("Contact them").click();
  await expect(reader.panel).toContainText("The pasted key is the one in use");
  await expect(page.getByLabel(/^Public key/)).toHaveValue(pem);
  await page.getByLabel(/^Public key/).clear();
  await expect(reader.panel).toContainText("Verified");
  await expect(reader.panel).toContainText("proves nothing about the provider");

  host.routes["/keys"] = json({ keys: [{ ...jwk, revoked: true }] });
  await reader.button("Fetch the keys at jku").click();
  await reader.button("Contact them").click();
  await expect(reader.verdict).toHaveText(/^Not verified.*revoked/);
});

test("a hybrid whose url is not covered is verified only in part, and each SDK has its say", async ({
  reader,
  page,
}) => {
  const { sign, pem } = await newSigner();
  await reader.skipMonaco();
  await reader.openCard(pretty({ ...CARD_0_3, ...(await sign(CARD)), url: "https://attacker.example.com/a2a" }));
  await reader.show("Signatures");
  await page.getByLabel(/^Public key/).fill(pem);
  await expect(reader.panel.locator("span[data-tone=error]")).toHaveText("Verified in part");
  await expect(reader.verdict).toHaveText(/^Invalid/);
  await expect(reader.panel).toContainText(/JS 1.xAccepts it.*Python 0.3Refuses it.*Not covered.*url/);
});

test("a pasted key fails a card that has lost its signatures, as --key does", async ({ reader, page }) => {
  await reader.skipMonaco();
  await reader.openCard(pretty(CARD));
  await reader.show("Signatures");
  await page.getByLabel(/^Public key/).fill((await newSigner()).pem);
  await expect(reader.verdict).toHaveText(/^Invalid/);
  await expect(reader.panel).toContainText("The pasted key demands a signature");
  await page.getByLabel(/^Public key/).clear();
  await expect(reader.verdict).toHaveText(/^Valid/);
});

test("a private key is turned away wherever it is pasted, and never stored", async ({ reader, page }) => {
  const { sign, privateKey } = await newSigner();
  const [pem, jwk] = [await exportPKCS8(privateKey), await exportJWK(privateKey)];
  const text = pretty(await sign(CARD));
  await reader.openCard(text);
  await reader.paste(pem);
  await expect(reader.notice).toContainText("That is a private key");
  await reader.button("Dismiss").click();

  await page.setViewportSize({ width: 390, height: 700 });
  await reader.show("Signatures");
  await page.getByLabel(/^Public key/).fill(pretty(jwk));
  await expect(reader.notice).toContainText("That is a private key");
  await expect(reader.notice).toBeInViewport();
  await expect(page.getByLabel(/^Public key/)).toHaveValue("");
  await expect(reader.panel).toContainText("Unchecked");
  await expect.poll(() => reader.storedTexts()).toContain(text);
  expect((await reader.storedTexts()).join()).not.toMatch(/PRIVATE KEY/);
  expect(await reader.text()).toBe(text);
});

test("the Clients tab says what each client loses, and leads to the cause", async ({ reader }) => {
  await reader.openCard(cardText({ securitySchemes: { main: BEARER }, security: [{ main: [] }] }));
  await reader.show("Clients");
  const row = (name) => reader.panel.getByRole("listitem").filter({ has: reader.page.getByRole("heading", { name }) });
  await expect(row("JS 1.x")).toContainText(/with losses.*No sign-in/);
  await expect(row("Python 1.x")).toContainText("A bearer token");
  await expect(row("JS 0.3")).toContainText("Cannot use the card");
  await row("JS 1.x")
    .getByRole("button", { name: /other-version-field/ })
    .click();
  expect(await reader.selection()).toBe('"security"');
});
