// With SCREENSHOTS=folder, the walk also saves a picture of each screen at each width, light and dark.
import { join } from "node:path";
import { EXAMPLES } from "../src/web/examples.ts";
import { ANSWER, startAgent } from "../test/support/agents.ts";
import { cardText, FAULTY_CARD, olderCardText, pretty } from "../test/support/cards.ts";
import { defaultCardOf } from "../test/support/frameworks.ts";
import { current, startMockAgent } from "../test/support/mock-agents.ts";
import { closedPort, reply } from "../test/support/mock.ts";
import { newSigner } from "../test/support/signing.ts";
import { CLIENT, requiringToken, startTokenServer } from "../test/support/token-server.ts";
import { expect, test } from "./fixtures.ts";
import { layoutFaults } from "./layout-faults.ts";

const WIDTHS = [390, 1920, 1280];
const { SCREENSHOTS } = process.env;

const asFile = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });

test("every screen and dialog fits a phone, a laptop and a wide monitor", async ({ reader, page, running }) => {
  test.setTimeout(SCREENSHOTS ? 600_000 : 240_000);
  const faults = [];
  const dialog = page.getByRole("dialog").last();

  async function look(screen, landmark) {
    await landmark.first().waitFor();
    for (const width of WIDTHS) {
      await page.setViewportSize({ width, height: 900 });
      // Monaco follows its container a frame later.
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${screen} at ${width} px: ${fault}`));
      for (const colorScheme of SCREENSHOTS ? ["dark", "light"] : []) {
        await page.emulateMedia({ colorScheme });
        await landmark.first().scrollIntoViewIfNeeded();
        await page.screenshot({ path: join(SCREENSHOTS, `${screen}-${width}-${colorScheme}.png`) });
      }
    }
  }
  async function lookAtDialog(screen, opener, landmark) {
    await reader.button(opener).click();
    await look(screen, landmark);
    await page.keyboard.press("Escape");
  }
  const unfold = () => page.locator("main details").evaluateAll((all) => all.forEach((each) => (each.open = true)));

  await test.step("the references", async () => {
    for (const route of ["fields/1.0", "fields/0.3", "rules"]) {
      await page.goto(`${reader.url}#/${route}`);
      await page.getByRole("heading", { name: route === "rules" ? "Rules" : `A2A ${route.slice(-3)} card` }).waitFor();
      await unfold();
      await look(route.replace("/", "-"), page.getByRole("searchbox"));
    }
  });

  await test.step("problems and repairs", async () => {
    await reader.open();
    await look("first", reader.button("Fix all"));
    await lookAtDialog("examples", "Examples", reader.button("0.3 card"));
    await reader.button("binding-name · AgentInterface.protocolBinding").click();
    await reader.panel.getByRole("link", { name: "Open in Rules" }).waitFor();
    await look("entries", reader.panel.getByRole("link", { name: "Open in Fields" }));
    await page.getByRole("button", { name: /^JS 1\.x/ }).click();
    await look("client", page.getByRole("region", { name: "JS 1.x" }).getByRole("heading"));
    await page.keyboard.press("Escape");
    await lookAtDialog("fix-all", "Fix all", dialog.locator("ins"));
    await reader.button("Fix all").click();
    await reader.button("Apply").click();
    await reader.notice.getByText("Details").click();
    await look("repaired", reader.notice.getByRole("listitem"));
    await lookAtDialog("versions", "Compare", reader.button("As opened"));
    await reader.paste(cardText({ skills: ["Moon phases"], capabilities: { streeming: true } }));
    await reader.show("Card");
    await look("card-misread", reader.panel.getByText("Only a string"));
    await reader.panel.getByRole("button", { name: "Python" }).click();
    await look("call-it", reader.panel.getByLabel("The first call"));
    await reader.show("Problems");
    await reader.paste(defaultCardOf("adk-js"));
    await reader.panel.getByText("Show the code").first().click();
    await look("framework", reader.panel.getByText("Served by"));
    await reader.paste("{}");
    await lookAtDialog("start", "Start a card", dialog.getByRole("textbox"));
    await reader.paste(olderCardText({ documentationUrl: "https://me:hunter2@example.com" }));
    await reader.button("Convert").click();
    await dialog.getByRole("radio", { name: "1.0 only" }).check();
    await reader.button("Cancel").click();
    await lookAtDialog("convert", "Convert", dialog.locator("ins"));
    await lookAtDialog("share", "Share", reader.button("Share anyway"));
  });

  await test.step("a full card", async () => {
    await reader.openExample("Full 1.0 card");
    for (const [tab, heading] of [
      ["Card", "Skills"],
      ["Clients", "Official clients"],
    ]) {
      await reader.show(tab);
      await reader.panel.getByRole("heading", { name: heading }).waitFor();
      await unfold();
      await look(tab.toLowerCase(), reader.panel.getByRole("listitem"));
    }
    await reader.show("Connection");
    await lookAtDialog("consent", "Run live check", reader.button("Contact them"));
    await reader.button("Compare").click();
    await look("compare-with", dialog.getByRole("listitem"));
    await dialog.locator("input[type=file]").setInputFiles(asFile("old.json", cardText()));
    await look("compare", dialog.locator("mark"));
    await page.keyboard.press("Escape");
    await reader.button("Recent").click();
    await look("recent", dialog.getByText("Valid"));
    await lookAtDialog("delete", "Clear all", reader.button("Delete for good"));
    await reader.button("Close").click();
  });

  await test.step("frameworks, and the user's own clients", async () => {
    await reader.paste(olderCardText());
    await look("framework-fails", reader.button("What to do"));
    await reader.button("What to do").click();
    await look("framework-remedy", page.getByRole("region", { name: "Frameworks that fail" }).getByRole("heading"));
    await page.keyboard.press("Escape");
    await reader.show("Clients");
    await look("framework-clients", reader.panel.getByRole("heading", { name: "Agent Framework" }));
    await reader.panel.getByText("Choose your clients").click();
    for (const name of ["Go", "AG2", "CrewAI"]) await reader.panel.getByRole("checkbox", { name }).check();
    await look("own-clients", reader.button("Clear the choice"));
    await reader.show("Card");
    await look("call-it-framework", reader.panel.getByLabel("The first call"));
    await reader.panel.getByLabel("Another client").selectOption("AG2");
    await look("call-it-refused", reader.panel.getByText("AG2 cannot use this card"));
    await reader.button("Reset to official clients").click();
    await reader.show("Connection");
  });

  await test.step("an agent", async () => {
    const agent = await running(startAgent({ compat: true }));
    await reader.fetch(agent.url);
    await lookAtDialog("difference", "Show the difference", dialog.locator("ins"));
    await reader.button("Run live check").click();
    await page.getByRole("group", { name: "Conclusion" }).waitFor();
    await page.getByRole("textbox", { name: "Message" }).fill("When?");
    await reader.button("Send message").click();
    await expect(reader.panel).toContainText(ANSWER);
    await unfold();
    await look("connection", page.getByRole("group", { name: "Conclusion" }));

    const down = await running(startMockAgent({ card: current(), agent: reply(502) }));
    await reader.fetch(down.url);
    await expect(reader.notice).toContainText(`Fetched ${down.url}`);
    await reader.button("Run live check").click();
    await look("failed-run", page.getByText("Fails because of the network"));

    await reader.fetch(`127.0.0.1:${await closedPort()}`);
    await look("no-card", reader.button("Back to it"));

    const { sign, pem } = await newSigner();
    const guarded = requiringToken(await running(startTokenServer()))(JSON.parse(cardText()));
    await reader.paste(pretty(await sign(guarded)));
    await page.getByLabel("Client ID").fill(CLIENT.id);
    await look("sign-in", page.getByLabel("Client ID"));
    await reader.show("Signatures");
    await page.getByLabel(/^Public key/).fill(pem);
    await reader.panel.getByText("Signed bytes").click();
    await look("signatures", reader.panel.getByText("Verified"));
  });

  await test.step("the table of files", async () => {
    const texts = [...Object.values(EXAMPLES), pretty(FAULTY_CARD), "{"];
    const files = texts.map((text, index) => asFile(`harbour-agent-card-${index}.json`, text));
    await page.locator("input[type=file]").setInputFiles(files);
    await look("table", page.getByRole("rowheader"));
    await reader.button("Recent").click();
    await unfold();
    await look("recent-table", dialog.getByRole("button", { name: /^Table of/ }));
  });

  expect(faults).toEqual([]);
});
