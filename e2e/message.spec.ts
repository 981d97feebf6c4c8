import { ANSWER, pause, QUESTION, startAgent } from "../test/support/agents.ts";
import { expect, test } from "./fixtures.ts";

test.use({ viewport: { width: 1280, height: 800 } });

const EXAMPLE = "When is high water?";
const withExample = (card) => ({ ...card, skills: [{ ...card.skills[0], examples: [EXAMPLE] }] });

test("the agent's question is answered on the same task", async ({ reader, page, running }) => {
  const agent = await running(startAgent({ flags: { streaming: true }, behaviour: "asks back", lie: withExample }));
  const message = page.getByRole("textbox", { name: "Message" });
  const answer = page.getByRole("group", { name: "Answer" });
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(agent.url);
  await expect(reader.notice).toContainText("Fetched");
  await reader.show("Connection");
  await reader.button(EXAMPLE).click();
  await reader.show("Problems");
  await reader.show("Connection");
  await expect(message).toHaveValue(EXAMPLE);

  await message.press("Enter");
  await expect(answer).toContainText(QUESTION);
  await expect(reader.button("Send reply")).toBeVisible();
  await expect(message).toHaveValue("");
  await message.fill("<b>Brest</b>");
  await message.press("Enter");
  await expect(answer.getByText(`<b>Brest</b>: ${ANSWER}`)).toBeInViewport({ ratio: 1 });
  await expect(reader.panel.getByText("Raw exchange")).toBeVisible();
  await expect(reader.verdict).toHaveText(/^Works Valid card/);
  expect(agent.activity.executions).toBe(2);
});

test("an answer shows as it arrives, and outlasts a change of tab", async ({ reader, page, running }) => {
  const { resumed, resume } = pause();
  const agent = await running(startAgent({ flags: { streaming: true }, behaviour: "slow", resumed }));
  const answer = page.getByRole("group", { name: "Answer" });
  await reader.skipMonaco();
  await reader.open();
  await reader.fetch(agent.url);
  await expect(reader.notice).toContainText("Fetched");
  await reader.show("Connection");
  await page.getByRole("textbox", { name: "Message" }).fill("When?");
  await reader.button("Send message").click();
  await expect(answer).toContainText(/working.*High water/);
  await reader.show("Problems");
  resume();
  await reader.show("Connection");
  await expect(answer).toContainText(ANSWER);
});
