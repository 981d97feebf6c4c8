// The repair dialog writes what the user last said, and its notice tells what came of that.
import { serving } from "../src/core/rules/samples.ts";
import { CARD_0_3, cardText, olderCardText, skill } from "../test/support/cards.ts";
import { expect, test } from "./fixtures.ts";

async function fixAll(reader, text) {
  await reader.skipMonaco();
  await reader.openCard(text);
  await reader.button("Fix all").click();
  return reader.page.getByRole("dialog");
}

async function applied(reader) {
  await reader.button("Apply").click();
  await expect(reader.notice).toContainText("Repaired the card");
  return JSON.parse(await reader.text());
}

test("an answer stays with its skill when the skill before it is deleted", async ({ reader }) => {
  const skills = ["Low", "High"].map((name) => skill({ id: name, name, description: undefined }));
  const dialog = await fixAll(reader, cardText({ skills }));
  await dialog.getByLabel('What does the skill "Low" do?').fill("Tells when the water is lowest.");
  await dialog.getByLabel('What does the skill "High" do?').fill("Tells when the water is highest.");
  await reader.button("Cancel").click();

  // Only the first skill is selected and deleted, so that the card stays the same document.
  await reader.editor.evaluate((area) => {
    const startOf = (id) => area.value.lastIndexOf("{", area.value.indexOf(`"id": "${id}"`));
    area.focus();
    area.setSelectionRange(startOf("Low"), startOf("High"));
  });
  await reader.page.keyboard.press("Delete");
  await expect(reader.panel).toContainText("1 question.");
  await reader.button("Fix all").click();
  await expect(dialog.getByRole("textbox")).toHaveValue("Tells when the water is highest.");
  expect((await applied(reader)).skills).toMatchObject([
    { id: "High", description: "Tells when the water is highest." },
  ]);
});

test("a corrected answer wins over what was typed into its suggestion", async ({ reader }) => {
  const dialog = await fixAll(reader, cardText(serving({ url: "" })));
  const answer = dialog.getByLabel("Where does the agent answer?");
  const suggested = dialog.getByRole("textbox", { name: "supportedInterfaces[0].url", exact: true });
  await answer.fill("old.example.com/a2a");
  await suggested.fill("https://stale.example.com/a2a");
  await expect(dialog.locator("ins")).toContainText("stale.example.com");

  await answer.fill("new.example.com/a2a");
  await expect(suggested).toHaveValue("https://new.example.com/a2a");
  await dialog.getByRole("checkbox").check();
  expect((await applied(reader)).supportedInterfaces[0].url).toBe("https://new.example.com/a2a");
});

test("a suggestion that replaces a value shows the old and the new, and waits for a tick", async ({ reader }) => {
  const dialog = await fixAll(reader, olderCardText(serving({ url: "local://tides", protocolVersion: "0.3" })));
  const tick = dialog.getByRole("checkbox");
  await expect(tick).not.toBeChecked();
  await expect(dialog.getByRole("list", { name: "Suggestions" })).toContainText(
    `url changes from "${CARD_0_3.url}" to "local://tides".`,
  );
  await expect(reader.button("Apply")).toBeDisabled();
  await tick.check();
  expect((await applied(reader)).url).toBe("local://tides");
});

test("host:port is written as a gRPC address, and a JSON list as its entries", async ({ reader }) => {
  const text = cardText({ supportedInterfaces: undefined, skills: [skill({ tags: undefined })] });
  const dialog = await fixAll(reader, text);
  await dialog.getByLabel("Where does the agent answer?").pressSequentially("grpc.example.com:443");
  await dialog.getByRole("textbox", { name: "skills[0].tags" }).fill('["sea", "harbours"]');
  expect(await applied(reader)).toMatchObject({
    supportedInterfaces: [{ url: "grpc.example.com:443", protocolBinding: "GRPC" }],
    skills: [{ tags: ["sea", "harbours"] }],
  });
});

const tokenUrl = "https://auth.example.com/token";
const withScopes = (scopes) => ({
  main: { oauth2SecurityScheme: { flows: { clientCredentials: { tokenUrl, scopes } } } },
});
const bearer = { httpAuthSecurityScheme: { scheme: "bearer" } };

for (const [fault, [securitySchemes, mended]] of Object.entries({
  "no name": [{ type: "http", scheme: "bearer" }, { bearer }],
  "the type bearer": [{ main: { type: "bearer" } }, { main: bearer }],
  "its scopes as a list": [withScopes(["read"]), withScopes({ read: "" })],
})) {
  test(`a scheme with ${fault} is mended`, async ({ reader }) => {
    const dialog = await fixAll(reader, cardText({ securitySchemes }));
    await expect(dialog).toContainText("Afterwards: Valid");
    await expect(dialog).not.toContainText('Require "type"');
    expect((await applied(reader)).securitySchemes).toEqual(mended);
  });
}

test("completion puts a whole scheme into an empty securitySchemes", async ({ reader, page }) => {
  await reader.openCard(cardText({ securitySchemes: {} }));
  await reader.focusEditor();
  for (const key of ["ControlOrMeta+End", "ArrowUp", "End", "ArrowLeft", "Control+Space"])
    await page.keyboard.press(key);
  await page.locator(".suggest-widget").getByText("bearer", { exact: true }).click();
  await expect(reader.panel).toContainText('No requirement names the scheme "bearer"');
  expect(JSON.parse(await reader.text()).securitySchemes).toEqual({
    bearer: { httpAuthSecurityScheme: { scheme: "Bearer" } },
  });
});

test("the notice does not call a text repaired that is still no card", async ({ reader }) => {
  await fixAll(reader, '{"colour": "blue",}');
  await reader.button("Apply").click();
  await expect(reader.notice).toContainText("still no card");
  await expect(reader.notice).not.toContainText("Repaired");
});

test("the notice says when a repair voids a signature, from the dialog or from a finding", async ({ reader }) => {
  const header = Buffer.from('{"alg":"ES256","kid":"k1","typ":"JOSE"}').toString("base64url");
  const signatures = [{ protected: header, signature: "A".repeat(86) }];
  await fixAll(reader, cardText({ defaultInputModes: ["text"], signatures }));
  await reader.button("Apply").click();
  await expect(reader.notice.getByRole("paragraph")).toHaveText(
    /^Repaired the card.* voids it\. Sign the card again\.$/,
  );
  await reader.button("Undo").click();
  await reader.button('Fix: Change to "text/plain"').click();
  await expect(reader.notice.getByRole("paragraph")).toHaveText(/^Fixed line.* voids it\. Sign the card again\.$/);
});
