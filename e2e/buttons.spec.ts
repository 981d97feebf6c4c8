import { serving } from "../src/core/rules/samples.ts";
import { cardText } from "../test/support/cards.ts";
import { json, stall, startMock } from "../test/support/mock.ts";
import { expect, firstVisit, test } from "./fixtures.ts";

/** The page has time to answer the first click before the second comes, as with a person's double click. */
async function doubleClick(button, answered) {
  await button.click();
  await answered();
  await button.page().mouse.down({ clickCount: 2 });
  await button.page().mouse.up({ clickCount: 2 });
}

test("a double click on Fix applies one fix, and the notice names it", async ({ reader }) => {
  await reader.skipMonaco();
  await reader.openCard(cardText({ defaultInputModes: ["text"], defaultOutputModes: ["json"] }));
  await doubleClick(reader.button('Fix: Change to "text/plain"'), () =>
    expect(reader.verdict).toContainText("1 warning"),
  );
  await expect(reader.notice).toContainText(/Fixed line \d+: Change to "text\/plain"\./);
  expect(await reader.text()).toBe(cardText({ defaultOutputModes: ["json"] }));
});

test("a double click starts a job once and does not cancel it", async ({ reader, running }) => {
  const agent = await running(startMock({ "/a2a": stall }));
  agent.routes["/card.json"] = json(JSON.parse(cardText(serving({ url: `${agent.url}/a2a` }))));
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(`${agent.url}/card.json`);
  await expect(reader.notice).toContainText("Fetched");
  await reader.show("Connection");
  await reader.panel.getByRole("textbox", { name: /message/i }).fill("Hello");
  const cancel = reader.panel.getByRole("button", { name: "Cancel" });
  for (const name of [/^Run/, /^Send/]) {
    await doubleClick(reader.panel.getByRole("button", { name }), () => expect(cancel).toBeVisible());
    await cancel.click();
    await expect(cancel).toBeHidden();
  }
  await reader.button("Share").click();
  await expect(reader.notice).toContainText("Findings from the fetch do not travel");
});

firstVisit("what fails to load offline works once the network is back", async ({ reader, page, context }) => {
  const text = cardText({ name: "Mine", defaultInputModes: ["text"] });
  await page.route(/analysis\.worker/, (route) => route.abort());
  await page.goto(reader.url);
  await reader.paste(text);
  await expect(reader.verdict).toHaveText(/^Not checked/);
  await page.unrouteAll();
  await reader.button("Try again").click();
  await expect(reader.verdict).toHaveText(/^Valid/);

  await context.setOffline(true);
  await reader.button("Share").click();
  await expect(reader.notice).toContainText(/Nothing was copied.*offline/);
  await reader.show("Card");
  await expect(reader.panel).toContainText("could not be loaded");
  await context.setOffline(false);
  await reader.button("Try again").click();
  await expect(reader.panel.getByRole("heading", { name: "Mine" })).toBeVisible();
  await reader.button("Share").click();
  await expect(reader.notice).toContainText("Link copied");
  expect(await reader.text()).toBe(text);
});
