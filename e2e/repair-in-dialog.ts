import { basename } from "node:path";
import { expect } from "./fixtures.ts";

/** What an author would say. Where the dialog lists the allowed values, that is the first of them. */
function answerTo(asks, help) {
  return /Write "([^"]+)"/.exec(help)?.[1] ?? (asks.startsWith("Where") ? "https://tides.example.com/a2a" : "Tides");
}

/** Opens a file, answers each question, ticks suggestions for as long as the card stays invalid, and applies. */
export async function repairInDialog(reader, path) {
  const { page } = reader;
  const dialog = page.getByRole("dialog");
  const outcome = dialog.getByText(/^Afterwards:/);
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(reader.notice).toContainText(basename(path));
  await reader.button(/^(Fix all|Start a card)$/).press("Enter");

  for (;;) {
    await dialog.locator("[aria-busy=false]").waitFor();
    if ((await outcome.textContent()).startsWith("Afterwards: Valid")) break;
    const questions = await dialog
      .getByRole("list", { name: "Questions" })
      .getByRole("textbox")
      .evaluateAll((boxes) =>
        boxes
          .filter(({ value }) => value === "")
          .map(({ id, labels, parentElement }) => [id, labels[0].textContent, parentElement.textContent]),
      );
    const unticked = dialog.getByRole("checkbox", { checked: false }).first();
    for (const [id, asks, help] of questions) await dialog.locator(`[id="${id}"]`).fill(answerTo(asks, help));
    if (questions.length > 0) continue;
    expect(await unticked.count(), "The dialog offers a next step").toBe(1);
    await unticked.press("Space");
  }
  await reader.button("Apply").press("Enter");
  await expect(reader.verdict).toHaveText(/^Valid/);
}
