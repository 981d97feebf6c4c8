import { encodePermalink } from "../src/core/share/permalink.ts";
import { pause } from "../test/support/agents.ts";
import { CARD, cardText } from "../test/support/cards.ts";
import { json, reply, startMock } from "../test/support/mock.ts";
import { expect, test } from "./fixtures.ts";

const FIELDS = [
  { tab: "Connection", label: "Message" },
  { tab: "Connection", label: /^Headers for/, behind: "Sign in" },
  { tab: "Signatures", label: /^Public key/, isKey: true },
];

const REPLIES = [
  {
    outcome: "brings a card",
    handler: json(CARD),
    says: "Fetched",
    verdict: /^Valid/,
    verdictWithBadKey: /^Not verified/,
  },
  { outcome: "is refused", handler: reply(401), says: "401", verdict: /^No card fetched/ },
];

async function startFetch({ reader, running }, handler) {
  const { resumed, resume } = pause();
  const site = await running(startMock({ "*": (...exchange) => void resumed.then(() => handler(...exchange)) }));
  await reader.skipMonaco();
  await reader.openCard(cardText({ name: "Earlier" }));
  await reader.fetch(site.url);
  await expect(reader.notice).toContainText("Trying");
  return resume;
}

for (const { outcome, handler, says, verdict, verdictWithBadKey = verdict } of REPLIES) {
  test(`typing goes on in every field when a slow fetch ${outcome}`, async ({ reader, page, running }) => {
    for (const { tab, label, behind, isKey } of FIELDS) {
      const answer = await startFetch({ reader, running }, handler);
      await reader.show(tab);
      if (behind) await reader.panel.getByText(behind, { exact: true }).click();
      const field = page.getByRole("textbox", { name: label });
      await field.fill("X-Tide");
      answer();
      await expect(page.getByRole("main")).toContainText(says);
      await expect(reader.verdict).toHaveText(isKey ? verdictWithBadKey : verdict);
      await page.keyboard.type(": high");
      await expect(field).toHaveValue("X-Tide: high");
      await page.goto("about:blank");
    }
  });
}

test("a question about one card's hosts is withdrawn when the next card arrives", async ({ reader, page, running }) => {
  const answer = await startFetch({ reader, running }, json(CARD));
  // An edit goes back to the editor's card, and the fetch goes on.
  await reader.editor.fill(cardText({ name: "Edited" }));
  await reader.show("Connection");
  await reader.button("Run live check").click();
  await expect(page.getByRole("dialog")).toContainText("Contact these hosts?");
  await page.goto(`${reader.url}#${await encodePermalink({ text: cardText({ name: "Next" }) })}`);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(reader.button("Run live check")).toBeEnabled();
  answer();
  await expect(reader.notice).toContainText("left as it is");
  await expect(page.getByRole("textbox", { name: "Agent URL" })).toHaveValue("");
});
