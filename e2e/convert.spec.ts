// One action rewrites a card for the versions that its server speaks.
import { startAgent } from "../test/support/agents.ts";
import { cardText, olderCardText } from "../test/support/cards.ts";
import { defaultCardOf } from "../test/support/frameworks.ts";
import { expectNoViolations } from "./axe.ts";
import { expect, test } from "./fixtures.ts";

const questionIn = (page) => page.getByRole("group", { name: "Which A2A versions does the server speak?" });

async function convert(reader, answer) {
  await reader.button("Convert").click();
  await questionIn(reader.page).getByLabel(answer).check();
}

test("with nothing known, Convert waits for the answer, and lists what it drops", async ({ reader, page }) => {
  await reader.skipMonaco();
  await reader.openCard(olderCardText({ capabilities: { stateTransitionHistory: true } }));
  await reader.button("Convert").click();
  await expect(questionIn(page).getByRole("radio", { checked: false })).toHaveCount(3);
  await expect(reader.button("Apply")).toBeDisabled();
  await expect(reader.button(/Upgrade/)).toHaveCount(0);

  await questionIn(page).getByLabel("1.0 only").check();
  await expect(page.getByRole("dialog")).toContainText(/Dropped \(1\).*stateTransitionHistory/);
  await expect(page.getByRole("dialog")).toContainText('choose "Both versions" above');
  await expect(page.getByRole("dialog")).not.toContainText("Problems tab");
  await reader.button("Apply").click();
  await expect(reader.verdict).toHaveText(/^Valid A2A 1\.0/);
  expect(await reader.text()).toBe(cardText());
});

for (const [answer, layout, text] of [
  ["0.3 only", "0.3", olderCardText()],
  ["1.0 only", "1.0", cardText()],
]) {
  test(`Convert writes a card for both versions, and then for ${answer}`, async ({ reader, page }) => {
    await reader.openCard(cardText());
    await convert(reader, "Both versions");
    await expect(page.getByRole("dialog")).toContainText("assumes a server that speaks both");
    await expectNoViolations(page);
    await reader.button("Apply").click();
    await expect(reader.verdict).toContainText("hybrid");

    await convert(reader, answer);
    await reader.button("Apply").click();
    await expect(reader.notice).toContainText(`Converted the card to the ${layout} layout`);
    expect(JSON.parse(await reader.text())).toEqual(JSON.parse(text));
  });
}

test("the answer is preset from the framework, whether it is recognised or named", async ({ reader, page }) => {
  await reader.skipMonaco();
  await reader.openCard(defaultCardOf("adk-js"));
  await reader.button("Convert").click();
  await expect(questionIn(page).getByLabel("0.3 only")).toBeChecked();
  await expect(questionIn(page)).toContainText(/By default, .*ADK.* speaks only 0\.3\./);
  await reader.button("Cancel").click();

  await reader.panel.getByLabel("Framework").selectOption("mastra");
  await reader.button("Convert").click();
  await expect(questionIn(page).getByLabel("Both versions")).toBeChecked();
});

for (const [answer, options] of Object.entries({ "0.3 only": { version: "0.3" }, "Both versions": { compat: true } })) {
  test(`the live check presets "${answer}"`, async ({ reader, page, running }) => {
    const agent = await running(startAgent(options));
    await reader.skipMonaco();
    await reader.open();
    await reader.fetch(agent.url);
    await expect(reader.notice).toContainText("Fetched");
    await reader.show("Connection");
    await reader.button("Run live check").click();
    await expect(reader.verdict).toHaveText(/^Works/);
    await reader.show("Problems");
    await reader.button("Convert").click();
    await expect(questionIn(page).getByLabel(answer)).toBeChecked();
    await expect(questionIn(page)).toContainText("The agent answered calls in");
  });
}
